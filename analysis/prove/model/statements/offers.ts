// The statements that let the table decide.
import type { Condition } from "../../../../ir/condition.ts";
import type { Formula, Price } from "../../../../ir/formula.ts";
import type { Ask, Option, StatementOf, Ware } from "../../../../ir/statement.ts";
import { known } from "../../../../runtime/game/script.ts";
import { hasPayer } from "../../../../runtime/game/statements/terms.ts";
import { rowFor, tableValues } from "../../../../runtime/game/statements/table.ts";
import {
  above,
  and,
  atLeast,
  bit,
  equals,
  MAYBE,
  none,
  not,
  type Num,
  or,
  perhaps,
  plus,
  some,
  type Truth,
} from "../../symbolic/expression.ts";
import {
  assume,
  at,
  branch,
  either,
  label,
  loop,
  sequence,
  set,
  SKIP,
  type Step,
  type Way,
  when,
} from "../../symbolic/steps.ts";
import { type Context, hold, notice, run } from "../context.ts";
import { focusAlone, refocus, withFocus } from "../focus.ts";
import { gainCard } from "../hero-cards.ts";
import { pause } from "../moves.ts";
import { MODES } from "../party.ts";
import { affords, changeFocusPurse, fundsFor, pay } from "../purses.ts";
import { markOf, narratorFateOf, variableOf } from "../story.ts";
import { amountOf, isOpen, truthOf } from "../values.ts";

const anyOpen = (ways: readonly Way[]): Truth => or(...ways.map(([guard]) => guard));

/** The hero in focus pays, or else another, of whom `exists` says that there is one who can. */
function payerWays(context: Context, qualifies: Truth, exists: Truth): Way[] {
  return [
    [qualifies, SKIP],
    [exists, sequence(refocus(context), assume(qualifies))],
  ];
}

/** Pays for an option or a question, and runs its block. */
function payAndRun(context: Context, { price = null, body }: Option | Ask): Step {
  return sequence(
    pay(context, price),
    price?.currency === "gold" ? notice(context, ["gold"]) : SKIP,
    run(context, body),
  );
}

/** The way into an offer that one hero pays for. */
function paidWay(
  context: Context,
  offer: (Option | Ask) & { price: Price },
  take: (inner: Context) => Step,
): Way {
  const canPay = (hero: "focus" | "anyone"): Truth =>
    and(
      affords({ ...context, hero }, offer.price, hero === "focus" ? "focus" : "richest"),
      isOpen({ ...context, hero }, offer),
    );
  return either(
    payerWays(context, canPay("focus"), canPay("anyone")),
    withFocus(context, SKIP, take),
  );
}

function optionWay(context: Context, statement: object, option: Option): Way {
  const mark = option.once ? markOf(context.builder, option, statement) : null;
  const take = (inner: Context): Step =>
    sequence(label({ content: option }), mark ? set(mark, 1) : SKIP, payAndRun(inner, option));
  if (!hasPayer(option)) {
    const guard = and(none(mark ?? 0), isOpen(context, option), affords(context, option.price));
    return [guard, guard === true ? take(context) : at({ isConditional: true }, take(context))];
  }
  const [guard, step] = paidWay(context, option, take);
  return [and(none(mark ?? 0), guard), step];
}

export function choice(context: Context, statement: StatementOf<"choice">): Step {
  const ways = statement.options.map((option) => optionWay(context, statement, option));
  return sequence(
    pause(context, statement, anyOpen(ways)),
    branch(...ways, [not(anyOpen(ways)), SKIP]),
  );
}

export function conversation(context: Context, statement: StatementOf<"conversation">): Step {
  const round = (again: Step): Step => {
    const ways = statement.asks.map((ask): Way => {
      const mark = markOf(context.builder, ask, statement);
      // Without `every time`, a question that is asked again only repeats its text.
      const answer = (inner: Context): Step =>
        when(ask.everyTime || none(mark), sequence(set(mark, 1), payAndRun(inner, ask)));
      const [guard, step] = hasPayer(ask)
        ? paidWay(context, ask, answer)
        : [and(isOpen(context, ask), affords(context, ask.price ?? null)), answer(context)];
      return [and(!ask.once || none(mark), guard), sequence(step, again)];
    });
    const { endings = [] } = statement;
    const isOver = or(...endings.map(({ condition }) => truthOf(context, condition)));
    // A free move can bring an ending about, so they are looked at after the pause.
    return sequence(
      pause(context, statement, and(not(isOver), anyOpen(ways))),
      endings.reduceRight(
        (rest, { condition, body }) =>
          when(truthOf(context, condition), at({ isConditional: true }, run(context, body)), rest),
        branch([true, SKIP], ...ways),
      ),
    );
  };
  return sequence(run(context, statement.opening), loop(round), run(context, statement.closing));
}

/** Whether a condition or a formula reads anything of `the hero`. */
function readsHero(part: Condition | Formula | null): boolean {
  if (part === null || typeof part === "number") return false;
  if ("left" in part) return readsHero(part.left) || readsHero(part.right);
  if ("operands" in part) return part.operands.some(readsHero);
  if (part.kind === "not") return readsHero(part.operand);
  if (part.kind === "hero-has") return part.which === "the";
  return ["hero-stat", "hero-skill", "hero-total", "same-target"].includes(part.kind);
}

function wareWay(context: Context, ware: Ware): Way {
  const { party, script } = context.builder;
  const holding =
    ware.kind === "sell" ? party.holdings.get(known(script.cards, ware.card)) : undefined;
  // Only an item can be bought by a hero who has it already.
  const isItem = holding?.card.kind === "item";
  const [focusWants, othersWant] = [
    isItem || (holding ? none(holding.focus) : MAYBE),
    isItem || or(holding ? none(holding.holders) : false, MAYBE),
  ];
  const take = (inner: Context, cost: Num): Step =>
    sequence(
      pay(inner, ware.price, cost),
      holding ? gainCard(inner, holding, focusAlone(inner), null) : SKIP,
      // The model does not know which skill is trained.
      ...(ware.kind === "train"
        ? [...party.skills.values()].map((skill) =>
            changeFocusPurse(inner, skill, 1, bit(perhaps(above(ware.upTo, skill.focus)))),
          )
        : []),
      notice(inner, ["gold"]),
    );
  if (context.hero === null && [ware.condition, ware.price.amount].some(readsHero)) {
    const canBuy = (hero: "focus" | "anyone"): Truth =>
      and(
        hero === "focus" ? focusWants : othersWant,
        affords({ ...context, hero }, ware.price, hero === "focus" ? "focus" : "richest"),
        truthOf({ ...context, hero }, ware.condition),
      );
    return either(
      payerWays(context, canBuy("focus"), canBuy("anyone")),
      withFocus(context, SKIP, (inner) =>
        hold(inner, "cost", amountOf(inner, ware.price.amount), (cost) => take(inner, cost)),
      ),
    );
  }
  const ways = (cost: Num): Way[] =>
    payerWays(
      context,
      and(focusWants, atLeast(fundsFor(context, ware.price, "focus"), cost)),
      and(othersWant, atLeast(fundsFor(context, ware.price, "richest"), cost)),
    );
  const price = amountOf(context, ware.price.amount);
  const buy = (cost: Num): Step =>
    withFocus(context, branch(...ways(cost)), (inner) => take(inner, cost));
  return [
    and(truthOf(context, ware.condition), anyOpen(ways(price))),
    hold(context, "cost", price, buy),
  ];
}

export function shop(context: Context, statement: StatementOf<"shop">): Step {
  return loop((again) => {
    const ways = statement.wares.map((ware): Way => {
      const [guard, step] = wareWay(context, ware);
      if (ware.kind !== "sell" || !ware.once) return [guard, step];
      const mark = markOf(context.builder, ware, statement);
      return [and(none(mark), guard), sequence(set(mark, 1), step)];
    });
    return sequence(
      pause(context, statement, true),
      branch([true, SKIP], ...ways.map(([guard, step]): Way => [guard, sequence(step, again)])),
    );
  });
}

export function table(context: Context, statement: StatementOf<"table">): Step {
  const rows = new Set(tableValues(statement).map((value) => rowFor(statement, value)));
  const marks = new Map(
    statement.rows.flatMap((row) =>
      row.once ? [[row, markOf(context.builder, row, statement)] as const] : [],
    ),
  );
  const ways = [...rows].map((row): Way => {
    const mark = row && marks.get(row);
    const body = run(context, row?.body ?? []);
    return mark ? [none(mark), sequence(set(mark, 1), body)] : [true, body];
  });
  if (marks.size === 0)
    return sequence(pause(context, statement, true, statement.secret), branch(...ways));
  const used = plus(0, ...marks.values());
  const isRolled = or(none(used), atLeast(rows.size - 2, used));
  return loop((again) =>
    sequence(
      pause(context, statement, isRolled, statement.secret),
      branch(...ways, [and(isRolled, some(used)), again], [not(anyOpen(ways)), SKIP]),
    ),
  );
}

/** Each value of a draw is labelled, so that it can be asked what becomes of it. */
export function setVariable(context: Context, statement: StatementOf<"variable">): Step {
  const variable = variableOf(context.builder, statement.variable);
  const { values } = known(context.builder.script.variables, statement.variable);
  if (statement.value !== null)
    return set(
      variable,
      values.findIndex(({ id }) => id === statement.value),
    );
  const isDrawable = (id: string): Truth => {
    const exception = statement.except?.find(({ value }) => value === id);
    return !exception || not(truthOf(context, exception.condition));
  };
  return sequence(
    pause(context, statement, true, true),
    branch(
      ...values.map((value, index): Way => [
        isDrawable(value.id),
        sequence(label({ content: value }), set(variable, index)),
      ]),
    ),
  );
}

export function narratorAction(context: Context, statement: StatementOf<"narrator-action">): Step {
  const { builder } = context;
  const [mark, fate] = [markOf(builder, statement, statement), narratorFateOf(builder)];
  const isMode = (mode: (typeof MODES)[number]): Truth =>
    equals(builder.party.mode, MODES.indexOf(mode));
  const take = sequence(
    label({ content: statement }),
    set(mark, 1),
    builder.script.rules.narratorFate ? set(fate, plus(fate, statement.worth)) : SKIP,
    notice(context, ["narrator fate"]),
    run(context, statement.body),
  );
  return sequence(
    pause(context, statement, and(none(mark), isMode("standard"))),
    branch(
      [and(none(mark), not(isMode("gentle"))), take],
      [or(some(mark), not(isMode("hardcore"))), SKIP],
    ),
  );
}
