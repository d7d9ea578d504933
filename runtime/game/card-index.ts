import type { AffectedRolls, Card, CardLine, CardLineOf } from "../../ir/card.ts";

/**
 * The lines of one kind, each with its index on its card, by card id. A card with none is left out.
 */
type LinesByCard<Kind extends CardLine["kind"]> = ReadonlyMap<
  string,
  readonly { line: CardLineOf<Kind>; index: number }[]
>;

/** Card lines by kind, so that a roll can quickly skip the many cards that do not affect it. */
export type CardIndex = { readonly [Kind in CardLine["kind"]]: LinesByCard<Kind> } & {
  readonly partyDice: LinesByCard<"dice">;
  /** All the rolls that some card's bonus for the party applies to. */
  readonly partyRolls: AffectedRolls;
  /** Whether some boost or reroll is `for party`. */
  readonly hasPartyExtras: boolean;
};

export function indexCards(cards: readonly Card[]): CardIndex {
  const of = <Kind extends CardLine["kind"]>(
    kind: Kind,
    fits: (line: CardLineOf<Kind>) => boolean = () => true,
  ): LinesByCard<Kind> => {
    const isWanted = (line: CardLine): line is CardLineOf<Kind> =>
      line.kind === kind && fits(line as CardLineOf<Kind>);
    const all = cards.map(
      ({ id, lines }) =>
        [id, lines.flatMap((line, index) => (isWanted(line) ? [{ line, index }] : []))] as const,
    );
    return new Map(all.filter(([, lines]) => lines.length > 0));
  };
  const partyDice = of("dice", ({ party }) => party);
  return {
    dice: of("dice"),
    partyDice,
    partyRolls: [...new Set([...partyDice.values()].flat().flatMap(({ line }) => line.scope))],
    hasPartyExtras: cards.some(({ lines }) =>
      lines.some((line) => line.kind !== "dice" && "party" in line && line.party),
    ),
    boost: of("boost"),
    reroll: of("reroll"),
    guard: of("guard"),
    attack: of("attack"),
    action: of("action"),
    damage: of("damage"),
    "hit-damage": of("hit-damage"),
    rating: of("rating"),
    counts: of("counts"),
    "out-of-play": of("out-of-play"),
    hook: of("hook"),
  };
}
