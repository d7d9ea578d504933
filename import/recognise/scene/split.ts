import type { Paragraph } from "../../book/blocks.ts";
import {
  cut,
  firstSentence,
  jumpsIn,
  plain,
  sentenceStarts,
  trim,
  typed,
  withLinksWhole,
} from "../../book/text.ts";
import { namesRoll } from "../../wording/challenges.ts";
import { labelOf } from "../../wording/labels.ts";

/** Where a sentence about one result turns to the other, as in "…, but if you fail, …". */
function otherResults(words: string): number[] {
  return [0, ...sentenceStarts(words)].flatMap((start) => {
    const sentence = firstSentence(words.slice(start, start + 600));
    if (labelOf(sentence)?.kind !== "outcome") return [];
    return [...sentence.matchAll(/, (?:and |but |while )?/g)]
      .map(({ 0: joiner, index }) => index + joiner.length)
      .filter((at) => /^(outcome|otherwise)$/.test(labelOf(sentence.slice(at))?.kind ?? ""))
      .map((at) => start + at);
  });
}

/** Cuts a paragraph before each sentence that has a label, such as "Failure:" or "If they run,". */
export function splitAtLabels(paragraph: Paragraph): Paragraph[] {
  const words = withLinksWhole(paragraph.text);
  const breaks = [
    ...typed(paragraph.text).matchAll(/\v|(?<=[\])] ?[—–] |: )(?=Success|Failure|On a)/g),
  ].map((found) => found.index + found[0].length);
  const links = jumpsIn(paragraph.text);
  const offsets = [...new Set([...sentenceStarts(words), ...breaks, ...otherResults(words)])]
    .sort((a, b) => a - b)
    .filter((start) => {
      if (links.some(({ from, to }) => from < start && start < to)) return false;
      const sentence = words.slice(start, start + 300);
      const label = labelOf(sentence);
      if (
        !label ||
        label.kind === "aside" ||
        (label.kind === "outcome" &&
          label.isClause &&
          namesRoll(sentence.split(". ")[0] ?? "", "d20"))
      )
        return false;
      return !paragraph.isMarked || label.kind === "outcome";
    });
  return cut(paragraph.text, offsets).map((text, index) => {
    const part = index === 0 ? paragraph : { ...paragraph, item: undefined, continues: true };
    const label = labelOf(plain(text));
    return {
      ...part,
      text: trim(text),
      isMarked: paragraph.isMarked || (label?.kind === "cue" && index > 0),
    };
  });
}
