// Which paragraphs the book marks for reading aloud.
import type { Paragraph } from "../book/blocks.ts";
import { hasWords, isAll, plain } from "../book/text.ts";
import { ENDS_IN_CUE, labelOf } from "../wording/labels.ts";
import type { Part } from "./parts.ts";

const YOU = /\b(you|your|yours|yourselves|yourself)\b/i;
const QUOTATION = /["“][^"“”]{0,600}["”]/g;
const TO_NARRATOR =
  /\b(the|your) (players?|heroes|characters|party|table)\b|\b(each|every) (hero|character|player)\b/i;

/** "You" is the narrator where the players are "they", and may be anyone inside a quotation. */
export function addressesPlayers(words: string): boolean {
  return YOU.test(words) && !TO_NARRATOR.test(words.replace(QUOTATION, ""));
}

const isItalic = ({ text, box }: Paragraph): boolean =>
  !box?.isAside && isAll(text, (run) => run.italic);

/** Sets `isMarked` on what is boxed, quoted, in italics or after a cue. */
export function markAloud(parts: Part[]): void {
  const asides = new Set<object>();
  let isCued = false;
  let isQuoted = false;
  for (const part of parts) {
    const words = "text" in part ? plain(part.text) : "";
    const label = labelOf(words);
    if (
      part.kind !== "stat block" &&
      part.kind !== "die table" &&
      part.box &&
      label?.kind === "aside"
    )
      asides.add(part.box);
    if (part.kind === "paragraph" && label?.kind !== "aside") {
      const isBoxed = !!part.box && !part.box.isAside && !asides.has(part.box);
      const isCue = label?.kind === "cue" && hasWords(words.slice(label.length));
      const goesOn: boolean = isQuoted && /^["“]/.test(words);
      part.isMarked = isBoxed || isItalic(part) || isCue || isCued || goesOn;
      isQuoted = (isCued || isCue || goesOn) && /["”]$|^["“]/.test(words);
    }
    const isBareCue = label?.kind === "cue" && !hasWords(words.slice(label.length));
    isCued =
      isBareCue ||
      ENDS_IN_CUE.test(words.slice(-200)) ||
      (isCued && part.kind === "paragraph" && !hasWords(words));
    if (part.kind === "paragraph" && isCued && !isBareCue) part.isMarked = false;
  }
}

/** A stray line in italics does not make a book one that marks its text. */
export function marksAloud(parts: Part[]): boolean {
  const paragraphs = parts.filter((part) => part.kind === "paragraph");
  const marked = paragraphs.filter(({ isMarked }) => isMarked).length;
  const addressed = paragraphs.filter(
    ({ isMarked, text }) => !isMarked && addressesPlayers(plain(text)),
  );
  return marked > 0 && marked * 3 >= addressed.length;
}
