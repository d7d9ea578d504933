import { isCounted } from "../../../../ir/rules.ts";
import type { Block, StatementOf } from "../../../../ir/statement.ts";
import { known } from "../../../../runtime/game/script.ts";
import {
  above,
  and,
  atLeast,
  between,
  bit,
  max,
  MAYBE,
  min,
  minus,
  type Num,
  plus,
  some,
  times,
  type Truth,
} from "../../symbolic/expression.ts";
import {
  becomes,
  branch,
  lazy,
  sequence,
  shortcut,
  SKIP,
  type Step,
  update,
  type Way,
  when,
} from "../../symbolic/steps.ts";
import { type Context, hold, run } from "../context.ts";
import { CONSCIOUS_HERO, pickFocus, refocus, withFocus } from "../focus.ts";
import { expireSpent } from "../hero-cards.ts";
import { pause } from "../moves.ts";
import { defersCheck } from "../party-down.ts";
import { changeFocusPurse } from "../purses.ts";
import { type Roll, rollOf } from "../results.ts";
import { payForRoll, ROLL_LINES } from "../rolls.ts";
import {
  bestScores,
  boundsOfScores,
  plainScores,
  type Scores,
  scoresOf,
  type Terms,
  worthOfDice,
} from "../scores.ts";
import { amountOf, heroIsAwake, valueOf } from "../values.ts";
import { forHeroes } from "./group.ts";

type Challenge = StatementOf<"challenge">;

interface Task {
  statement: Challenge;
  terms: Terms;
  target: Num;
}

/** Makes a roll final. An `until success` action is decided by its first challenge that is not a card's. */
function settle(context: Context, statement: Challenge, success: Truth): Step {
  const { special, builder } = context;
  const { owners, numbers } = builder.script;
  const decides = special && owners[known(numbers, statement)]?.kind !== "card";
  return sequence(
    decides
      ? when(
          some(special.undecided),
          update([becomes(special.closed, bit(success)), becomes(special.undecided, 0)]),
        )
      : SKIP,
    payForRoll(context, statement.secret ? ["dice"] : ROLL_LINES),
    expireSpent(context),
  );
}

const extremesOf = ({ best, worst }: Challenge): Block[] =>
  [best, worst].filter((block) => block.length > 0);

function rollFor(context: Context, { statement, target }: Task, scores: Scores[]): Roll {
  const { outcomes } = statement;
  return rollOf(context, {
    name: "result",
    outcomes,
    scores,
    target,
    others: extremesOf(statement),
  });
}

/** Follows the one result of the whole challenge. */
function resolve(context: Context, { statement }: Task, roll: Roll, score = roll.score): Step {
  return sequence(
    settle(context, statement, roll.succeeds),
    roll.follow((block) => run({ ...context, score }, block)),
  );
}

/** The same for one hero, who is both the best and the worst. */
function resolveAlone(context: Context, task: Task, roll: Roll): Step {
  const inner: Context = { ...context, score: roll.score };
  return sequence(
    resolve(context, task, roll),
    ...extremesOf(task.statement).map((block) => run(inner, block)),
  );
}

/** The hero in focus rolls short, and pays for more dice. */
function pushes(context: Context, { terms, target }: Task, roll: Roll): Way[] {
  const { script, party } = context.builder;
  const { push } = script.rules;
  if (!push || push.dice === "reroll" || context.hero !== "focus" || terms.secret) return [];
  const [purse, more] = [party.purses[push.cost.currency], worthOfDice(context, push.dice)];
  return plainScores(context, terms).map((scores) =>
    shortcut(
      and(more !== 0, above(target, scores.least), atLeast(purse.focus, push.cost.amount)),
      sequence(
        roll.make([{ ...scores, most: plus(min(scores.most, minus(target, 1)), more) }]),
        changeFocusPurse(context, purse, -1, push.cost.amount),
      ),
    ),
  );
}

function rollAlone(context: Context, task: Task): Step {
  const roll = rollFor(context, task, scoresOf(context, task.terms));
  return sequence(
    branch([true, roll.make()], ...pushes(context, task, roll)),
    resolveAlone(context, task, roll),
  );
}

/** The model does not know the score of the best or the worst of several heroes. */
const withAnyOf = (context: Context, scores: Scores[]): Context => ({
  ...context,
  score: between(...boundsOfScores(scores)),
});

function rollJointly(context: Context, task: Task): Step {
  const { script, party } = context.builder;
  const own = scoresOf({ ...context, hero: "anyone" }, task.terms);
  const scores = isCounted(script.rules.roll)
    ? own.map((one) => ({
        ...one,
        least: times(party.awake, one.least),
        most: times(party.awake, one.most),
      }))
    : bestScores(context, task.terms);
  const roll = rollFor(context, task, scores);
  return sequence(
    roll.make(),
    resolve(context, task, roll),
    ...extremesOf(task.statement).map((block) =>
      withFocus(context, refocus(context), (inner) => run(withAnyOf(inner, own), block)),
    ),
  );
}

function rollEach(context: Context, task: Task): Step {
  const { statement, terms } = task;
  const scores = scoresOf({ ...context, hero: "anyone" }, terms);
  const roll = rollFor(context, task, scores);
  // Free moves wait for the last hero's block.
  const during = (inner: Context): Context => ({
    ...inner,
    allowsMoves: and(inner.allowsMoves, MAYBE),
  });
  const extremes = extremesOf(statement).map(
    (block) => (inner: Context) => run(withAnyOf(during(inner), scores), block),
  );
  return roll.makeFirst((make, anySucceeds) =>
    hold(context, "rollers", context.builder.party.awake, (count) =>
      forHeroes(context, {
        statement,
        of: CONSCIOUS_HERO,
        count,
        opening: (inner) => settle(during(inner), statement, anySucceeds),
        body: (inner) =>
          sequence(
            make,
            roll.follow((block) => run({ ...during(inner), score: roll.score }, block)),
          ),
        last: extremes,
      }),
    ),
  );
}

/** The best hero rolls. The model does not know who that is. */
function rollInSecret(context: Context, task: Task): Step {
  const roll = rollFor(context, task, bestScores(context, task.terms));
  return sequence(
    roll.make(),
    withFocus(context, refocus(context, CONSCIOUS_HERO), (inner) =>
      resolveAlone(inner, task, roll),
    ),
  );
}

export function challenge(context: Context, statement: Challenge): Step {
  const { by, skills, modifiers, secret } = statement;
  const { awake } = context.builder.party;
  const test = by === "hero" ? "one" : by;
  const isNamed = by === "hero" && context.hero !== null;
  // The target and the dice are worked out for the outer hero, who may have lost the focus by then.
  const outer: Context =
    test === "one" && !isNamed && context.hero === "focus"
      ? { ...context, hero: "anyone" }
      : context;
  const target = amountOf(outer, statement.target);
  const [dice, bonus] = [valueOf(outer, statement.dice), valueOf(outer, statement.bonus ?? 0)];
  const task: Task = { statement, target, terms: { test, skills, dice, bonus, modifiers, secret } };
  const rolled = (): Step => {
    if (test !== "one") return (test === "each" ? rollEach : rollJointly)(context, task);
    if (isNamed) return rollAlone(context, task);
    return secret
      ? rollInSecret(context, task)
      : withFocus(context, pickFocus(context, CONSCIOUS_HERO), (inner) => rollAlone(inner, task));
  };
  const unrolled = (): Step => {
    if (test === "each") return settle(context, statement, false);
    const roll = rollFor(context, task, [{ least: 0, most: 0, natural: null }]);
    const fail = (inner: Context): Step =>
      sequence(roll.assume(minus(0, max(1, target))), resolve(inner, task, roll, 0));
    return by === "one"
      ? withFocus(context, SKIP, () => fail({ ...context, hero: null }))
      : fail(context);
  };
  const canRoll = isNamed ? heroIsAwake(context) : !defersCheck(context) || some(awake);
  return sequence(
    pause(context, statement, canRoll, secret),
    when(canRoll, lazy(rolled), lazy(unrolled)),
  );
}
