import type { Card } from "../../../ir/card.ts";
import type { HeroSet } from "../../../ir/effect.ts";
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
  min,
  minus,
  not,
  type Num,
  or,
  plus,
  some,
  type Truth,
  type Variable,
} from "../symbolic/expression.ts";
import type { Update } from "../symbolic/graph.ts";
import {
  becomes,
  branch,
  chosen,
  sequence,
  shortcut,
  SKIP,
  type Step,
  update,
} from "../symbolic/steps.ts";
import { type Context, temporary } from "./context.ts";
import { pursesOf } from "./party.ts";
import { heroHolds, heroIsAwake, holdersOf, isAmong } from "./values.ts";

/** Some of the heroes. */
export interface Heroes {
  count: Num;
  awake: Num;
  holding: (card: Card) => Num;
  hasFocus: Truth;
  isEveryone: boolean;
  /** The card that they are told apart by, if any. */
  pickedBy?: Card | null;
}

export const ANY_HERO: HeroSet = { kind: "heroes", others: false, conscious: false, filter: null };
export const CONSCIOUS_HERO: HeroSet = { ...ANY_HERO, conscious: true };
export const holderOf = ({ id }: Card, conscious = false): HeroSet => ({
  ...ANY_HERO,
  conscious,
  filter: { card: id, held: true },
});

/** How many heroes are in both of two groups. */
export function overlap({ builder }: Context, a: Num, b: Num): Num {
  return between(max(0, minus(plus(a, b), builder.party.size)), min(a, b));
}

export function heroesIn(context: Context, { others, conscious, filter }: HeroSet): Heroes {
  const { builder } = context;
  const { size, awake } = builder.party;
  const focus: Context = { ...context, hero: "focus" };
  const card = filter && known(builder.script.cards, filter.card);
  const matching = !card
    ? size
    : filter.held
      ? holdersOf(builder, card)
      : minus(size, holdersOf(builder, card));
  const matches = !card || (filter.held ? heroHolds(focus, card) : not(heroHolds(focus, card)));
  const hasFocus = and(matches, !conscious || heroIsAwake(focus));
  const isExcluded = others && context.hero === "focus";
  const adjusted = (count: Num, alsoFocus: Truth): Num => {
    const own = bit(and(hasFocus, alsoFocus));
    return isExcluded ? max(0, minus(count, own)) : card || conscious ? max(count, own) : count;
  };
  const awakeMatching = card ? overlap(context, awake, matching) : awake;
  const count = conscious ? awakeMatching : matching;
  const holding = (other: Card): Num => {
    if (other === card) return filter?.held ? count : 0;
    return card || conscious
      ? overlap(context, count, holdersOf(builder, other))
      : holdersOf(builder, other);
  };
  return {
    count: adjusted(count, true),
    awake: adjusted(awakeMatching, heroIsAwake(focus)),
    holding: (other) => adjusted(holding(other), heroHolds(focus, other)),
    hasFocus: !isExcluded && hasFocus,
    isEveryone: !isExcluded && !card && !conscious,
    pickedBy: card,
  };
}

export function focusAlone(context: Context): Heroes {
  const focus: Context = { ...context, hero: "focus" };
  return {
    count: 1,
    awake: bit(heroIsAwake(focus)),
    holding: (card) => bit(heroHolds(focus, card)),
    hasFocus: true,
    isEveryone: false,
  };
}

/** So many heroes, of whom nothing else is known but how many are conscious. */
export function someHeroes(context: Context, count: Num, awake: Num): Heroes {
  const holding = (card: Card): Num => overlap(context, count, holdersOf(context.builder, card));
  return { count, awake, holding, hasFocus: isAmong(context.builder, count), isEveryone: false };
}

/** The focus moves to a hero of a set. `wish` is the number of something that the table wants of them. */
function focusUpdates(context: Context, set: HeroSet, wish: Variable | null): Update[] {
  const { party } = context.builder;
  const isOther = set.others && context.hero === "focus";
  let wishes = 0;
  const isWished = (): Truth => wish !== null && equals(wish, ++wishes);
  const trait = (own: Variable, all: Num, required: boolean | null): Update => {
    if (required !== null) return becomes(own, +required);
    const [count, size] = isOther ? [minus(all, own), minus(party.size, 1)] : [all, party.size];
    const mustHave = or(atLeast(count, size), and(isWished(), some(count)));
    return becomes(
      own,
      bit(mustHave),
      bit(and(some(count), not(and(isWished(), above(size, count))))),
    );
  };
  return [
    trait(party.focusAwake, party.awake, set.conscious || null),
    ...[...party.holdings.values()].map(({ card, focus, holders }) =>
      trait(focus, holders, set.filter?.card === card.id ? set.filter.held : null),
    ),
    ...pursesOf(party).map(({ focus, richest, peers, least }) =>
      becomes(focus, ifElse(or(atLeast(peers, party.size), isWished()), richest, least), richest),
    ),
  ];
}

/** Moves the focus to any hero of a set, which must not be empty. */
export function refocus(context: Context, set: HeroSet = ANY_HERO): Step {
  return update(focusUpdates(context, set, null));
}

/** Moves the focus to the richest or most skilled hero, or one who is awake or holds a card, or the opposite: as the table wishes. */
export function refocusAtWill(context: Context): Step {
  const { party } = context.builder;
  const wishes = 2 * (1 + party.holdings.size) + pursesOf(party).length;
  const wish = temporary(context, "wish", wishes);
  return update([chosen(wish, 0, wishes), ...focusUpdates(context, ANY_HERO, wish)]);
}

/** Runs a step once the focus has moved. Afterwards, nothing is known of an outer `the hero`. */
export function withFocus(context: Context, move: Step, body: (inner: Context) => Step): Step {
  return sequence(
    move,
    body({ ...context, hero: "focus" }),
    context.hero === "focus" ? refocus(context) : SKIP,
  );
}

/** The table moves the focus to a hero of a set, which must not be empty. */
export function pickFocus(context: Context, set: HeroSet): Step {
  const { count, hasFocus } = heroesIn(context, set);
  return branch(
    [hasFocus, SKIP],
    [true, refocus(context, set)],
    shortcut(atLeast(count, context.builder.party.size), refocusAtWill(context)),
  );
}
