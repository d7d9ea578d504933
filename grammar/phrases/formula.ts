import { AS_A_NAME, oneOf, type Rule, rule } from "../parser.ts";
import type { Token } from "../token.ts";
import { READING_WORDS, type STAT_WORDS } from "../words.ts";
import { stat } from "./terms.ts";

export type Operator = "+" | "-" | "x" | "/" | "/down";

/**
 * Operands and operators in a row. The compiler applies precedence, because only it knows whether
 * `wave-1` is one counter or a subtraction.
 */
export interface Chain {
  kind: "chain";
  first: Operand;
  rest: { operator: Operator; operand: Operand }[];
}

export type Operand =
  | number
  | Chain
  | { kind: "negative"; operand: Operand }
  | { kind: "min" | "max"; left: Chain; right: Chain }
  | { kind: "reading"; reading: (typeof READING_WORDS)[number] }
  | { kind: "stat"; stat: (typeof STAT_WORDS)[number]; at: Token }
  | { kind: "counter" | "number-of" | "stamina-of"; name: Token };

const reading = oneOf(...READING_WORDS);
const extreme = oneOf("min", "max");
const operator = oneOf("+", "-", "x", "*");
const rounding = oneOf("up", "down");
const sign = oneOf("+", "-");

const operand: Rule<Operand> = rule("operand", ($) =>
  $.choose<Operand>([
    { ALT: () => $.number() },
    { ALT: () => ({ kind: "reading", reading: $.sub(reading) }) },
    {
      GATE: () => $.sees(2, "of") && !($.sees(3, "the") && $.sees(4, "NAME")),
      ALT: () => {
        $.words("stamina", "of");
        return { kind: "stamina-of", name: $.take("NAME") };
      },
    },
    {
      ALT: () => {
        const at = $.peek(1);
        const which = $.sub(stat);
        $.after("of", () => $.words("the", "hero"));
        return { kind: "stat", stat: which, at };
      },
    },
    {
      GATE: () => $.sees(2, "of"),
      ALT: () => {
        $.words("number", "of");
        return { kind: "number-of", name: $.take("NAME") };
      },
    },
    {
      GATE: () => $.sees(2, "("),
      ALT: () => {
        const kind = $.sub(extreme);
        $.take("(");
        const left = $.sub(chain);
        $.take(",");
        const right = $.sub(chain);
        $.take(")");
        return { kind, left, right };
      },
    },
    {
      ALT: () => {
        $.take("(");
        const inner = $.sub(chain);
        $.take(")");
        return inner;
      },
    },
    { ...AS_A_NAME, ALT: () => ({ kind: "counter", name: $.take("NAME") }) },
  ]),
);

const signedOperand = rule("signed operand", ($): Operand => {
  const negative = $.optional(() => $.sub(sign)) === "-";
  const inner = $.sub(operand);
  return negative ? { kind: "negative", operand: inner } : inner;
});

const link = rule("link", ($) =>
  $.choose<Chain["rest"][number]>([
    {
      ALT: () => {
        const typed = $.sub(operator);
        return { operator: typed === "*" ? "x" : typed, operand: $.sub(signedOperand) };
      },
    },
    {
      ALT: () => {
        $.take("/");
        const divisor = $.sub(signedOperand);
        const down = $.after("rounded", () => $.sub(rounding)) === "down";
        return { operator: down ? "/down" : "/", operand: divisor };
      },
    },
  ]),
);

export const chain: Rule<Chain> = rule("chain", ($): Chain => {
  const first = $.sub(signedOperand);
  const rest: Chain["rest"] = [];
  $.repeat(() => rest.push($.sub(link)));
  return { kind: "chain", first, rest };
});

/** A whole number, or a formula in brackets. */
export const amount = rule("amount", ($) =>
  $.choose<Operand>([
    { ALT: () => $.number() },
    {
      ALT: () => {
        $.take("[");
        const inner = $.sub(chain);
        $.take("]");
        return inner;
      },
    },
  ]),
);

/** `+2`, `-[heroes]` */
export const change = rule("change", ($): Operand => {
  const negative = $.sub(sign) === "-";
  const inner = $.sub(amount);
  return negative ? { kind: "negative", operand: inner } : inner;
});

/** A change whose `+` may be left out. */
export const looseChange = rule("loose change", ($) =>
  $.choose([{ ALT: () => $.sub(change) }, { ALT: () => $.sub(amount) }]),
);
