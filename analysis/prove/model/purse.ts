import type { Price } from "../../../ir/formula.ts";
import { MAX_VALUE } from "../../../runtime/game/limits.ts";
import { exactly, judged, MAYBE, rangeOf, YES } from "./graph.ts";
import type { Amount, Range, Reader, Truth } from "./graph.ts";
import { assign, inOrder, NOTHING, type Piece } from "./pieces.ts";
import type { Scope } from "./scope.ts";
import { amountIn, sizeOf } from "./values.ts";
import type { Currency } from "./variables.ts";
import type { Extent } from "./vigour.ts";

export const CURRENCIES: readonly Currency[] = ["fate", "gold", "xp"];

/** Acts pay Fate and a victory pays XP, which the upper bounds leave out. */
function isBounded({ ended }: Scope, currency: Currency): boolean {
  return currency === "gold" || (currency === "xp" && !ended);
}

/** What any one hero has. */
export function purseOf(scope: Scope, read: Reader, currency: Currency): Range {
  const { draft } = scope;
  if (!draft.fine) return [0, MAX_VALUE];
  return [
    read.value(draft.vars.purse(currency, "least")),
    isBounded(scope, currency) ? rangeOf(read, draft.vars.purse(currency, "most"))[1] : MAX_VALUE,
  ];
}

/** Whether the hero (`least`) or some hero (`best`) can pay. */
export function affords(
  scope: Scope,
  read: Reader,
  price: Price | null,
  payer: "least" | "best",
): Truth {
  if (!price) return YES;
  const { vars, fine } = scope.draft;
  const [least, most] = amountIn(scope, price.amount)(read);
  if (!fine) return most === 0 ? YES : MAYBE;
  const limit = vars.purse(price.currency, "most");
  return judged(
    read.atLeast(vars.purse(price.currency, payer), most),
    !isBounded(scope, price.currency) || read.atLeast(limit, Math.min(least, limit.top)),
  );
}

/** `richest` is a gain that the table gives to the hero who has most. */
export function changePurse(
  scope: Scope,
  currency: Currency,
  extent: Extent | "richest",
  sign: 1 | -1,
  amount: Amount,
): Piece {
  const { vars, fine, finest } = scope.draft;
  if (!fine) return NOTHING;
  const reachesAll = (read: Reader): boolean =>
    extent === "all" || (extent !== "some" && sizeOf(scope, read) === 1);
  const reachesBest = (read: Reader): boolean =>
    extent === "richest" || (extent === "one" && currency === "gold" && read.atLeast(vars.rich, 1));
  const lower = (bound: "least" | "best"): Piece => {
    const variable = vars.purse(currency, bound);
    return assign(scope, variable, (read) => {
      const [now, [least, most]] = [read.value(variable), amount(read)];
      if (sign < 0) return exactly(now - most);
      if (reachesAll(read) || (bound === "best" && reachesBest(read))) return exactly(now + least);
      return exactly(bound === "best" && extent === "one" ? Math.max(now, least) : now);
    });
  };
  const limit = vars.purse(currency, "most");
  const upper = assign(scope, limit, (read) => {
    const [now, [least, most]] = [rangeOf(read, limit)[1], amount(read)];
    return exactly(sign > 0 ? now + most : reachesAll(read) ? now - least : now);
  });
  // The best purse may now be that of another hero, who need not be awake.
  const overtakes = assign(scope, vars.saving, (read) =>
    exactly(+(read.atLeast(vars.saving, 1) && reachesBest(read))),
  );
  const canOvertake = finest && currency === "gold" && sign > 0 && extent === "one";
  return inOrder(canOvertake ? overtakes : NOTHING, lower("least"), lower("best"), upper);
}

/** Any conscious hero takes over the saving, with no more than every hero is known to have. */
export function saveAfresh(scope: Scope): Piece {
  const { vars } = scope.draft;
  return inOrder(
    assign(scope, vars.purse("gold", "best"), (read) =>
      exactly(read.value(vars.purse("gold", "least"))),
    ),
    assign(scope, vars.saving, 1),
  );
}

export function pay(scope: Scope, price: Price | null): Piece {
  return price
    ? changePurse(scope, price.currency, "one", -1, steadyAmount(scope, price.amount))
    : NOTHING;
}

/** An amount that stays true while a purse is being changed by it. */
export function steadyAmount(scope: Scope, amount: Price["amount"]): Amount {
  return amountIn({ ...scope, draft: { ...scope.draft, fine: false } }, amount);
}

/** The heroes may have spent any amount of these. */
export function squander(scope: Scope, currencies: readonly Currency[]): Piece {
  const { vars, fine } = scope.draft;
  return inOrder(
    ...(fine ? currencies : []).flatMap((currency) =>
      (["least", "best"] as const).map((bound) => assign(scope, vars.purse(currency, bound), 0)),
    ),
  );
}

export function fillPurses(scope: Scope): Piece {
  const { vars, script } = scope.draft;
  return inOrder(
    ...CURRENCIES.flatMap((currency) => {
      const sums = script.adventure.heroes.map((hero) => hero[currency]);
      return [
        assign(scope, vars.purse(currency, "least"), Math.min(...sums)),
        assign(scope, vars.purse(currency, "best"), Math.min(...sums)),
        assign(scope, vars.purse(currency, "most"), Math.max(...sums)),
      ];
    }),
  );
}
