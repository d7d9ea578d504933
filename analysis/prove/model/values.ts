import { type Card, countsAs } from "../../../ir/card.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Formula } from "../../../ir/formula.ts";
import type { Skill, Stat } from "../../../ir/terms.ts";
import { fixedValue } from "../../../ir/arithmetic.ts";
import { skillOf as skillOn } from "../../../runtime/game/party.ts";
import { known } from "../../../runtime/game/script.ts";
import {
  above,
  and,
  atLeast,
  between,
  bit,
  equals,
  ifElse,
  max,
  MAYBE,
  min,
  minus,
  none,
  not,
  type Num,
  operation,
  or,
  perhaps,
  plus,
  some,
  times,
  type Truth,
  type Variable,
} from "../symbolic/expression.ts";
import type { Builder, Context } from "./context.ts";
import { partsOf, rangeOf } from "./facts.ts";
import { anyIs, focusIs, type Kind, PRESENT, someOfRest } from "./kinds.ts";
import type { Purse } from "./party.ts";
import {
  counterOf,
  flagOf,
  narratorFateOf,
  turnOf,
  variableOf,
  previousSceneOf,
  sceneValue,
  visitedOf,
} from "./story.ts";

/** A sum over the heroes, with those who are away. */
const withAway = ({ splits }: Context, sum: Variable): Num =>
  plus(sum, ...splits.map(({ away }) => away(sum)));

/** A sum over the heroes, as a condition or a formula sees it. */
const seen = (context: Context, sum: Variable): Num =>
  context.seesAll ? withAway(context, sum) : sum;

/** How many heroes hold a card. */
export function holdersOf({ party, facts }: Builder, card: Card): Num {
  return (
    party.holdings.get(card)?.holders ?? (facts.heroCards.has(card) ? between(0, party.size) : 0)
  );
}

/** Whether a hero of whom nothing is known is among so many. */
export function isAmong({ party }: Builder, count: Num): Truth {
  return or(atLeast(count, party.size), perhaps(some(count)));
}

export function heroHolds({ builder, hero }: Context, card: Card): Truth {
  if (typeof hero !== "string" || !builder.facts.heroCards.has(card)) return false;
  const holding = builder.party.holdings.get(card);
  if (!holding) return MAYBE;
  return hero === "focus" ? some(holding.focus) : isAmong(builder, holding.holders);
}

/** How many copies the heroes hold, of a card that a formula counts. Such a card is always tracked. */
function copiesOf(context: Context, card: Card): Num {
  const holding = context.builder.party.holdings.get(card);
  return holding ? seen(context, holding.copies) : 0;
}

/** The same for `the hero`. Each other holder has one at least. */
function heroCopies(context: Context, card: Card): Num {
  const holding = context.builder.party.holdings.get(card);
  if (!holding) return 0;
  const { copies, holders } = holding;
  const most = copies === holders ? 1 : max(1, plus(minus(copies, holders), 1));
  return ifElse(heroHolds(context, card), ifElse(above(holders, 1), between(1, most), most), 0);
}

export function focusHolds(kind: Kind, card: Card): Truth {
  const changing = kind.changing.get(card);
  return changing ? some(changing.focus) : kind.sources.has(card);
}

/** Whether any one of the rest who is not removed holds a card. */
export function restHolds(kind: Kind, card: Card): Truth {
  const changing = kind.changing.get(card);
  return changing
    ? and(some(changing.someHold), or(none(changing.someLack), MAYBE))
    : kind.sources.has(card);
}

export function opponentHolds({ opponent }: Context, card: Card): Truth {
  if (!opponent) return false;
  const { kind, isFocus } = opponent;
  if (isFocus) return focusHolds(kind, card);
  // Nothing is kept about the cards of one that is removed.
  return kind.changing.has(card) ? MAYBE : kind.sources.has(card);
}

export function heroIsAwake({ builder, hero }: Context): Truth {
  const { party } = builder;
  if (hero === null) return false;
  if (typeof hero === "string")
    return hero === "focus" ? some(party.focusAwake) : isAmong(builder, party.awake);
  const { present, stamina } = known(party.companions, hero.id);
  return and(some(present), some(stamina));
}

/** Those of some kinds that a name, or none, stands for. */
export function named(kinds: Iterable<Kind>, id: string | null): Kind[] {
  return [...kinds].filter(({ sheet }) => (id ?? sheet.id) === sheet.id);
}

/** The Stamina with which one of a kind has arrived. */
export function fullStamina(context: Context, { sheet, stamina }: Kind): Num {
  // Where the party splits, `heroes` may have been another number then.
  const hasChanged =
    context.builder.script.splits && partsOf(sheet.stamina).some(({ kind }) => kind === "heroes");
  return hasChanged || fixedValue(sheet.stamina, 1) === null
    ? between(...stamina)
    : max(1, valueOf(context, sheet.stamina));
}

function restStaminaOf(context: Context, kind: Kind): Num {
  const { restStamina, rest } = kind;
  return restStamina.top > 0
    ? restStamina
    : between(rest.standing, times(rest.standing, fullStamina(context, kind)));
}

function statOf(context: Context, stat: Stat): Num {
  const { builder, hero } = context;
  const { party } = builder;
  if (hero === null) return 0;
  if (typeof hero !== "string")
    return stat === "stamina" ? known(party.companions, hero.id).stamina : 0;
  if (stat === "stamina") {
    const most = min(party.stamina[1], party.totalStamina);
    const least = max(
      party.weakest,
      minus(party.totalStamina, times(minus(party.awake, 1), party.stamina[1])),
    );
    return ifElse(heroIsAwake(context), between(least, most), 0);
  }
  return inPurse(context, party.purses[stat]);
}

function inPurse({ builder, hero }: Context, { focus, richest, peers, least }: Purse): Num {
  return hero === "focus"
    ? focus
    : ifElse(atLeast(peers, builder.party.size), richest, between(least, richest));
}

/** A skill of `the hero`, or undefined for a hero's that the script neither changes nor reads. */
export function skillOf(context: Context, skill: Skill): Num | undefined {
  const { builder, hero } = context;
  const { companions, skills } = builder.party;
  if (hero === null) return 0;
  if (typeof hero !== "string")
    return known(companions, hero.id).skills.get(skill) ?? skillOn(hero, skill);
  const purse = skills.get(skill);
  return purse && inPurse(context, purse);
}

/** A named number goes by the size of the whole party. */
function bySize(context: Context, values: readonly number[]): Num {
  const { party, script } = context.builder;
  const { min: fewest, max: most } = script.adventure.party;
  const size = withAway(context, party.size);
  return values
    .slice(fewest - 1, most)
    .map((value): Num => value)
    .reduce((smaller, value, index) => ifElse(atLeast(size, fewest + index), value, smaller));
}

export function valueOf(context: Context, formula: Formula): Num {
  if (typeof formula === "number") return formula;
  const { builder, combat } = context;
  if ("left" in formula)
    return operation(formula.kind, valueOf(context, formula.left), valueOf(context, formula.right));
  switch (formula.kind) {
    case "heroes":
      return seen(context, builder.party.size);
    case "conscious":
      return seen(context, builder.party.awake);
    case "party-gold":
      return seen(context, builder.party.purses.gold.total);
    case "copies":
      return copiesOf(context, known(builder.script.cards, formula.card));
    case "total":
    case "hero-total": {
      const copies = formula.kind === "total" ? copiesOf : heroCopies;
      const amounts = builder.script.adventure.cards.flatMap((card) => {
        const amount = countsAs(card, formula.total);
        return amount === 0 ? [] : times(amount, copies(context, card));
      });
      return plus(0, ...amounts);
    }
    case "named":
      return bySize(context, formula.values);
    case "dice":
      return between(formula.dice, formula.dice * formula.sides);
    case "hero-skill":
      return skillOf(context, formula.skill) ?? between(...rangeOf(builder.script, formula));
    case "score":
      return context.score;
    case "turn":
      return combat ? turnOf(builder) : 0;
    case "narrator-fate":
      return narratorFateOf(builder);
    case "counter":
      return counterOf(builder, formula.counter);
    case "hero-stat":
      return statOf(context, formula.stat);
    case "companion-stamina":
      return known(builder.party.companions, formula.companion).stamina;
    case "number-of":
    case "stamina-of": {
      const [kind] = named(combat?.kinds ?? [], formula.opponent);
      if (!kind) return 0;
      return formula.kind === "number-of"
        ? plus(bit(focusIs(kind, "standing")), kind.rest.standing)
        : plus(
            ifElse(focusIs(kind, "standing"), kind.focusStamina, 0),
            restStaminaOf(context, kind),
          );
    }
  }
}

export const amountOf = (context: Context, formula: Formula): Num =>
  max(0, valueOf(context, formula));

const COMPARISONS: Record<
  Extract<Condition, { kind: "compare" }>["operator"],
  (left: Num, right: Num) => Truth
> = {
  "=": equals,
  "!=": (left, right) => not(equals(left, right)),
  "<": (left, right) => above(right, left),
  "<=": (left, right) => atLeast(right, left),
  ">": above,
  ">=": atLeast,
};

function variableIs({ builder }: Context, variable: string, value: string): Truth {
  const index = known(builder.script.variables, variable).values.findIndex(
    ({ id }) => id === value,
  );
  return index >= 0 && equals(variableOf(builder, variable), index);
}

/** Whether an option, a question or a special action is neither hidden nor locked. */
export function isOpen(
  context: Context,
  { condition, needs }: { condition: Condition | null; needs?: Condition | undefined },
): Truth {
  return and(truthOf(context, condition), truthOf(context, needs ?? null));
}

export function truthOf(context: Context, condition: Condition | null): Truth {
  if (condition === null) return true;
  const { builder, combat, hero, opponent } = context;
  const { party, script } = builder;
  switch (condition.kind) {
    case "flag":
      return some(flagOf(builder, condition.flag));
    case "compare":
      return COMPARISONS[condition.operator](
        valueOf(context, condition.left),
        valueOf(context, condition.right),
      );
    case "hero-has": {
      const card = known(script.cards, condition.card);
      if (condition.which === "the") return heroHolds(context, card);
      const holding = party.holdings.get(card);
      if (!holding) return perhaps(builder.facts.heroCards.has(card));
      return condition.which === "every"
        ? atLeast(seen(context, holding.holders), seen(context, party.size))
        : some(seen(context, holding.copies));
    }
    case "variable":
      return variableIs(context, condition.variable, condition.value);
    case "same-value":
      return or(
        ...known(script.variables, condition.variable).values.map(({ id }) =>
          and(
            variableIs(context, condition.variable, id),
            variableIs(context, condition.other, id),
          ),
        ),
      );
    case "visited":
      return some(visitedOf(builder, condition.scene));
    case "came-from":
      return equals(previousSceneOf(builder), sceneValue(builder, condition.scene));
    case "opponent-has": {
      const card = known(script.cards, condition.card);
      if (condition.which === "the") return opponentHolds(context, card);
      return or(
        ...named(combat?.kinds ?? [], condition.opponent).flatMap((kind) => [
          and(focusIs(kind, ...PRESENT), focusHolds(kind, card)),
          and(someOfRest(kind, ...PRESENT), restHolds(kind, card)),
        ]),
      );
    }
    case "defeated": {
      const kinds = named(combat?.kinds ?? builder.kinds.values(), condition.opponent);
      const anyDefeated = or(
        ...kinds.map((kind) => anyIs(kind, "down", "withdrawn down", "removed")),
      );
      if (condition.which === "any") return anyDefeated;
      return and(anyDefeated, ...kinds.map((kind) => not(anyIs(kind, "standing", "withdrawn"))));
    }
    case "companion-defeated":
      return none(known(party.companions, condition.companion).stamina);
    case "companion-here":
      return some(known(party.companions, condition.companion).present);
    case "against":
      return opponent?.kind.sheet.id === condition.opponent;
    case "same-target":
      return perhaps(hero !== null && opponent !== null);
    case "not":
      return not(truthOf(context, condition.operand));
    case "and":
    case "or":
      return (condition.kind === "and" ? and : or)(
        ...condition.operands.map((operand) => truthOf(context, operand)),
      );
  }
}
