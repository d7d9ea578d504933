import { sum } from "es-toolkit";
import { loops } from "../../analysis/lints/control-flow.ts";
import { repeatedScenesIn } from "../../analysis/lints/repeated-scenes.ts";
import { allStatements, ofKind } from "../../analysis/statements.ts";
import type { Adventure } from "../../ir/adventure.ts";
import type { Card } from "../../ir/card.ts";
import type { Who } from "../../ir/effect.ts";
import type { Block } from "../../ir/statement.ts";
import { blocksOf, blocksOfOwner, ownersOf, type Owner } from "../../ir/walk.ts";
import { perAdventure } from "./per-adventure.ts";

/** How many of one item are printed for each hero, at most. */
const MOST_ITEMS_EACH = 2;

/** A line that hands out a card: one copy, or as many as there are heroes. */
interface Source {
  card: string;
  isForAll: boolean;
}

const isOpponent = (who: Who): boolean =>
  who.kind === "the-opponent" || ("of" in who && who.of.kind === "opponents");

/** A line that can run again and again is taken to run once for each hero. */
function sourcesIn(block: Block, isRepeated: boolean): Source[] {
  return block.flatMap((statement): Source[] => {
    if (statement.kind === "effect" && statement.effect.kind === "gain-card") {
      const { who, effect } = statement;
      return [
        { card: effect.card, isForAll: !isOpponent(who) && (isRepeated || who.kind === "each") },
      ];
    }
    if (statement.kind === "shop")
      return statement.wares.flatMap((ware) =>
        ware.kind === "sell" ? { card: ware.card, isForAll: !ware.once } : [],
      );
    if (statement.kind === "choice")
      return statement.options.flatMap(({ body, once }) => sourcesIn(body, isRepeated && !once));
    return blocksOf(statement).flatMap((inner) => sourcesIn(inner, isRepeated || loops(statement)));
  });
}

const sourcesOf = perAdventure((adventure) => {
  const statements = allStatements(adventure);
  const indexes = new Map(adventure.scenes.map(({ id }, index) => [id, index]));
  const scenes = repeatedScenesIn(adventure, statements, indexes);
  const played = new Set(ofKind(statements, "play").map(({ node }) => node.interlude));
  const isRepeated = ({ kind, of }: Owner): boolean => kind !== "scene" || scenes.has(of);
  const sources = ownersOf(adventure)
    .filter(({ kind, of }) => kind !== "interlude" || played.has(of.id))
    .flatMap((owner) =>
      blocksOfOwner(owner).flatMap((block) => sourcesIn(block, isRepeated(owner))),
    );
  return Map.groupBy(sources, ({ card }) => card);
});

/** How many of a card to print, so that a party of this size does not run out. */
export function copiesNeeded(adventure: Adventure, card: Card, size: number): number {
  const gained = (sourcesOf(adventure).get(card.id) ?? []).map(({ isForAll }) =>
    isForAll ? size : 1,
  );
  // An ability that its owner starts with is on the hero's sheet or the opponent's card already.
  const held = (card.kind === "item" ? adventure.heroes : [])
    .map(({ cards }) => cards.filter((id) => id === card.id).length)
    .sort((a, b) => b - a)
    .slice(0, size);
  const most = size * (card.kind === "item" ? MOST_ITEMS_EACH : 1);
  return Math.min(sum([...gained, ...held]), most);
}
