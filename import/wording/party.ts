// "An adventure for 3–5 characters" and the like.
import { foundAt, HERO, HEROES, NUMBER, numberOf, pattern } from "./amounts.ts";
import { isDenied } from "./denials.ts";

export interface PartySize {
  least: number;
  most: number;
}

const RANGE = `(?<least>${NUMBER})(?:(?: ?[–—-] ?| to | or )(?<most>${NUMBER}))?`;
const LEVEL = String.raw`(?:(?:\w+[- ]level|level[- ]\d+|(?!level|more)[a-z]+) )?`;
const WHO = String.raw`${LEVEL}(?:${HEROES}|${HERO})\b`;
const FORMS = [
  pattern`\bfor (?:a (?:party|group) of )?${RANGE} ${WHO}`,
  pattern`(?<=^|[,;|•·(] ?)${RANGE} ${WHO}(?= ?(?:[,;|•·)]|\.?$))`,
  pattern`\b${HEROES}: ${RANGE}(?= ?(?:[,;|•·)]|\.?$))`,
];
/** Without such a word, a whole sentence may be about a boat with room for two characters. */
const ABOUT_THE_BOOK =
  /\b(adventure|one-?shot|module|scenario|gamebook|designed|written|intended|suitable|balanced)\b|^(it is |this is )?for\b/i;

export function partySizeIn(sentence: string): PartySize | null {
  const match = FORMS.map((form) => form.exec(sentence)).find(Boolean);
  if (!match || isDenied(sentence, foundAt(match))) return null;
  const isWhole = match[0].length >= sentence.trim().length - 1;
  if (/[.!?:]\W*$/.test(sentence) && !isWhole && !ABOUT_THE_BOOK.test(sentence)) return null;
  const { least = "", most = least } = match.groups ?? {};
  return { least: numberOf(least), most: numberOf(most) };
}
