import type { Block, Modifier, StatementOf } from "../../../ir/statement.ts";
import { successChance } from "../../odds/success.ts";
import { noteChallenge } from "../combat/specials.ts";
import { isMet } from "../conditions.ts";
import { amountOf, evaluate } from "../formulas.ts";
import type { Context, HeroRoll, Part, Pool, RollFrame, Task } from "../frames.ts";
import type { Game, Position } from "../game.ts";
import { fromStartPlayer, isConscious } from "../party.ts";
import { itemAt, known, statementAt } from "../script.ts";
import { pushTasks, taskOf } from "../stack.ts";
import { NONE } from "../state.ts";
import { marginOf, newHeroRoll, ownMargin, pushRoll, standingOf } from "./hero-roll.ts";
import { poolFor } from "./pool.ts";
import { resultFor } from "./score.ts";

export function startChallenge(
  game: Game,
  statement: StatementOf<"challenge">,
  context: Context,
): void {
  pushRoll(
    game,
    statement.by === "hero" ? "one" : statement.by,
    known(game.script.numbers, statement),
    context,
  );
}

/** What a challenge's `with +2` and `with advantage` add. */
export function challengeParts({ advantage }: StatementOf<"challenge">, bonus: number): Part[] {
  const parts: Part[] = [];
  if (bonus !== 0) parts.push({ source: "challenge", dice: bonus, adds: "score" });
  if (advantage) parts.push({ source: "challenge", dice: advantage, adds: "advantage" });
  return parts;
}

function modifierParts(position: Position, modifiers: Modifier[], context: Context): Part[] {
  return modifiers.flatMap(({ adds, amount, condition }) => {
    const dice = isMet(position, condition, context) ? evaluate(position, amount, context) : 0;
    return dice === 0 ? [] : { source: "challenge", dice, ...(adds && { adds }) };
  });
}

export function challengeRolls(position: Position, frame: RollFrame): HeroRoll[] {
  const { state } = position;
  const statement = statementAt<"challenge">(position.script, frame.node);
  const named = statement.by === "hero" && frame.hero !== NONE;
  const target = amountOf(position, statement.target, frame);
  const dice = evaluate(position, statement.dice, frame);
  const parts = challengeParts(statement, evaluate(position, statement.bonus ?? 0, frame));
  const rolls: HeroRoll[] = [];
  for (const hero of named ? [frame.hero] : state.seats) {
    if (!isConscious(state, hero)) continue;
    const context = { hero, foe: frame.foe };
    const own = statement.modifiers
      ? [...parts, ...modifierParts(position, statement.modifiers, context)]
      : parts;
    const pools: Pool[] = [];
    for (const skill of statement.skills)
      pools.push(poolFor(position, context, frame.test, skill, dice, target, own));
    rolls.push(newHeroRoll(hero, pools));
  }
  return statement.secret ? bestRolls(position, rolls, frame.test === "one") : rolls;
}

/** Orders pools from the likeliest to succeed. Of equally likely ones, the larger comes first. */
export function byChance(a: Pool, b: Pool): number {
  const size = ({ dice, bonus = 0 }: Pool): number => dice + bonus;
  const gap = successChance(b) - successChance(a);
  return Math.abs(gap) > 1e-9 ? gap : size(b) - size(a);
}

/** Nobody is asked about a secret challenge: heroes roll their best pools, or just the best hero does. */
function bestRolls({ state }: Position, rolls: readonly HeroRoll[], isOne: boolean): HeroRoll[] {
  const best = rolls.map(({ who, ways }) => newHeroRoll(who, ways.toSorted(byChance).slice(0, 1)));
  if (!isOne) return best;
  const order = fromStartPlayer(state);
  return best
    .sort(
      (a, b) =>
        byChance(itemAt(a.ways, 0), itemAt(b.ways, 0)) ||
        order.indexOf(a.who) - order.indexOf(b.who),
    )
    .slice(0, 1);
}

/** The block that a roll's result runs, if there is one. */
export function resultTask(
  game: Game,
  block: Block | undefined,
  context: Context,
  score: number,
): Task[] {
  if (!block?.length) return [];
  const task = taskOf(game, block, context);
  return [game.script.adventure.readsScore ? { ...task, score } : task];
}

/** The hero with the best (`1`) or worst (`-1`) roll. Ties go clockwise from the Start player. */
function bestOrWorstRoll(
  { state }: Position,
  rolls: readonly HeroRoll[],
  direction: 1 | -1,
): HeroRoll {
  const order = fromStartPlayer(state);
  const ranked = rolls.toSorted(
    (a, b) =>
      (ownMargin(a) === ownMargin(b) ? 0 : direction * (ownMargin(b) - ownMargin(a))) ||
      order.indexOf(a.who) - order.indexOf(b.who),
  );
  return itemAt(ranked, 0);
}

export function resolveChallenge(game: Game, frame: RollFrame): void {
  const statement = statementAt<"challenge">(game.script, frame.node);
  const { test, slots, foe } = frame;
  const first = slots[0];
  const tasks: Task[] = [];
  const queue = (block: Block | undefined, hero: number, score: number): void => {
    for (const task of resultTask(game, block, { hero, foe }, score)) tasks.push(task);
  };
  const queueResult = (roll: HeroRoll, hero: number): void => {
    const { score, margin, shown } = standingOf(frame, roll);
    queue(resultFor(statement.outcomes, margin, shown)?.body, hero, score);
  };
  const queueRank = (block: Block, direction: 1 | -1): void => {
    if (!first || block.length === 0) return;
    const { who, successes } = bestOrWorstRoll(game, slots, direction);
    queue(block, who, successes);
  };

  if (test === "each") for (const roll of slots) queueResult(roll, roll.who);
  else if (first) queueResult(first, test === "joint" ? frame.hero : first.who);
  else {
    // Nobody can roll, which fails as a roll with a score of 0 would, and fails even a target of 0.
    const target = amountOf(game, statement.target, frame);
    const hero = statement.by === "one" ? NONE : frame.hero;
    game.listener?.({
      kind: "result",
      who: hero === NONE || test === "joint" ? null : hero,
      test,
      success: false,
      successes: 0,
      target,
      ...(statement.secret && { secret: true }),
    });
    queue(resultFor(statement.outcomes, -Math.max(1, target), null)?.body, hero, 0);
  }
  queueRank(statement.best, 1);
  queueRank(statement.worst, -1);

  noteChallenge(
    game,
    frame.node,
    slots.some((roll) => marginOf(frame, roll) >= 0),
  );
  if (test === "each")
    game.state.stack.push({
      kind: "group",
      node: frame.node,
      hero: frame.hero,
      foe,
      tasks,
      jump: null,
    });
  else pushTasks(game, tasks);
}
