import type { SyntaxOf } from "../../grammar/forms/index.ts";
import type { Token } from "../../grammar/token.ts";
import type { Line } from "../../grammar/tree.ts";
import type { Handout, Place } from "../../ir/handout.ts";
import type { Statement } from "../../ir/statement.ts";
import type { Context } from "../context.ts";
import { lowerTextAndNotes } from "../prose/passage.ts";
import { needAll, noNeeds, type Scope } from "../scope.ts";
import { titleOf } from "../title.ts";
import { lowerIllustration } from "./illustration.ts";
import { linesOf } from "./lines.ts";

function lowerPlace(context: Context, line: Line, { heading, x, y }: SyntaxOf<"place">): Place {
  context.inRange(Math.max(x, y), 0, 100, "A share of the map's width or height", line);
  return context.at({ id: heading.name.value, title: titleOf(heading), x, y }, line);
}

export function lowerHandout(
  context: Context,
  parent: Line,
  { kind, heading }: SyntaxOf<"handout" | "map">,
): Handout {
  const id = heading.name.value;
  const needs = noNeeds();
  context.handoutNeeds.set(id, needs);
  const text = lowerTextAndNotes(context, parent, { needs, combat: "unknown" });
  const described = { id, title: titleOf(heading), ...text };
  const { picture } = lowerIllustration(context, [parent]);
  const lacks = (part: string): void =>
    context.reportStructure("missing-part", parent, kind, part, `picture "art/${id}.png"`);
  if (kind === "handout") {
    if (!picture && text.prose.length === 0) lacks("`>` text and no picture");
    return { kind, ...described, ...(picture && { picture }) };
  }
  if (!picture) lacks("picture");
  const lines = [...linesOf(context, parent)];
  return {
    kind,
    ...described,
    picture: picture ?? { kind: "image", path: "" },
    fog: lines.some(([, syntax]) => syntax.kind === "fog"),
    places: lines.flatMap(([line, syntax]) =>
      syntax.kind === "place" ? lowerPlace(context, line, syntax) : [],
    ),
  };
}

export function lowerShow(context: Context, scope: Scope, line: Line, name: Token): Statement {
  const handout = context.isA("map", name)
    ? context.names.mention("map", context.named(name, "a map"))
    : context.refer("handout", name, ["map"]);
  needAll(context, scope, context.handoutNeeds.get(handout), `The handout \`${handout}\``, line);
  return { kind: "show", handout };
}
