import type { SyntaxOf } from "../../grammar/forms/index.ts";
import type { Heading } from "../../grammar/phrases/terms.ts";
import type { Line } from "../../grammar/tree.ts";
import type { Saga } from "../../ir/saga/saga.ts";
import { titleOf } from "../context.ts";
import { Block } from "./block.ts";
import { lowerCard } from "./card.ts";
import { lowerCharacter, type Face } from "./character.ts";
import { define, placed, type SagaContext } from "./context.ts";
import { lowerScenario } from "./scenario.ts";

type Entries = Pick<Saga, "characters" | "cards" | "scenarios">;

function entriesIn(lines: Line[]): (SyntaxOf<"saga-entry"> & { line: Line })[] {
  return lines.flatMap((line) =>
    line.syntax?.kind === "saga-entry" ? { ...line.syntax, line } : [],
  );
}

export function faceOf(context: SagaContext, line: Line, heading: Heading): Face {
  return { id: heading.name.value, title: titleOf(heading), prose: context.prose(line) };
}

/** The characters, cards and scenarios among these lines, which may name each other in any order. */
export function lowerEntries(context: SagaContext, lines: Line[]): Entries {
  const found = entriesIn(lines);
  for (const { what, heading } of found) {
    const space = what === "character" || what === "scenario" ? what : "saga-card";
    define(context, space, heading.name, what);
    if (what === "character" && heading.name.value === "hero") {
      context.reporter.report("saga-name-hero", heading.name);
    }
  }
  const entries: Entries = { characters: [], cards: [], scenarios: [] };
  for (const { what, heading, line } of found) {
    const block = new Block(context, line);
    const face = faceOf(context, line, heading);
    const at = <Node extends object>(node: Node): Node => placed(context, node, line);
    if (what === "character") entries.characters.push(at(lowerCharacter(block, face)));
    else if (what === "scenario") entries.scenarios.push(at(lowerScenario(block, face)));
    else entries.cards.push(at(lowerCard(block, what, face)));
  }
  return entries;
}
