import parseValues from "postcss-value-parser";
import type { StyleFault } from "../../diagnostics/catalogue/presentation.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import type { Token } from "../../grammar/token.ts";
import type { Presentation } from "../../ir/presentation.ts";
import type { Context } from "../context.ts";
import { decode } from "../decode.ts";
import { warnOfLetterCase } from "../letter-case.ts";
import { resolvePath } from "../paths.ts";
import { isImage, locate, publish, unescaped } from "../prose/links.ts";

type Style = NonNullable<Presentation["style"]>;

const FONT = /\.(woff2?|ttf|otf)$/i;

/** The text of the style sheet that a script names, or why there is none. */
function readStyle(context: Context, typed: Token): { text: string } | { failure: StyleFault } {
  const { failure } = locate(context, typed.value, typed.file);
  if (failure === "outside") return { failure };
  if (!/\.css$/i.test(typed.value)) return { failure: "kind" };
  const file = resolvePath(typed.file, typed.value);
  context.styleFile = file;
  const content = context.host.read(file);
  if (typeof content === "object" && "failure" in content) return content;
  if (content.length > LIMITS.styleBytes) return { failure: "too-large" };
  warnOfLetterCase(context.host, file, typed.value, typed, context.report);
  const { text, invalidAt } = decode(content);
  return invalidAt < 0 ? { text } : { failure: "kind" };
}

/** Splits a style sheet at each picture or font that it names, and has those published. */
function withLinks(context: Context, text: string, typed: Token): Style {
  const sheet = resolvePath(typed.file, typed.value);
  const style: Style = [];
  let end = 0;
  const pending = parseValues(text).nodes.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (/^[^@]*@import\b/i.test(node.value) && node.type !== "comment" && node.type !== "string") {
      context.report("bad-file-in-style", typed, "@import", "import");
      break;
    }
    if (node.type !== "function") continue;
    if (!/(^|[;{}])url$/i.test(node.value)) {
      for (const inner of node.nodes.toReversed()) pending.push(inner);
      continue;
    }
    const url = node.nodes[0]?.value.trim() ?? "";
    if (/^(data:|#|$)/i.test(url)) continue;
    const { path, failure } = locate(context, unescaped(url.replace(/[?#].*/s, "")), sheet);
    const isKnownKind = isImage(path) || FONT.test(path);
    const fault = failure === "outside" || isKnownKind ? failure : "kind";
    if (fault === "missing") context.report("missing-file-in-style", typed, url);
    else if (fault) context.report("bad-file-in-style", typed, url, fault);
    else {
      style.push(text.slice(end, node.sourceIndex + node.value.length - "url".length));
      style.push({ kind: "link", path: publish(context, path, typed) });
      end = node.sourceEndIndex;
    }
  }
  return [...style, text.slice(end)];
}

/** `style "mine.css"` */
export function lowerStyle(context: Context, typed: Token): Style {
  const read = readStyle(context, typed);
  if ("text" in read) return withLinks(context, read.text, typed);
  if (read.failure === "missing") context.report("missing-file", typed, typed.value);
  else context.report("bad-style", typed, typed.value, read.failure);
  return [];
}
