import {
  choice,
  fixed,
  list,
  type Located,
  node,
  oneOf,
  optional,
  type Pattern,
  rule,
  type Sees,
  sequence,
  token,
  word,
} from "../notation.ts";
import type { Token } from "../token.ts";
import { type Chain, chain } from "./formula.ts";
import { name } from "./terms.ts";

const comparison = oneOf("=", "!=", "<", "<=", ">", ">=");

export type ConditionSyntax = Located &
  (
    | { kind: "and" | "or"; operands: ConditionSyntax[] }
    | { kind: "not"; operand: ConditionSyntax }
    | { kind: "compare"; operator: typeof comparison.value; left: Chain; right: Chain }
    // The holder is `hero`, `opponent` or, after `any`, a kind of opponent.
    | { kind: "has"; which: "the" | "any" | "every"; holder: Token; card: Token }
    | {
        kind: "flag" | "defeated" | "any-defeated" | "against" | "visited" | "came-from";
        name: Token;
      }
    // `miller is here`, `wolf is defeated`, `culprit is moss`
    | { kind: "is"; name: Token; value: Token }
    | { kind: "same-target" }
  );

/** A word such as `any` is a flag unless more of its phrase follows. */
const goesOn = (sees: Sees): boolean => sees(2, "NAME") && !sees(2, "and", "or", "defeated", "is");

const hasCard = sequence("has", name("CARD"));

const aboutAny = sequence("any", {
  holder: name("WHO"),
  card: choice(hasCard, fixed(null, "is? defeated")),
}).map(({ holder, card }) =>
  card ? { kind: "has", which: "any", holder, card } : { kind: "any-defeated", name: holder },
);

const aboutName = sequence({
  name: name("NAME"),
  state: optional(
    choice(
      fixed("defeated", "defeated"),
      sequence("is", choice(token("here"), token("defeated"), name("VALUE-ID"))),
    ),
  ),
}).map(({ name, state }) =>
  state === null || state === "defeated"
    ? { kind: state ?? "flag", name }
    : { kind: "is", name, value: state },
);

/** In `needs visited if met`, `visited` is a flag. */
const endsAtClause = (sees: Sees): boolean =>
  sees(2, "if", "needs") && sees(3, "NAME", "[", "(") && !sees(3, "and", "or");

/** In `needs came from turn 2`, `came` is a flag. */
const seesCameFrom = (sees: Sees): boolean =>
  sees(2, "from") &&
  !(sees(3, "turn") && sees(4, "NUMBER", "[", "NAME") && !sees(4, "and", "or", "if", "needs"));

const simple: Pattern<ConditionSyntax> = rule("SIMPLE-CONDITION", () =>
  choice(
    node("compare", ["[", { left: chain, operator: comparison, right: chain }, "]"]),
    sequence("(", condition, ")"),
    node("not", ["not", { operand: simple }]),
    node("has", [
      { which: word("the"), holder: choice(token("hero"), token("opponent")), card: hasCard },
    ]).onlyIf(goesOn),
    node("has", [{ which: word("every"), holder: token("hero"), card: hasCard }]).onlyIf(goesOn),
    aboutAny.onlyIf(goesOn),
    node("same-target", ["same target"]).onlyIf(goesOn),
    node("against", ["against", { name: name("OPPONENT") }]).onlyIf(goesOn),
    node("visited", ["visited", { name: name("SCENE") }]).onlyIf(
      (sees) => goesOn(sees) && !endsAtClause(sees),
    ),
    node("came-from", ["came from", { name: name("SCENE") }]).onlyIf(seesCameFrom),
    aboutName,
  ).located(),
);

function joinedBy(kind: "and" | "or", part: Pattern<ConditionSyntax>): Pattern<ConditionSyntax> {
  return list(part, kind).map(
    (operands, first, last) =>
      (operands.length === 1 && operands[0]) || { kind, operands, first, last },
  );
}

export const condition: Pattern<ConditionSyntax> = rule("CONDITION", () =>
  joinedBy("or", joinedBy("and", simple)),
).example("CONDITION");
