import { writtenLines } from "../../../../ir/card.ts";
import type { Attack } from "../../../../ir/cast.ts";
import { asHero, asOpponent } from "../../../../runtime/game/cards.ts";
import { attackTargetOf } from "../../../../runtime/game/combat/ratings.ts";
import type { GameEvent } from "../../../../runtime/game/events.ts";
import type { Context } from "../../../../runtime/game/frames.ts";
import type { Game } from "../../../../runtime/game/game.ts";
import { titleOf } from "../../../../runtime/game/reading.ts";
import { itemAt, known } from "../../../../runtime/game/script.ts";
import type { KindView } from "../../../../runtime/views/combat.ts";
import { amountWithDice, valueForParty } from "../../../../runtime/views/formulas.ts";
import { playersView } from "../../../../runtime/views/players.ts";
import type { ThrownDice } from "../../../../runtime/views/thrown.ts";
import { cardLineText } from "../../../phrasing/card.ts";
import { attackText, targetsText } from "../../../phrasing/opponent.ts";
import { phrasing, type Phrasing } from "../../../phrasing/phrasing.ts";
import type { ScreenContent } from "../../screen/index.ts";

export function phrasingFor(game: Game, secrets: boolean): Phrasing {
  return phrasing(game.script.adventure, {
    secrets,
    value: (formula) => valueForParty(game, formula),
  });
}

/** An attack with its target and damage as they are after cards and mercy. */
export function currentAttack(game: Game, attack: Attack, context: Context): Attack {
  const target = attackTargetOf(game, attack, context);
  return { ...attack, target, damage: amountWithDice(game, attack.damage, context) };
}

/** A card's lines as the players may read them, with the titles of its actions filled in for a holder. */
export function cardRulesOf(game: Game, card: string, holder: Context): string[] {
  const publicPhrasing = phrasingFor(game, false);
  return writtenLines(known(game.script.cards, card)).map((line) =>
    cardLineText(
      publicPhrasing,
      line.kind === "action"
        ? { ...line, title: titleOf(game, line, holder), titleProse: undefined }
        : line,
    ),
  );
}

function kindRules(game: Game, publicPhrasing: Phrasing, { id, foes }: KindView): string[] {
  const { attacks, targets } = known(game.script.opponents, id);
  const lines = attacks.map((attack) => {
    const current = currentAttack(game, attack, asOpponent(itemAt(foes, 0).foe));
    const text = attackText(publicPhrasing, current);
    return attack.title ? `${attack.title}: ${text}` : text;
  });
  return [...lines, `${targetsText(publicPhrasing, targets)}.`];
}

/** Builds what is sent to the players' screen. Its sentences are phrased without secrets. */
export function screenContentOf(
  game: Game,
  log: readonly GameEvent[],
  thrown: ThrownDice | null,
): ScreenContent {
  const view = playersView(game, log);
  const publicPhrasing = phrasingFor(game, false);
  const kinds = view.combat?.kinds ?? [];
  const holders = [
    ...view.party.map(({ who, cards }) => ({ cards, at: asHero(who) })),
    ...kinds.flatMap(({ foes }) => foes).map(({ foe, cards }) => ({ cards, at: asOpponent(foe) })),
  ];
  const firstHolders = new Map<string, Context>();
  for (const { cards, at } of holders)
    for (const { id } of cards) if (!firstHolders.has(id)) firstHolders.set(id, at);
  return {
    ...view,
    cardRules: [...firstHolders].map(([id, holder]) => [id, cardRulesOf(game, id, holder)]),
    kindRules: kinds.map((kind) => [kind.id, kindRules(game, publicPhrasing, kind)]),
    thrown,
  };
}
