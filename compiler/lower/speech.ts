// Characters, and what they say.
import type { Heading } from "../../grammar/phrases/terms.ts";
import type { Token } from "../../grammar/token.ts";
import type { Line } from "../../grammar/tree.ts";
import type { Character } from "../../ir/cast.ts";
import type { Passage } from "../../ir/prose.ts";
import type { Context } from "../context.ts";
import { lowerTextAndNotes, passagesUnder } from "../prose/passage.ts";
import type { Scope } from "../scope.ts";
import { titleOf } from "../title.ts";
import { lowerIllustration } from "./illustration.ts";

const SPEAKERS = ["character", "companion", "opponent"] as const;

export function lowerCharacter(context: Context, line: Line, heading: Heading): Character {
  return {
    id: heading.name.value,
    title: titleOf(heading),
    ...lowerTextAndNotes(context, line, {}),
    ...lowerIllustration(context, [line]),
  };
}

/** The passages under `vane says`, which take the place of that line. */
export function lowerSpeech(context: Context, scope: Scope, line: Line, name: Token): Passage[] {
  const kind = SPEAKERS.find((namespace) => context.isA(namespace, name)) ?? "character";
  const speaker = context.refer(kind, name, [...SPEAKERS]);
  const passages = passagesUnder(context, scope, line).map(([passage]) => passage);
  if (!passages.some(({ aloud }) => aloud))
    context.reportStructure("missing-part", line, "`says`", "words under it", "> Good evening.");
  return passages.map((passage) => Object.assign(passage, { speaker }));
}
