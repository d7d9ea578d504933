import { omit } from "es-toolkit";
import { nearWords } from "../../../diagnostics/spelling.ts";
import type { SyntaxOf } from "../../../grammar/forms/index.ts";
import type { Modifier } from "../../../grammar/phrases/roll.ts";
import type { Token } from "../../../grammar/token.ts";
import type { Line } from "../../../grammar/tree.ts";
import { wordsOfResult } from "../../../ir/rules.ts";
import type { Block, Outcome, Statement, StatementOf } from "../../../ir/statement.ts";
import type { Context } from "../../context.ts";
import { type Scope, withHero } from "../../scope.ts";
import { lowerBlock } from "../block.ts";
import { linesOf } from "../lines.ts";
import { lowerCondition } from "../condition.ts";
import { lowerCount } from "../count.ts";
import { checkAdvantage } from "../fit.ts";
import { lowerBonus, lowerModifier, lowerTarget } from "../formula.ts";
import { lowerSkill } from "../skill.ts";

const BLOCK_WORDS = ["success", "failure", "best", "worst"];

function lowerNamed(context: Context, name: Token): Omit<Outcome, "body"> | null {
  const { results } = context.rules;
  const named = results.find(({ id }) => id === name.value);
  if (named)
    return { ...omit(named, ["id", "title"]), result: context.names.mention("result", name) };
  const words = [...results.map(({ id }) => id), ...BLOCK_WORDS];
  const [guess = null] = nearWords(name.value, words);
  if (guess && BLOCK_WORDS.includes(guess))
    context.report("misspelt-word", name, name.image, guess);
  else if (!context.areRulesFaulty)
    context.report("unknown-result", name, name.image, guess, words);
  context.reporter.offerFix(guess);
  context.isUnresolved = context.inFaultyBlock = true;
  return null;
}

/** The blocks of the results under a line. */
export function lowerOutcomes(context: Context, scope: Scope, parent: Line): Outcome[] {
  const outcomes: Outcome[] = [];
  const seen = new Set<string>();
  for (const [line, syntax] of linesOf(context, parent)) {
    if (syntax.kind !== "outcome" && syntax.kind !== "named-result") continue;
    const range: Omit<Outcome, "body"> | null =
      syntax.kind === "outcome"
        ? { success: syntax.success, margin: lowerCount(context, syntax.margin ?? 0, "A margin") }
        : lowerNamed(context, syntax.name);
    if (range) context.once(seen, wordsOfResult(context.rules, range), line);
    const body = lowerBlock(context, { ...scope, score: true }, line);
    if (range) outcomes.push(context.at({ ...range, body }, line));
  }
  return outcomes;
}

/** What follows a challenge's `with`. */
function lowerModifiers(
  context: Context,
  scope: Scope,
  line: Line,
  modifiers: readonly Modifier[],
): Pick<StatementOf<"challenge">, "dice" | "bonus" | "advantage"> {
  const found: ReturnType<typeof lowerModifiers> = { dice: 0 };
  const seen = new Set<string>();
  for (const modifier of modifiers) {
    if (modifier.kind === "advantage") {
      context.once(seen, "advantage", line);
      checkAdvantage(context);
      found.advantage = modifier.advantage;
    } else {
      context.once(seen, modifier.dice ? "dice" : "with +", line);
      found[modifier.dice ? "dice" : "bonus"] = lowerBonus(context, scope, modifier).amount;
    }
  }
  return found;
}

/** The lines under a challenge that change its roll if a condition holds. */
function lowerConditional(
  context: Context,
  scope: Scope,
  parent: Line,
): Pick<StatementOf<"challenge">, "modifiers"> {
  const found: ReturnType<typeof lowerConditional> = {};
  for (const [line, syntax] of linesOf(context, parent)) {
    if (syntax.kind !== "modifier") continue;
    const modifier = lowerModifier(context, scope, syntax.modifier);
    const condition = lowerCondition(context, scope, syntax.condition);
    (found.modifiers ??= []).push(context.at({ ...modifier, condition }, line));
  }
  return found;
}

export function lowerChallenge(
  context: Context,
  scope: Scope,
  parent: Line,
  syntax: SyntaxOf<"challenge">,
): Statement {
  const by = syntax.by ?? "hero";
  const skills = syntax.skills.map((skill) => lowerSkill(context, skill));
  const target = lowerTarget(context, scope, syntax.target);
  const modifiers = lowerModifiers(context, scope, parent, syntax.modifiers ?? []);
  const conditional = lowerConditional(context, withHero(scope), parent);
  const outcomes = lowerOutcomes(context, by === "joint" ? scope : withHero(scope), parent);
  const extremes: { best: Block; worst: Block } = { best: [], worst: [] };
  const seen = new Set<string>();
  for (const [line, { kind }] of linesOf(context, parent)) {
    if (kind !== "best" && kind !== "worst") continue;
    if (by === "each" || by === "joint") context.once(seen, kind, line);
    else
      context.reportStructure(
        "out-of-order",
        line,
        `\`${kind}\``,
        "under `challenge each` or `challenge joint`, where several heroes roll",
      );
    extremes[kind] = lowerBlock(context, { ...scope, hero: true, score: true }, line);
  }
  return {
    kind: "challenge",
    by,
    skills: [...new Set(skills)],
    target,
    ...modifiers,
    ...conditional,
    outcomes,
    ...extremes,
    ...(syntax.secret && { secret: true }),
  };
}
