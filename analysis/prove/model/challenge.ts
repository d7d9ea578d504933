import type { HeroSet } from "../../../ir/effect.ts";
import type { Formula } from "../../../ir/formula.ts";
import type { Block, StatementOf } from "../../../ir/statement.ts";
import { known } from "../../../runtime/game/script.ts";
import { strain } from "./cards.ts";
import { exactly, judged, not, truth, YES, type Amount, type Test } from "./graph.ts";
import { group } from "./groups.ts";
import { chooseHero } from "./heroes.ts";
import { asHero } from "./hooks.ts";
import { pause } from "./moves.ts";
import {
  asked,
  assign,
  fork,
  inOrder,
  NOTHING,
  reused,
  when,
  type Piece,
  type Way,
} from "./pieces.ts";
import { poolOf, reachesWith, resultsOf, type Pool, type Reaches, type Result } from "./pools.ts";
import { noLessThan } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { blockIn } from "./statements.ts";
import { boundsOf, partsOf } from "./survey.ts";
import { amountIn, countOf, sizeOf, valueOf } from "./values.ts";
import { areAwake, heroIsAwake, isDown } from "./vigour.ts";
import { remembered } from "../symbolic/layout.ts";

const CONSCIOUS: HeroSet = { kind: "heroes", others: false, conscious: true, filter: null };

type Challenge = StatementOf<"challenge">;

/** The first challenge of an `until success` action decides whether it closes. */
function noteResult(scope: Scope, statement: Challenge, success: boolean | null): Piece {
  const { special, fight, draft } = scope;
  const owner = draft.script.owners[known(draft.script.numbers, statement)];
  if (!special || !fight || owner?.kind === "card") return NOTHING;
  const { closed, decided } = special;
  return inOrder(
    assign(scope, closed, (read) =>
      read.atLeast(decided, 1)
        ? exactly(read.value(closed))
        : [+(success === true), +(success !== false)],
    ),
    assign(scope, decided, 1),
  );
}

function settle(
  scope: Scope,
  statement: Challenge,
  results: Result[],
  run: (body: Block) => Piece,
): Piece {
  return fork(
    scope,
    ...results.map(({ test, success, body }): Way => [
      test,
      inOrder(noteResult(scope, statement, success), strain(scope), run(body)),
    ]),
  );
}

/** With nobody to roll, a challenge fails as a roll with no successes would. */
function failures(scope: Scope, { outcomes, target }: Challenge): Result[] {
  const amount = amountIn(scope, target);
  const results = resultsOf(
    outcomes,
    (read) => noLessThan(1, amount(read)),
    (_, successes) => truth(successes <= 0),
  );
  return results.filter(({ success }) => !success);
}

function blocksIn(scope: Scope): (body: Block) => Piece {
  const pieces = new Map<Block, Piece>();
  return (body) => remembered(pieces, body, () => reused(blockIn(scope, body)));
}

function jointly(scope: Scope, pool: Pool, dice: Amount): Reaches {
  return (read, successes) => {
    if (successes <= 0) return YES;
    const [least, most] = dice(read);
    const suffices = (each: number): boolean =>
      each > 0 && areAwake(scope, read, Math.ceil(successes / each));
    return judged(
      suffices(pool.least(null, least)) || suffices(pool.least(read, least)),
      pool.most(most) * sizeOf(scope, read) >= successes,
    );
  };
}

const furthest = ({ best, worst }: Challenge): Block[] =>
  [best, worst].filter((body) => body.length > 0);
const forAnyHero = (scope: Scope, body: Block): Piece =>
  asHero(scope, (inner) => blockIn(inner, body));

/** Results run one by one, but were rolled before any of them, so the state must not bear on them. */
function eachRolls(scope: Scope, statement: Challenge, pool: Pool): Piece {
  const fixed =
    (formula: Formula): Amount =>
    (read) => {
      const sizes = partsOf(formula).length > 0 ? exactly(sizeOf(scope, read)) : undefined;
      return boundsOf(scope.draft.script, formula, sizes);
    };
  const target: Amount = (read) => noLessThan(0, fixed(statement.target)(read));
  const results = resultsOf(
    statement.outcomes,
    target,
    reachesWith(pool, fixed(statement.dice), true),
  );
  const isTallied = partsOf(statement.outcomes).some(({ kind }) => kind === "counter");
  const isIdle = results.every(({ body }) => body.length === 0);
  return inOrder(
    noteResult(scope, statement, null),
    group(scope, {
      first: strain,
      count: (read) =>
        isIdle
          ? exactly(0)
          : isTallied
            ? countOf(scope, read, CONSCIOUS)
            : [1, sizeOf(scope, read)],
      share: (outer) =>
        asHero(outer, (inner) =>
          fork(inner, ...results.map(({ test, body }): Way => [test, blockIn(inner, body)])),
        ),
      last: furthest(statement).map((body) => (inner) => forAnyHero(inner, body)),
    }),
  );
}

export function challengePiece(scope: Scope, statement: Challenge): Piece {
  const { by, skills, outcomes } = statement;
  const isOwn = by === "hero" && scope.hero !== null;
  const pool = poolOf(
    isOwn ? scope : { ...scope, hero: "hero" },
    skills,
    by === "hero" ? "one" : by,
  );
  // What a formula reads of the hero holds of every hero.
  const target = amountIn(scope, statement.target);
  const dice: Amount = (read) => valueOf(scope, read, statement.dice);
  const canRoll: Test = isOwn
    ? (read) => heroIsAwake(scope, read)
    : (read) => not(isDown(scope)(read));
  const own = blocksIn(scope);

  const rolls = (): Piece => {
    if (by === "each") return eachRolls(scope, statement, pool);
    const results = resultsOf(
      outcomes,
      target,
      by === "joint" ? jointly(scope, pool, dice) : reachesWith(pool, dice),
    );
    const last = inOrder(...furthest(statement).map((body) => forAnyHero(scope, body)));
    if (by === "joint" || isOwn) return inOrder(settle(scope, statement, results, own), last);
    const picked = asHero(scope, (inner) =>
      inOrder(
        chooseHero(inner, outcomes, "conscious", [], pool.helps),
        settle(inner, statement, results, blocksIn(inner)),
      ),
    );
    return inOrder(picked, last);
  };
  const fails = (): Piece => {
    const fail = (inner: Scope, run = blocksIn(inner)): Piece =>
      settle(inner, statement, failures(scope, statement), run);
    if (by === "each") return group(scope, { count: () => exactly(1), share: fail });
    return by === "one" ? fail({ ...scope, hero: null }) : fail(scope, own);
  };
  const canBeDown = scope.fight || scope.group || scope.rescuing || scope.leaving || scope.ended;
  const rolled = inOrder(asked(scope), rolls());
  return inOrder(
    pause(scope, statement, canRoll),
    isOwn || canBeDown ? when(scope, canRoll, rolled, fails()) : rolled,
  );
}
