// Armor Class in old-school books, where a lower number may be the better one.
import { type Found, foundAt, pattern } from "./amounts.ts";

export interface Armour extends Found {
  /** Ascending, as `defense` is, unless there is a doubt. */
  value: number;
  doubt?: string;
}

/** A descending Armor Class and its ascending one add up to this, or in some games to 20. */
const SUM = 19;
const SIGNED = String.raw`[−–-]?\d{1,2}`;
const ASCENDING = "(?:AAC|asc(?:ending|\\.)?(?: AC)?):? ?";
const OTHER = String.raw` ?(?:\((?=${SIGNED}\))|/ ?(?!\d+ ?(?:hp|hit p)))(?<other>${SIGNED})(?!\w)\)?`;
const ARMOUR = pattern`\b(?:AC|armou?r class)\b\.? ?[:=]? ?(?<first>${SIGNED})(?!\d)(?:(?: \([a-z ,+]{1,30}\))?(?: ?\[ ?(?:${ASCENDING})?(?<bracketed>${SIGNED}) ?\]|[,;]? \(?${ASCENDING}(?<named>\d{1,2})\)?)|${OTHER})?`;
const OLD_SCHOOL = /\b(?:HD|ML|MV|morale|no\. appearing|save as)\b/i;
const BONUS_TO_HIT = /\d to hit|attack roll/i;

const valueOf = (typed: string): number => Number(typed.replace(/[−–]/, "-"));

function looksDescending(value: number, block: string): boolean {
  if (/\bTHAC[0O]\b|\bdescending\b/i.test(block)) return true;
  return OLD_SCHOOL.test(block) ? value <= 10 : value < 10 && !BONUS_TO_HIT.test(block);
}

/** Null if the stat block has no Armor Class, or an ordinary ascending one. */
export function oldArmourIn(block: string): Armour | null {
  const match = ARMOUR.exec(block);
  if (!match) return null;
  const { first = "", bracketed, named, other } = match.groups ?? {};
  const found = foundAt(match);
  const [one, two] = [valueOf(first), valueOf(bracketed ?? named ?? other ?? "NaN")];
  if (named) return { ...found, value: two };
  // A few books put the ascending number first.
  if (one + two === SUM || one + two === SUM + 1) return { ...found, value: one > 10 ? one : two };
  if (bracketed ?? other) {
    const doubt = `The book gives two Armor Classes, ${one} and ${two}. Check that \`defense\` is the ascending one.`;
    return { ...found, value: bracketed ? Math.max(one, two) : Math.abs(one), doubt };
  }
  if (one < 0) {
    const doubt = `Armor Class ${one} is descending, so \`defense\` is ${SUM} less that. Check it.`;
    return { ...found, value: SUM - one, doubt };
  }
  if (!looksDescending(one, block)) return null;
  const doubt = `Armor Class ${one} may be descending, and a higher \`defense\` is harder to hit. If it is, write \`defense ${SUM - one}\`.`;
  return { ...found, value: one, doubt };
}
