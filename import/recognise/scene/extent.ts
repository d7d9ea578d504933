// How far a label reaches, which books leave to the reader.
import { hasWords, plain } from "../../book/text.ts";
import { namesRoll } from "../../wording/challenges.ts";
import { AFTERMATH } from "../../wording/fights.ts";
import { ENDS_IN_CUE, type Label } from "../../wording/labels.ts";
import type { Dice } from "../../wording/skills.ts";
import type { Part } from "../parts.ts";

/** How many paragraphs may stand between "Success:" and "Failure:". */
const NEAR = 5;
const LONGEST = 60;
const ABOUT_THE_HERO = /^(the|that|this) (hero|character)\b/i;

const wordsOf = (part: Part | undefined): string =>
  part?.kind === "paragraph" ? plain(part.text) : "";

/** The index just past the parts that belong to the labelled paragraph at `start`. */
export function extentOf(
  parts: Part[],
  start: number,
  label: Label,
  labelOf: (part: Part) => Label | undefined,
  dice: Dice,
): number {
  const first = parts[start];
  const isHolder =
    label.kind === "action" || label.kind === "narrator action" || label.kind === "event";
  const isResult = label.kind === "outcome";
  if (
    first?.kind !== "paragraph" ||
    !(isHolder || isResult || label.kind === "condition" || label.kind === "otherwise")
  )
    return start + 1;
  const own = wordsOf(first).slice(label.length);
  const isHeading =
    !hasWords(own) || (isHolder && own.length < 80 && !/[.!?]$/.test(own) && !first.item);
  const isClause =
    isResult && (label.isClause || !/[:.—–-] ?$|^\w+$/.test(wordsOf(first).slice(0, label.length)));
  const nextResult = parts
    .slice(start + 1, start + NEAR + 2)
    .findIndex(
      (part) =>
        part.kind !== "paragraph" ||
        !["cue", undefined].includes(labelOf(part)?.kind) ||
        namesRoll(wordsOf(part).slice(0, 600), dice),
    );
  const sibling = nextResult >= 0 && labelOf(parts[start + 1 + nextResult] as Part);
  const reach =
    isResult &&
    !isClause &&
    sibling &&
    sibling.kind === "outcome" &&
    sibling.result?.[0] !== label.result?.[0] &&
    label.result === "success"
      ? start + 1 + nextResult
      : 0;

  // If the result before had a boxed text after it, so has this one.
  const above = parts[start - 1];
  const mirrors =
    isResult &&
    !isClause &&
    above?.kind === "paragraph" &&
    !!above.isMarked &&
    parts.slice(Math.max(0, start - NEAR), start).some((part) => labelOf(part)?.kind === "outcome");
  let hasRoll = namesRoll(own.slice(0, 600), dice);
  let hasCondition = /^if\b/i.test(own);
  let isAwaited = isHeading;
  let end = start + 1;
  for (; end < Math.min(parts.length, start + LONGEST); end++) {
    const part = parts[end] as Part;
    const before = wordsOf(parts[end - 1]);
    isAwaited ||= before.endsWith(":") || ENDS_IN_CUE.test(before.slice(-200));
    if (part.kind === "die table" && (isAwaited || isHolder || part.request)) continue;
    if (part.kind !== "paragraph") break;
    const words = wordsOf(part);
    const inner = labelOf(part);
    if (AFTERMATH.test(words) && !part.continues) break;
    // With no "if" before it, "otherwise" means the other result.
    if (isResult && inner?.kind === "otherwise" && !hasCondition) break;
    hasCondition ||= inner?.kind === "condition";
    if (inner?.kind === "outcome") {
      if (!isHolder || !hasRoll) break;
      continue;
    }
    if (
      inner &&
      inner.kind !== "cue" &&
      !(
        part.continues &&
        (isHolder || (isResult && !isClause)) &&
        /condition|otherwise/.test(inner.kind)
      )
    )
      break;
    const isUnder = !!first.item && !!part.item && part.item.depth > first.item.depth;
    const isSameBox = !!first.box && first.box === part.box && isHolder;
    const goesOn =
      isHolder &&
      !first.item &&
      (part.isMarked ||
        (!hasRoll &&
          label.kind !== "event" &&
          end <= start + 3 &&
          namesRoll(words.slice(0, 600), dice)));
    const isSequel = isResult && !isClause && ABOUT_THE_HERO.test(words);
    if (!(
      isAwaited ||
      part.continues ||
      end < reach ||
      isUnder ||
      isSameBox ||
      goesOn ||
      isSequel ||
      (part.isMarked &&
        ((mirrors && end === start + 1) || (isHeading && isResult && end === start + 2)))
    ))
      break;
    hasRoll ||= namesRoll(words.slice(0, 600), dice);
    isAwaited = inner?.kind === "cue" && !hasWords(words.slice(inner.length));
    isAwaited ||=
      !!part.isMarked &&
      !!part.box &&
      (parts[end + 1] as (Part & { box?: object }) | undefined)?.box === part.box;
  }
  return end;
}
