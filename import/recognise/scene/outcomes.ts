// "Success:", "If they fail," and the like, as the blocks of a challenge.
import { numberOfItem } from "../../book/blocks.ts";
import { firstSentence, plain, sentenceStarts, slice, withLinksWhole } from "../../book/text.ts";
import { slugOf } from "../../draft/names.ts";
import { quoted, todo } from "../../draft/nodes.ts";
import { HERO, pattern } from "../../wording/amounts.ts";
import { namesRoll } from "../../wording/challenges.ts";
import type { Label } from "../../wording/labels.ts";
import { readCondition } from "./conditions.ts";
import type { OpenChallenge, Place } from "./place.ts";
import { type Labelled, restOf, type Scene } from "./scene.ts";
import { readParagraph } from "./sentences.ts";

const SAME_HERO = pattern`^(he|she|they|(the|that|this) ${HERO})\b`;
/** The start of a sentence, where "Success:" is the heading of a paragraph. */
const IN_SENTENCE = /^(if|should|when|but|on|otherwise)\b.*(?<![: ]) ?$/i;

/** The latest challenge, unless that only stands in a result of one that still lacks this result. */
function challengeFor({ challenges }: Scene, result: string): OpenChallenge | undefined {
  const latest = challenges.at(-1);
  const outer = latest?.place.resultOf;
  if (!outer || outer.results.has(result)) return latest;
  return latest.results.has(result) || (latest.results.size === 0 && result === "failure")
    ? outer
    : latest;
}

/** The result that "Otherwise" means after a result. */
export function resultOtherwise({ challenges }: Scene): string | undefined {
  const results = challenges.at(-1)?.results;
  if (results?.size !== 1) return undefined;
  return results.has("success") ? "failure" : "success";
}

/** After "A hero who fails…", only the sentences about the same hero depend on the result. */
function readClause(scene: Scene, { first, more }: Labelled, result: Place, outer: Place): void {
  const words = withLinksWhole(first.text);
  const end = sentenceStarts(words).find(
    (start) => !SAME_HERO.test(words.slice(start, start + 20)),
  );
  readParagraph(scene, { ...first, text: slice(first.text, 0, end) }, result);
  if (end) readParagraph(scene, { ...first, item: undefined, text: slice(first.text, end) }, outer);
  scene.readParts(more, end ? outer : result);
}

export function readOutcome(
  scene: Scene,
  labelled: Labelled,
  { result: line, isClause }: Label & { kind: "outcome" },
  place: Place,
): void {
  const source = plain(labelled.first.text).slice(0, labelled.length);
  const isHeading = !isClause && !IN_SENTENCE.test(source);
  const challenge = line === null ? undefined : challengeFor(scene, line);
  // A second "Success:" belongs to a challenge that was not understood.
  if (!challenge || line === null || (isHeading && challenge.headed.has(line))) {
    if (isHeading)
      place.nodes.push(todo("This result has no challenge that takes it. Move it under one."));
    return isClause
      ? readClause(scene, labelled, place, place)
      : readCondition(scene, labelled, place);
  }
  const result = scene.result(challenge, line);
  if (isClause) return readClause(scene, labelled, result, challenge.place);
  if (isHeading) challenge.headed.add(line);
  const numbered = numberOfItem(labelled.first) + source;
  if (slugOf(numbered) !== slugOf(line)) result.nodes.push(...quoted(numbered));
  const rest = restOf(labelled);
  const words = plain(rest.text);
  if (!isHeading && namesRoll(words.slice(firstSentence(words).length, 600), scene.book.dice))
    result.nodes.push(
      todo("The next challenge now follows only this result. If it always follows, move it out."),
    );
  scene.readParts([rest, ...labelled.more], result);
}
