import { LIMITS } from "../../diagnostics/limits.ts";
import { terminalOfWord } from "../../grammar/lexer.ts";
import type { Clauses } from "../../grammar/phrases/clauses.ts";
import {
  BUILT_IN_VALUES,
  type Chain,
  type Operand,
  type Operator,
} from "../../grammar/phrases/formula.ts";
import { makeToken, type Token } from "../../grammar/token.ts";
import { diceTermsOf, type Formula, type Price } from "../../ir/formula.ts";
import { type Adds, stat } from "../../ir/terms.ts";
import type { Context } from "../context.ts";
import { AMOUNTS } from "../names.ts";
import { need, newScope, type Scope } from "../scope.ts";
import { lowerDice } from "./dice.ts";
import { checkAdvantage, checkBonus, checkNarratorFate, checkStat, reportMisfit } from "./fit.ts";
import { reportHabit } from "./habit.ts";
import { lowerSkill } from "./skill.ts";

type Link = Chain["rest"][number];
type Leaf = Exclude<Formula, { left: Formula }>;

/** What may follow `number of` or `stamina of`. */
const COUNTED = ["opponent", "companion", "card"] as const;

const isDie = (id: string): boolean => terminalOfWord(id) === "DIE";

export function leavesOf(formula: Formula): Leaf[] {
  if (typeof formula === "number" || !("left" in formula)) return [formula];
  return [...leavesOf(formula.left), ...leavesOf(formula.right)];
}

function node(
  context: Context,
  formula: Exclude<Formula, number>,
  at: Token | null = null,
): Formula {
  const span = at ?? context.line;
  return span ? context.at(formula, span) : formula;
}

/** `noise-1` is a subtraction, unless something has that whole name. */
function splitSubtraction(context: Context, link: Link): Link[] {
  const { operator, operand } = link;
  if (typeof operand === "number") return [link];
  if (operand.kind === "negative") {
    const [first = link, ...rest] = splitSubtraction(context, {
      operator,
      operand: operand.operand,
    });
    return [{ operator, operand: { kind: "negative", operand: first.operand } }, ...rest];
  }
  if (!("name" in operand)) return [link];
  const { names, copy } = context;
  const known = (value: string): boolean =>
    operand.kind === "name"
      ? context.isAmount({ value }) || isDie(value) || value === "score"
      : COUNTED.some((kind) => names.has(kind, value)) || !!copy?.values.has(value);
  const tail: Link[] = [];
  let id = operand.name.value;
  while (!known(id)) {
    const [suffix, sign, digits] = /([-x])(\d{1,7})$/.exec(id) ?? [];
    if (suffix === undefined || Number(digits) > LIMITS.number || tail.length > 9) return [link];
    tail.unshift({ operator: sign as Operator, operand: Number(digits) });
    id = id.slice(0, -suffix.length);
  }
  if (tail[0]?.operator !== "-" && (context.isAmount({ value: id }) || !isDie(id))) return [link];
  const { name } = operand;
  const image = name.image.slice(0, id.length - name.value.length);
  return [
    { operator, operand: { ...operand, name: makeToken("NAME", image, id, name, name.column) } },
    ...tail,
  ];
}

function lowerChain(context: Context, scope: Scope, { first, rest }: Chain): Formula {
  if (rest.length === 0 && typeof first === "number") return first;
  const links = [{ operator: "+", operand: first } as const, ...rest].flatMap((link) =>
    splitSubtraction(context, link),
  );
  const terms: { kind: "+" | "-"; value: Formula }[] = [];
  for (const { operator, operand } of links) {
    const value = lowerRolled(context, scope, operand);
    const term = terms.at(-1);
    if (operator === "+" || operator === "-") terms.push({ kind: operator, value });
    else if (term) term.value = node(context, { kind: operator, left: term.value, right: value });
  }
  return terms
    .slice(1)
    .reduce(
      (left, { kind, value }) => node(context, { kind, left, right: value }),
      terms[0]?.value ?? 0,
    );
}

/** The formula that a parameter stands for, as if it were written at this use of it. */
function substitute(context: Context, scope: Scope, formula: Formula, use: Token): Formula {
  if (typeof formula === "number") return formula;
  if (!context.copies.allows(use.image.length, use)) return 1;
  if (formula.kind.startsWith("hero-"))
    need(context, scope, "hero", `The value of \`${use.image}\``, use);
  if (!("left" in formula)) return node(context, { ...formula }, use);
  const left = substitute(context, scope, formula.left, use);
  const right = substitute(context, scope, formula.right, use);
  return node(context, { kind: formula.kind, left, right }, use);
}

function lowerDiceTerm(context: Context, typed: Token): Formula {
  const dice = lowerDice(context, typed);
  return dice ? node(context, { kind: "dice", ...dice }, typed) : 1;
}

/** Whether an id means something in a formula. */
export function namesAmount({ names }: Context, id: string): boolean {
  const isBuiltIn = [...BUILT_IN_VALUES, ...stat.options].some((word) => word === id);
  return isBuiltIn || isDie(id) || AMOUNTS.some((kind) => names.has(kind, id));
}

/** A script's own name wins over dice. An unknown name is reported as one of the `expected` kind. */
function lowerName(
  context: Context,
  scope: Scope,
  typed: Token,
  expected: "counter" | "number",
): Formula {
  const argument = context.argument(typed) ?? { name: typed };
  if ("formula" in argument) return substitute(context, scope, argument.formula, typed);
  if ("words" in argument) {
    context.report("misplaced-words", typed, typed.image, "an amount");
    context.isUnresolved = context.inFaultyBlock = true;
    return 1;
  }
  const { name } = argument;
  const declaration = context.declarationOf("number", name.value);
  if (declaration) {
    const number = context.referPlainly("number", name);
    const values = context.numbers.of(declaration)?.values;
    return values ? node(context, { kind: "named", number, values: [...values] }, typed) : 1;
  }
  if (context.names.has("counter", name.value))
    return node(
      context,
      { kind: "counter", counter: context.referPlainly("counter", name) },
      typed,
    );
  if (context.names.has("total", name.value))
    return node(context, { kind: "total", total: context.referPlainly("total", name) }, typed);
  if (isDie(name.value)) return lowerDiceTerm(context, { ...typed, value: name.value });
  const value = BUILT_IN_VALUES.find((word) => word === name.value);
  if (value) return lowerRolled(context, scope, { kind: "built-in", value });
  if (name.value === "score") {
    if (!scope.score) context.reportStructure("score-outside-result", typed);
    context.readsScore = true;
    return node(context, { kind: "score" }, typed);
  }
  const own = stat.options.find((word) => word === name.value);
  if (own) return lowerRolled(context, scope, { kind: "stat", stat: own, at: typed });
  if (expected === "counter" || !reportHabit(context, name))
    context.referPlainly(expected, name, [...AMOUNTS, "parameter", "variable", "phrase"]);
  // The 1 is a guess, so what follows from it is not reported.
  context.inFaultyBlock ||= expected === "number";
  return 1;
}

/** A formula in a place where dice can be rolled. */
export function lowerRolled(context: Context, scope: Scope, operand: Operand): Formula {
  if (typeof operand === "number") return operand;
  switch (operand.kind) {
    case "chain":
      return lowerChain(context, scope, operand);
    case "negative": {
      const right = lowerRolled(context, scope, operand.operand);
      return typeof right === "number" ? 0 - right : node(context, { kind: "-", left: 0, right });
    }
    case "min":
    case "max": {
      const left = lowerChain(context, scope, operand.left);
      const right = lowerChain(context, scope, operand.right);
      return node(context, { kind: operand.kind, left, right });
    }
    case "built-in":
      if (operand.value === "narrator-fate") checkNarratorFate(context);
      return node(context, { kind: operand.value });
    case "stat":
      need(context, scope, "hero", `\`${operand.stat}\``, operand.at);
      return node(
        context,
        { kind: "hero-stat", stat: checkStat(context, operand.stat) },
        operand.at,
      );
    case "skill": {
      if (typeof operand.skill !== "string" && context.isA("total", operand.skill)) {
        const total = context.refer("total", operand.skill);
        need(context, scope, "hero", `\`${total} of the hero\``, operand.at);
        return node(context, { kind: "hero-total", total }, operand.at);
      }
      const skill = lowerSkill(context, operand.skill);
      need(context, scope, "hero", `\`${skill} of the hero\``, operand.at);
      return node(context, { kind: "hero-skill", skill }, operand.at);
    }
    case "dice":
      return lowerDiceTerm(context, operand.dice);
    case "name":
      return lowerName(context, scope, operand.name, "counter");
    case "word":
      return lowerName(context, scope, operand.name, "number");
    default: {
      const { kind, name } = operand;
      if (kind === "stamina-of" && context.isA("companion", name)) {
        const companion = context.refer("companion", name);
        return node(context, { kind: "companion-stamina", companion }, name);
      }
      if (kind === "number-of" && !context.isA("opponent", name) && context.isA("card", name))
        return node(context, { kind: "copies", card: context.refer("card", name) }, name);
      return node(context, { kind, opponent: context.refer("opponent", name) }, name);
    }
  }
}

export function lowerFormula(context: Context, scope: Scope, operand: Operand): Formula {
  const formula = lowerRolled(context, scope, operand);
  const [term] = diceTermsOf(formula);
  const span = term && context.spans.get(term);
  if (!span) return formula;
  context.report("misplaced-dice", span, `${term.dice > 1 ? term.dice : ""}d${term.sides}`);
  return 1;
}

export function lowerPrice(context: Context, scope: Scope, { price }: Clauses): Price | null {
  if (!price) return null;
  const { currency } = price;
  const amount = lowerFormula(context, scope, price.amount);
  return currency === "party-gold"
    ? { amount, currency: "gold", party: true }
    : { amount, currency: checkStat(context, currency) };
}

/** What a hero's hit does. */
export function lowerDamage(context: Context, operand: Operand): Formula {
  return lowerRolled(context, newScope({ hero: true, opponent: true, combat: "running" }), operand);
}

/** A roll's own target, or else that of the rules. */
export function lowerTarget(context: Context, scope: Scope, operand: Operand | null): Formula {
  const { line, rules, declaredRules, areRulesFaulty, inFaultyBlock } = context;
  if (operand !== null) {
    const target = lowerFormula(context, scope, operand);
    if (declaredRules && typeof target === "number" && target < 0) {
      const wayOut = `To make a challenge easier, write \`with +${-target}\`.`;
      reportMisfit(context, "A target below 0", "it would count as 0", wayOut);
    }
    return target;
  }
  if (rules.target === null && line && !areRulesFaulty && !inFaultyBlock)
    context.report("no-target", line, declaredRules !== null);
  return rules.target ?? 1;
}

/** `+2 dice`, or `+2`, which adds to the score. */
export function lowerBonus(
  context: Context,
  scope: Scope,
  syntax: { amount: Operand; dice: boolean },
): { adds?: "score"; amount: Formula } {
  const amount = lowerFormula(context, scope, syntax.amount);
  checkBonus(context, amount, syntax.dice);
  return syntax.dice ? { amount } : { adds: "score", amount };
}

/** A bonus, or advantage. */
export function lowerModifier(
  context: Context,
  scope: Scope,
  syntax: { amount: Operand; dice: boolean } | { advantage: number },
): { adds?: Adds; amount: Formula } {
  if ("amount" in syntax) return lowerBonus(context, scope, syntax);
  checkAdvantage(context);
  return { adds: "advantage", amount: syntax.advantage };
}
