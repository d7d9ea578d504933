import type { SyntaxOf } from "../../grammar/forms/index.ts";
import type { Heading } from "../../grammar/phrases/terms.ts";
import type { Line } from "../../grammar/tree.ts";
import type { Interlude, Scene } from "../../ir/adventure.ts";
import type { Context } from "../context.ts";
import type { Copy } from "../copies.ts";
import { whereIs } from "../names.ts";
import { lowerFixedTitle } from "../prose/title.ts";
import { newScope, noNeeds, type Scope } from "../scope.ts";
import { titleOf } from "../title.ts";
import { lowerLines, takePartyDown } from "./block.ts";
import { lowerIllustration } from "./illustration.ts";
import { linesOf } from "./lines.ts";
import { parametersOf } from "./parameters.ts";

const headingOf = ({ syntax }: Line): Heading =>
  (syntax as SyntaxOf<"scene" | "interlude">).heading;

function lowerChapter(
  context: Context,
  scope: Scope,
  line: Line,
  lines: readonly Line[],
): Interlude {
  const heading = headingOf(line);
  const { partyDown, rest } = takePartyDown(context, scope, lines);
  return {
    id: heading.name.value,
    title: lowerFixedTitle(context, line, titleOf(heading)),
    partyDown,
    body: lowerLines(context, scope, rest),
  };
}

export function lowerScene(context: Context, parent: Line, act: number | null): Scene {
  const isOwn = ({ syntax }: Line): boolean =>
    ["picture", "icon", "at"].includes(syntax?.kind ?? "");
  const statements = parent.children.filter((line) => !isOwn(line));
  const scene: Scene = {
    ...lowerChapter(context, newScope({ act }), parent, statements),
    act,
    ...lowerIllustration(context, [parent]),
  };
  const seen = new Set<string>();
  for (const [line, syntax] of linesOf(context, parent)) {
    if (syntax.kind !== "at") continue;
    context.once(seen, "at", line);
    scene.place = context.refer("place", syntax.place);
  }
  return scene;
}

export function lowerInterlude(
  context: Context,
  line: Line,
  id = headingOf(line).name.value,
): Interlude {
  const needs = noNeeds();
  context.interludeNeeds.set(id, needs);
  return {
    ...lowerChapter(context, newScope({ combat: "unknown", needs }), line, line.children),
    id,
  };
}

function lowerCopy(context: Context, copy: Copy): Interlude {
  const { id, declaration, play } = copy;
  const copyOf = headingOf(declaration).name.value;
  context.enter(declaration);
  context.copy = copy;
  context.reporter.cause = `This is for the \`play ${copyOf}\` at ${whereIs(play, declaration)}.`;
  const interlude = context.at(
    { ...lowerInterlude(context, declaration, id), copyOf },
    declaration,
  );
  context.reporter.cause = context.copy = null;
  return interlude;
}

/** With no values to go by, all that can be checked is the names that its lines use. */
function checkUnplayed(context: Context, declaration: Line): void {
  const values = new Map(
    parametersOf(declaration).map((name) => [name.value, { name: { ...name, value: "" } }]),
  );
  context.enter(declaration);
  context.copy = { id: "", declaration, values, play: declaration, within: null };
  context.inFaultyBlock = context.lacksValues = true;
  context.reporter.passes(() => lowerInterlude(context, declaration));
  context.copy = null;
  context.lacksValues = false;
  context.unplayed.push(headingOf(declaration).name);
}

/** The copies that each of these interludes with parameters has, once every other line is lowered. */
export function lowerCopies(context: Context, declarations: Line[]): Map<Line, Interlude[]> {
  const lowered = new Map(declarations.map((line): [Line, Interlude[]] => [line, []]));
  // A copy may ask for more, and the loop reaches those too.
  for (const copy of context.copies.interludes.values()) {
    if (context.reporter.isFull()) return lowered;
    lowered.get(copy.declaration)?.push(lowerCopy(context, copy));
  }
  for (const [line, copies] of lowered) if (copies.length === 0) checkUnplayed(context, line);
  return lowered;
}
