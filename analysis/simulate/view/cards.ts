import type { Card, CardLine } from "../../../ir/card.ts";
import type { Effect, Who } from "../../../ir/effect.ts";
import type { Formula } from "../../../ir/formula.ts";
import { blocksOf, type Block, type Statement } from "../../../ir/statement.ts";
import { fixedValue } from "../../../ir/arithmetic.ts";
import type { Script } from "../../../runtime/game/script.ts";
import { meansOpponents } from "../../../runtime/game/statements/effect.ts";
import type { EffectSummary, CardSummary, LineSummary } from "./types.ts";

/** What `heroes` counts as in a card's formulas. */
const USUAL_PARTY = 4;
/** Stands in for a formula that depends on the state of the game. */
const UNKNOWN_AMOUNT = 2;

/** Replaces dice with their average. */
function withAverageDice(formula: Formula): Formula {
  if (typeof formula === "number") return formula;
  if (formula.kind === "dice") return (formula.dice * (formula.sides + 1)) >> 1;
  if (!("left" in formula)) return formula;
  const { kind, left, right } = formula;
  return { kind, left: withAverageDice(left), right: withAverageDice(right) };
}

function estimate(formula: Formula, size: number): number {
  return fixedValue(withAverageDice(formula), USUAL_PARTY, size) ?? UNKNOWN_AMOUNT;
}

type Affects = EffectSummary["affects"];

/** `theHero` says who "the hero" is, which a `pick` before the effect changes. */
export function summarizeEffect(
  who: Who,
  effect: Effect,
  size: number,
  theHero: Affects = "self",
): EffectSummary {
  const affects: Affects =
    who.kind === "each" || who.kind === "random"
      ? who.kind
      : who.kind === "the-hero"
        ? theHero
        : "one";
  const target = { onOpponents: meansOpponents(who), affects };
  const summary = (kind: EffectSummary["kind"], amount: number, card = ""): EffectSummary => ({
    ...target,
    kind,
    amount,
    card,
    skill: "skill" in effect ? effect.skill : null,
  });
  switch (effect.kind) {
    case "gain":
    case "lose":
      return summary(
        effect.stat,
        (effect.kind === "gain" ? 1 : -1) * estimate(effect.amount, size),
      );
    case "gain-skill":
    case "lose-skill":
      return summary(
        "skill",
        (effect.kind === "gain-skill" ? 1 : -1) * estimate(effect.amount, size),
      );
    case "heal":
    case "defeat":
    case "withdraw":
      return summary("stamina", effect.kind === "heal" ? 99 : -99);
    case "gain-card":
    case "receive-card":
    case "lose-card":
      return summary("card", effect.kind === "lose-card" ? -1 : 1, effect.card);
    case "lose-all":
      return effect.card === null ? summary("other", 0) : summary("card", -1, effect.card);
    default:
      return summary(effect.kind === "lose-action" ? "stun" : "other", 0);
  }
}

/**
 * The effects in a block. The players learn nothing of a card's flags, counters or jumps, or of what
 * a secret roll leads to.
 */
function summarizeBlock(block: Block, size: number): EffectSummary[] {
  const effects: EffectSummary[] = [];
  let theHero: Affects = "self";
  const visit = (statement: Statement): void => {
    if ((statement.kind === "challenge" || statement.kind === "table") && statement.secret) return;
    if (statement.kind === "pick") theHero = statement.random ? "random" : "one";
    else if (statement.kind === "pick-several") theHero = "one";
    else if (statement.kind === "effect")
      effects.push(summarizeEffect(statement.who, statement.effect, size, theHero));
    blocksOf(statement).flat().forEach(visit);
  };
  block.forEach(visit);
  return effects;
}

function summarizeLine(line: CardLine, size: number): LineSummary {
  return {
    kind: line.kind,
    amount:
      "amount" in line
        ? estimate(line.amount, size)
        : "dice" in line
          ? estimate(line.dice, size)
          : 0,
    adds: ("adds" in line && line.adds) || null,
    skill: (line.kind === "attack" && line.skill) || null,
    damage:
      line.kind === "attack" && line.damage !== undefined ? estimate(line.damage, size) : null,
    scope: "scope" in line ? line.scope : [],
    limit: "limit" in line ? line.limit : null,
    taken: line.kind === "damage" && line.side === "taken",
    effects: summarizeBlock("body" in line ? line.body : "onHit" in line ? line.onHit : [], size),
  };
}

const summarizeCard = ({ kind, lines }: Card, size: number): CardSummary => ({
  kind,
  lines: lines.map((line) => summarizeLine(line, size)),
});

/** By the size of the party. */
const summariesByScript = new WeakMap<Script, Map<string, CardSummary>[]>();

export function cardSummariesOf(script: Script, size: number): ReadonlyMap<string, CardSummary> {
  const summaries = summariesByScript.get(script) ?? [];
  summariesByScript.set(script, summaries);
  return (summaries[size] ??= new Map(
    script.adventure.cards.map((card) => [card.id, summarizeCard(card, size)]),
  ));
}
