import { sumBy } from "es-toolkit";
import type { Card } from "../../ir/card.ts";
import type { Hero } from "../../ir/cast.ts";
import type { Adds, Skill } from "../../ir/terms.ts";
import { fixedValue } from "../../ir/arithmetic.ts";
import { isPool, rulesOf } from "../../ir/rules.ts";
import { skillOf } from "../../runtime/game/party.ts";
import { rangeOf, signOf } from "../../runtime/odds/distribution.ts";
import { covers } from "../../runtime/game/rolls/pool.ts";
import type { LintContext } from "./lint.ts";
import { obtainableCards } from "./obtainable.ts";

/** The best score that any hero could ever roll on a skill, with every card, a push and what is `given`. */
export type BestScore = (
  skill: Skill,
  partySize: number,
  given: { dice: number; bonus: number },
) => number;

export function bestScoreIn(context: LintContext): BestScore {
  const { adventure, statements } = context;
  const obtainable = obtainableCards(context);
  // A line that raises a skill may run any number of times.
  const raised = new Set<Skill>();
  let trainedSkill = -Infinity;
  for (const { node } of statements) {
    if (node.kind === "effect" && node.effect.kind === "gain-skill") raised.add(node.effect.skill);
    if (node.kind !== "shop") continue;
    for (const ware of node.wares)
      if (ware.kind === "train") trainedSkill = Math.max(trainedSkill, ware.upTo);
  }
  const startingCards = new Set(adventure.heroes.flatMap(({ cards }) => cards));

  function cardAmount(
    { id, kind, lines }: Card,
    hero: Hero,
    skill: Skill,
    size: number,
    adds?: Adds,
  ): number {
    // Items can be handed from one hero to another.
    const canHold =
      obtainable.has(id) || hero.cards.includes(id) || (kind === "item" && startingCards.has(id));
    return sumBy(lines, (line) => {
      if (line.kind !== "dice" && line.kind !== "boost") return 0;
      if (line.adds !== adds || !covers(line.scope, skill, "one")) return 0;
      const helps = canHold || (line.party && startingCards.has(id));
      return helps ? Math.max(0, fixedValue(line.amount, size) ?? Infinity) : 0;
    });
  }

  const { roll, push } = rulesOf(adventure);
  const pushed = typeof push?.dice === "number" ? push.dice : 0;
  const known = new Map<string, { dice: number; bonus: number }[]>();

  /** For each hero, the most dice and the largest bonus. */
  function mostOf(skill: Skill, size: number): { dice: number; bonus: number }[] {
    return adventure.heroes.map((hero) => {
      const own = raised.has(skill) ? Infinity : Math.max(trainedSkill, skillOf(hero, skill));
      const cards = (adds?: Adds): number =>
        sumBy(adventure.cards, (card) => cardAmount(card, hero, skill, size, adds));
      return isPool(roll)
        ? { dice: own + cards() + pushed, bonus: cards("score") }
        : { dice: roll.dice, bonus: own + cards("score") };
    });
  }

  return (skill, size, given) => {
    if (!isPool(roll) && roll.naturals.some(({ success }) => success)) return Infinity;
    const key = `${skill} ${size}`;
    const heroes = known.get(key) ?? mostOf(skill, size);
    known.set(key, heroes);
    return heroes.reduce((best, { dice, bonus }) => {
      const thrown = { roll, dice: Math.max(0, dice + given.dice) };
      const ends = rangeOf(thrown).map((shown) => signOf(thrown) * shown);
      return Math.max(best, Math.max(...ends) + bonus + given.bonus);
    }, -Infinity);
  };
}
