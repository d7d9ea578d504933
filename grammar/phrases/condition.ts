import { AS_A_NAME, type LineParser, oneOf, type Rule, rule } from "../parser.ts";
import type { Token } from "../token.ts";
import { type Chain, chain } from "./formula.ts";
import { joined } from "./terms.ts";

type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";

type Bare =
  | { kind: "and" | "or"; operands: Test[] }
  | { kind: "not"; operand: Test }
  | { kind: "compare"; operator: Comparison; left: Chain; right: Chain }
  // The holder is `hero`, `opponent` or, after `any`, a kind of opponent.
  | { kind: "has"; which: "the" | "any" | "every"; holder: Token; card: Token }
  | { kind: "flag" | "defeated" | "any-defeated" | "here" | "against"; name: Token }
  | { kind: "same-target" };

/** A condition as typed. */
export type Test = Bare & { first: Token; last: Token };

const comparison = oneOf("=", "!=", "<", "<=", ">", ">=");
const holder = oneOf("hero", "opponent");

/** A word such as `any` is a flag unless more of its phrase follows. */
function goesOn($: LineParser): boolean {
  return $.sees(2, "NAME") && !$.sees(2, "and", "or", "defeated", "is");
}

function has($: LineParser, which: "the" | "any" | "every", who: Token): Bare {
  $.take("has");
  return { kind: "has", which, holder: who, card: $.take("NAME") };
}

const anyTest = rule("any test", ($): Bare => {
  $.take("any");
  const name = $.take("NAME");
  return $.choose<Bare>([
    { ALT: () => has($, "any", name) },
    {
      ALT: () => {
        $.maybe("is");
        $.take("defeated");
        return { kind: "any-defeated", name };
      },
    },
  ]);
});

const state = oneOf("here", "defeated");

const namedTest = rule("named test", ($): Bare => {
  const name = $.take("NAME");
  const kind = $.optional(() =>
    $.choose([
      { ALT: () => $.word("defeated") },
      {
        ALT: () => {
          $.take("is");
          return $.sub(state);
        },
      },
    ]),
  );
  return { kind: kind ?? "flag", name };
});

const bareTest = rule("test", ($) =>
  $.choose<Bare>([
    {
      ALT: () => {
        $.take("[");
        const left = $.sub(chain);
        const operator = $.sub(comparison);
        const right = $.sub(chain);
        $.take("]");
        return { kind: "compare", operator, left, right };
      },
    },
    {
      ALT: () => {
        $.take("(");
        const inner = $.sub(condition);
        $.take(")");
        return inner;
      },
    },
    {
      ALT: () => {
        $.take("not");
        return { kind: "not", operand: $.sub(test) };
      },
    },
    {
      GATE: () => goesOn($),
      ALT: () => {
        $.take("the");
        const who = $.peek(1);
        $.sub(holder);
        return has($, "the", who);
      },
    },
    {
      GATE: () => goesOn($),
      ALT: () => {
        $.take("every");
        return has($, "every", $.take("hero"));
      },
    },
    { GATE: () => goesOn($), ALT: () => $.sub(anyTest) },
    {
      GATE: () => goesOn($),
      ALT: () => {
        $.words("same", "target");
        return { kind: "same-target" };
      },
    },
    {
      GATE: () => goesOn($),
      ALT: () => {
        $.take("against");
        return { kind: "against", name: $.take("NAME") };
      },
    },
    { ...AS_A_NAME, ALT: () => $.sub(namedTest) },
  ]),
);

const test: Rule<Test> = rule("placed test", ($): Test => {
  const first = $.peek(1);
  return { ...$.sub(bareTest), first, last: $.peek(0) };
});

function junction(kind: "and" | "or", part: Rule<Test>): Rule<Test> {
  const parts = joined(part, kind);
  return rule(kind, ($): Test => {
    const first = $.peek(1);
    const operands = $.sub(parts);
    return (operands.length === 1 && operands[0]) || { kind, operands, first, last: $.peek(0) };
  });
}

export const condition: Rule<Test> = junction("or", junction("and", test));
