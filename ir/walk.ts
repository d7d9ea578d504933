import type { Adventure, Interlude } from "./adventure.ts";
import type { Card } from "./card.ts";
import type { Opponent } from "./cast.ts";
import { blocksOf, bodies, isTelling, type Block, type Statement } from "./statement.ts";

export { blocksOf };

/** A declaration that holds blocks. */
export type Owner =
  | { kind: "adventure"; of: Adventure }
  | { kind: "scene" | "interlude"; of: Interlude }
  | { kind: "opponent"; of: Opponent }
  | { kind: "card"; of: Card };

export function ownersOf(adventure: Adventure): Owner[] {
  return [
    { kind: "adventure", of: adventure },
    ...adventure.scenes.map((of): Owner => ({ kind: "scene", of })),
    ...adventure.interludes.map((of): Owner => ({ kind: "interlude", of })),
    ...adventure.opponents.map((of): Owner => ({ kind: "opponent", of })),
    ...adventure.cards.map((of): Owner => ({ kind: "card", of })),
  ];
}

/** The blocks that stand directly in a declaration. */
export function blocksOfOwner(owner: Owner): Block[] {
  switch (owner.kind) {
    case "adventure":
      return [
        ...(owner.of.partyDown ? [owner.of.partyDown] : []),
        ...bodies(owner.of.triggers ?? []),
      ];
    case "scene":
    case "interlude":
      return owner.of.partyDown ? [owner.of.body, owner.of.partyDown] : [owner.of.body];
    case "opponent":
      return owner.of.attacks.flatMap((attack) => [
        attack.onHit,
        ...attack.defences.flatMap((defence) => bodies(defence.outcomes)),
      ]);
    case "card":
      return owner.of.lines.flatMap((line) =>
        "body" in line ? [line.body] : "onHit" in line ? [line.onHit] : [],
      );
  }
}

/** Visits every statement in a block, each before those inside it. */
export function walk(block: Block, visit: (statement: Statement) => void): void {
  for (const statement of block) {
    visit(statement);
    for (const inner of blocksOf(statement)) walk(inner, visit);
  }
}

/** Whether any statement in a block, at any depth, passes the test. */
export function holdsAny(block: Block, test: (statement: Statement) => boolean): boolean {
  return block.some(
    (statement) => test(statement) || blocksOf(statement).some((inner) => holdsAny(inner, test)),
  );
}

/** Whether a block does nothing but read text and show handouts. */
export function isOnlyText(block: Block): boolean {
  return block.every(
    (statement) =>
      isTelling(statement) || (statement.kind === "if" && blocksOf(statement).every(isOnlyText)),
  );
}
