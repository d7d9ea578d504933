import type { Block, Statement } from "../../../../ir/statement.ts";
import { MAX_OPPONENTS, MAX_PARTY } from "../../../../runtime/game/limits.ts";
import { itemAt, known } from "../../../../runtime/game/script.ts";
import { meansOpponents } from "../../../../runtime/game/statements/effect.ts";
import { minus, plus } from "../../symbolic/expression.ts";
import {
  at,
  effort,
  lazy,
  playedBy,
  sequence,
  set,
  SKIP,
  type Step,
  unsupported,
  when,
} from "../../symbolic/steps.ts";
import { combat } from "../combat/combat.ts";
import { type Context, notice, run, withHandler } from "../context.ts";
import { rolledAmount } from "../dice.ts";
import { rangeOf } from "../facts.ts";
import { refocus, withFocus } from "../focus.ts";
import { jump } from "../jumps.ts";
import { arrive } from "../opponents.ts";
import { counterOf, endCalledOf, flagOf } from "../story.ts";
import { named, truthOf } from "../values.ts";
import { topicsOf } from "../watch.ts";
import { challenge } from "./challenge.ts";
import { forEach, pickSeveral } from "./group.ts";
import { heroEffect, pickHero } from "./hero-effect.ts";
import { choice, conversation, narratorAction, setVariable, shop, table } from "./offers.ts";
import { only } from "./only.ts";
import { opponentEffect, pickOpponent } from "./opponent-effect.ts";
import { repeat, repeatUntil } from "./repeat.ts";

/** What the model makes of each kind of statement. One that it cannot follow returns `unsupported`. */
function stepOf(context: Context, statement: Statement): Step {
  const { builder } = context;
  const noticed = (change: Step): Step => sequence(change, notice(context, topicsOf(statement)));
  switch (statement.kind) {
    case "text":
    case "show":
    case "reveal":
      return SKIP;
    case "if":
      return statement.branches.reduceRight(
        (rest, { condition, body }) =>
          when(truthOf(context, condition), at({ isConditional: true }, run(context, body)), rest),
        run(context, statement.otherwise),
      );
    case "flag":
      return noticed(set(flagOf(builder, statement.flag), +statement.value));
    case "counter": {
      const counter = counterOf(builder, statement.counter);
      const { roll, amount } = rolledAmount(context, statement.amount);
      const results = { set: amount, add: plus(counter, amount), take: minus(counter, amount) };
      return noticed(sequence(roll(), set(counter, results[statement.change])));
    }
    case "variable":
      return noticed(setVariable(context, statement));
    case "effect":
      return (meansOpponents(statement.who) ? opponentEffect : heroEffect)(context, statement);
    case "challenge":
      return challenge(context, statement);
    case "choice":
      return choice(context, statement);
    case "conversation":
      return conversation(context, statement);
    case "shop":
      return shop(context, statement);
    case "table":
      return table(context, statement);
    case "narrator-action":
      return narratorAction(context, statement);
    case "repeat":
      return repeat(context, statement);
    case "repeat-until":
      return repeatUntil(context, statement);
    case "for-each":
      return forEach(context, statement);
    case "pick-several":
      return pickSeveral(context, statement);
    case "only":
      return only(context, statement);
    case "pick": {
      const { of, body } = statement;
      if (of.kind === "heroes")
        return pickHero(context, statement, of, (move) =>
          withFocus(context, move, (inner) => run(inner, body)),
        );
      return pickOpponent(context, statement, of, null, (kind, status) =>
        run({ ...context, opponent: { kind, isFocus: status === null } }, body),
      );
    }
    case "play": {
      const { body, partyDown } = known(builder.script.interludes, statement.interlude);
      return playedBy(statement, run(withHandler(context, partyDown), body));
    }
    case "go-to":
    case "end":
      return jump(context, statement);
    case "combat":
      return combat(context, statement);
    case "fight": {
      if (!context.combat) return SKIP;
      const { kinds } = context.combat;
      const [kind] = named(kinds, statement.opponent);
      const { roll, amount } = rolledAmount(context, statement.amount);
      return kind
        ? sequence(roll(), arrive(context, kind, amount, kinds))
        : unsupported("these reinforcements");
    }
    case "end-combat":
      return context.combat ? set(endCalledOf(builder), 1) : SKIP;
  }
}

/** The most that the runtime counts for a statement towards halting a runaway. */
function effortOf({ builder, combat }: Context, statement: Statement): number {
  if (statement.kind === "fight")
    return 1 + Math.max(0, Math.min(rangeOf(builder.script, statement.amount)[1], MAX_OPPONENTS));
  if (statement.kind !== "effect" || statement.who.kind !== "each") return 1;
  if (!meansOpponents(statement.who)) return MAX_PARTY;
  return (combat?.kinds ?? []).reduce((sum, { rest }) => sum + 1 + rest.standing.bounds[1], 1);
}

/** Whether a statement is over once the block that it has started is. */
function endsWithBlock(statement: Statement): boolean {
  if (statement.kind === "challenge")
    return statement.by !== "each" && statement.best.length + statement.worst.length === 0;
  if (statement.kind === "pick") return statement.of.kind === "heroes";
  return ["combat", "if", "play", "choice", "table", "narrator-action"].includes(statement.kind);
}

/** The context of one of a block's statements. */
function contextAt(context: Context, block: Block, index: number): Context {
  const { remainder, builder, hero } = context;
  const statement = itemAt(block, index);
  if (!remainder) return context;
  if (!endsWithBlock(statement)) return { ...context, remainder: null };
  return {
    ...context,
    remainder: {
      path: `${remainder.path} ${known(builder.script.numbers, statement)}`,
      step: (outside) =>
        sequence(
          hero === "focus" ? refocus(context) : SKIP,
          run(outside(context), block.slice(index + 1)),
          remainder.step(outside),
        ),
    },
  };
}

export function blockStep(outer: Context, block: Block): Step {
  const context: Context = {
    ...outer,
    hero: outer.hero === "anyone" ? "focus" : outer.hero,
    depth: outer.depth + 1,
  };
  return sequence(
    outer.hero === "anyone" ? refocus(outer) : SKIP,
    ...block.map((statement, index) =>
      effort(
        effortOf(context, statement),
        at(
          { node: statement },
          lazy(() => stepOf(contextAt(context, block, index), statement)),
        ),
      ),
    ),
  );
}
