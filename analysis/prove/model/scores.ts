// A roll is a few ranges of scores, from which the table may choose. Advantage changes only the odds.
import type { Card } from "../../../ir/card.ts";
import { isPool } from "../../../ir/rules.ts";
import type { Modifier } from "../../../ir/statement.ts";
import type { Adds, Skill } from "../../../ir/terms.ts";
import type { RollKind } from "../../../runtime/game/frames.ts";
import { MAX_DICE } from "../../../runtime/game/limits.ts";
import { skillOf as skillOn } from "../../../runtime/game/party.ts";
import { covers } from "../../../runtime/game/rolls/pool.ts";
import { rangeOf } from "../../../runtime/odds/distribution.ts";
import {
  above,
  and,
  atLeast,
  between,
  boundsOf,
  hull,
  ifElse,
  max,
  MAYBE,
  min,
  type Num,
  or,
  plus,
  type Range,
  some,
  times,
  type Truth,
} from "../symbolic/expression.ts";
import type { Context } from "./context.ts";
import { facesOf, type Natural } from "./faces.ts";
import { linesOf } from "./facts.ts";
import { overlap } from "./focus.ts";
import {
  amountOf,
  heroHolds,
  heroIsAwake,
  holdersOf,
  skillOf,
  truthOf,
  valueOf,
} from "./values.ts";

/** Scores with no gap between them. Those of a natural result differ only in the bonus. */
export interface Scores {
  least: Num;
  most: Num;
  natural: Natural | null;
}

/** What the script says of a roll. */
export interface Terms {
  test: RollKind;
  /** With none, it is a special attack of so many `dice`. */
  skills: readonly Skill[];
  dice?: Num;
  bonus?: Num;
  modifiers?: readonly Modifier[] | undefined;
  /** The console takes the skill with the best chance, and offers no push or boost. */
  secret?: boolean | undefined;
}

/** What so many more dice in a pool add to the most that it can score. */
export function worthOfDice({ builder }: Context, dice: Num): Num {
  const { roll } = builder.script.rules;
  const worth = isPool(roll) ? rangeOf({ roll, dice: 1 })[1] - rangeOf({ roll, dice: 0 })[1] : 0;
  return worth === 1 ? dice : times(dice, worth);
}

const heroCards = ({ builder }: Context): Card[] => [...builder.facts.heroCards.keys()];

/** What cards add to the dice or, with `adds`, to that. */
function fromCards(context: Context, test: RollKind, skill: Skill | null, adds?: Adds): Num {
  const { builder, hero } = context;
  if (typeof hero !== "string") return 0;
  const amounts = heroCards(context).flatMap((card) =>
    linesOf(card, "dice").flatMap((line) => {
      if (line.adds !== adds || !covers(line.scope, skill, test)) return [];
      const isShared =
        line.party && some(overlap(context, builder.party.awake, holdersOf(builder, card)));
      return ifElse(
        and(or(heroHolds(context, card), isShared), truthOf(context, line.condition)),
        valueOf(context, line.amount),
        0,
      );
    }),
  );
  return plus(0, ...amounts);
}

/** The same with what the lines under a challenge add. */
function added(context: Context, terms: Terms, skill: Skill | null, adds?: Adds): Num {
  const amounts = (terms.modifiers ?? [])
    .filter((line) => line.adds === adds)
    .map((line) => ifElse(truthOf(context, line.condition), valueOf(context, line.amount), 0));
  return plus(fromCards(context, terms.test, skill, adds), ...amounts);
}

const skillsIn = ({ skills }: Terms): readonly (Skill | null)[] =>
  skills.length > 0 ? skills : [null];

/** Whether the roll with the best chance is sure to be the one whose scores are highest. */
function goesByScores(context: Context, terms: Terms): boolean {
  const has = (adds: Adds): boolean =>
    skillsIn(terms).some((skill) => added(context, terms, skill, adds) !== 0);
  return !has("advantage") && !(isPool(context.builder.script.rules.roll) && has("score"));
}

/** What each skill adds to the lowest and to the highest score of a face, for each sheet. */
function shiftsOf(context: Context, terms: Terms): { lows: Num[]; highs: Num[] }[] {
  const { party, facts, script } = context.builder;
  const { skills, dice = 0, bonus = 0 } = terms;
  const rollsSkill = isPool(script.rules.roll);
  const clamped = (num: Num, least: number): Num => min(max(num, least), MAX_DICE);
  const ways = skillsIn(terms).map((skill) => ({
    skill,
    moreDice: plus(added(context, terms, skill), skill ? dice : 0),
    moreScore: plus(added(context, terms, skill, "score"), bonus),
  }));
  // A skill that has a variable needs no sheet.
  const needsSheets = skills.some((skill) => skillOf(context, skill) === undefined);
  return party.roster.slice(0, needsSheets ? Infinity : 1).map((sheet) => {
    const shifts = ways.map(({ skill, moreDice, moreScore }): [Num, Num] => {
      const written = skill ? skillOn(sheet, skill) : 0;
      const trained = facts.trainedUpTo ?? written;
      const own = skill
        ? (skillOf(context, skill) ?? between(written, Math.max(written, trained)))
        : dice;
      const low = clamped(plus(moreScore, rollsSkill ? 0 : own), -MAX_DICE);
      return [low, plus(low, worthOfDice(context, clamped(plus(own, moreDice), 0)))];
    });
    return { lows: shifts.map(([low]) => low), highs: shifts.map(([, high]) => high) };
  });
}

const lowest = (nums: Num[]): Num => nums.reduce((a, b) => min(a, b));
const highest = (nums: Num[]): Num => nums.reduce((a, b) => max(a, b));
const anyOf = (nums: Num[]): Num =>
  nums.length > 1 ? between(lowest(nums), highest(nums)) : lowest(nums);

/** What `the hero` can score with any of the skills, before any push or boost. */
export function plainScores(context: Context, terms: Terms): Scores[] {
  const sheets = shiftsOf(context, terms);
  const isRanked = terms.secret && goesByScores(context, terms);
  return facesOf(context.builder.script.rules.roll).map(({ range: [from, to], natural }) => {
    const ends = sheets.map(({ lows, highs }): [Num, Num] => {
      if (isRanked || lows.length === 1) return [highest(lows), highest(highs)];
      if (terms.secret) return [anyOf(lows), anyOf(highs)];
      // Across a gap between two skills' scores, the table can count only on the higher ones.
      const hasGap = above(highest(lows), plus(lowest(highs), to - from + 1));
      return [ifElse(hasGap, anyOf(lows), lowest(lows)), highest(highs)];
    });
    const onAnySheet = (end: 0 | 1): Num =>
      ends.map((both) => both[end]).reduce((a, b) => ifElse(MAYBE, a, b));
    return { least: plus(onAnySheet(0), from), most: plus(onAnySheet(1), to), natural };
  });
}

/** What a push and boosts may add to a score. The table cannot count on any. */
function extraScore(context: Context, terms: Terms): Num {
  const { builder, hero } = context;
  const { push } = builder.script.rules;
  const boosts = heroCards(context).flatMap((card) =>
    linesOf(card, "boost").flatMap(({ scope, amount, adds, party }) => {
      if (!skillsIn(terms).some((skill) => covers(scope, skill, terms.test))) return [];
      const isHeld = party ? some(holdersOf(builder, card)) : heroHolds(context, card);
      const given = ifElse(isHeld, amountOf(context, amount), 0);
      return adds ? given : worthOfDice(context, given);
    }),
  );
  // To roll again gives no score that the first roll could not.
  if (!push || push.dice === "reroll") return between(0, plus(0, ...boosts));
  const funds = typeof hero === "string" ? builder.party.purses[push.cost.currency].richest : 0;
  const pushed = ifElse(atLeast(funds, push.cost.amount), worthOfDice(context, push.dice), 0);
  return between(0, plus(pushed, ...boosts));
}

/** All that `the hero` can score. */
export function scoresOf(context: Context, terms: Terms): Scores[] {
  const extra = terms.secret ? 0 : extraScore(context, terms);
  return plainScores(context, terms).map((one) => ({ ...one, most: plus(one.most, extra) }));
}

/** The best of the conscious heroes' rolls or, in secret, the roll of the one with the best chance. */
export function bestScores(context: Context, terms: Terms): Scores[] {
  const focus: Context = { ...context, hero: "focus" };
  const ofAnyone = scoresOf({ ...context, hero: "anyone" }, terms);
  if (terms.secret && !goesByScores(focus, terms)) return ofAnyone;
  const ofFocus = plainScores(focus, terms);
  return ofAnyone.map((one, index) => {
    const [unsure] = boundsOf(one.most);
    const sure = ifElse(heroIsAwake(focus), ofFocus[index]?.most ?? unsure, unsure);
    // Of equal natural results, the first counts.
    return one.natural ? one : { ...one, most: max(sure, one.most) };
  });
}

export const canReach = (scores: readonly Scores[], target: Num): Truth =>
  or(...scores.map(({ most, natural }) => natural?.success ?? atLeast(most, target)));

export const canFallShort = (scores: readonly Scores[], target: Num): Truth =>
  or(...scores.map(({ least, natural }) => (natural ? !natural.success : above(target, least))));

/** The least and the most of some scores, in any state. */
export const boundsOfScores = (scores: readonly Scores[]): Range =>
  scores.flatMap(({ least, most }) => [boundsOf(least), boundsOf(most)]).reduce(hull);
