import { StreamLanguage, type StringStream } from "@codemirror/language";
import { closerOf, findClosingQuote } from "../../../../grammar/quotes.ts";
import { SPELLINGS } from "../../../../grammar/words.ts";
import { SKILLS } from "../../../../ir/terms.ts";

const WORDS = new Set<string>([...SPELLINGS, ...SKILLS]);

function token(stream: StringStream): string | null {
  const atLineStart = stream.string.slice(0, stream.pos).trim() === "";
  if (stream.eatSpace()) return null;
  if (atLineStart && stream.match(/^>.*/)) return "emphasis";
  if (atLineStart && stream.match(/^!.*/)) return "meta";
  if (stream.match(/^\/\/.*/)) return "comment";
  if (closerOf(stream.peek() ?? "")) {
    stream.pos = findClosingQuote(stream.string, stream.pos) + 1 || stream.string.length;
    return "string";
  }
  if (stream.match(/^\d+/)) return "number";
  if (stream.match(/^\p{L}[\p{L}\p{M}\p{N}_-]*/u))
    return WORDS.has(stream.current().toLowerCase()) ? "keyword" : null;
  stream.next();
  return null;
}

export const advLanguage = StreamLanguage.define({
  name: "tableread",
  token,
  languageData: { commentTokens: { line: "//" }, wordChars: "-" },
});
