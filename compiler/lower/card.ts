import type { Span } from "../../diagnostics/diagnostic.ts";
import type { Syntax, SyntaxOf } from "../../grammar/forms/index.ts";
import type { Line } from "../../grammar/tree.ts";
import { MAX_VALUE } from "../../ir/arithmetic.ts";
import type { Card, CardLine, CardLineOf, Moment } from "../../ir/card.ts";
import type { Effect } from "../../ir/effect.ts";
import { isPool } from "../../ir/rules.ts";
import type { Block, Statement } from "../../ir/statement.ts";
import type { Context } from "../context.ts";
import { titleOf } from "../title.ts";
import { lowerDescription } from "../prose/passage.ts";
import { lowerTitle } from "../prose/title.ts";
import { newScope, noNeeds, type Scope } from "../scope.ts";
import { lowerBlock } from "./block.ts";
import { linesOf } from "./lines.ts";
import { lowerIf, lowerTerms } from "./condition.ts";
import { lowerCount } from "./count.ts";
import { checkDeclared, reportMisfit } from "./fit.ts";
import { lowerBonus, lowerDamage, lowerFormula, lowerModifier } from "./formula.ts";
import { lowerIllustration } from "./illustration.ts";
import { lowerSkill } from "./skill.ts";

export function lowerOnHit(context: Context, scope: Scope, parent: Line): Block {
  const seen = new Set<string>();
  let block: Block = [];
  for (const [line, { kind }] of linesOf(context, parent)) {
    if (kind !== "on-hit") continue;
    context.once(seen, "on hit", line);
    block = lowerBlock(context, { ...scope, hero: true, opponent: true }, line);
  }
  return block;
}

function lowerWeapon(
  context: Context,
  scope: Scope,
  { skill, dice, clauses }: SyntaxOf<"special-attack">,
): Pick<CardLineOf<"attack">, "skill" | "dice" | "damage"> {
  const { roll, skills } = context.rules;
  const weapon =
    skill === null
      ? { dice: lowerFormula(context, scope, dice) }
      : { skill: lowerSkill(context, skill), dice: 0 };
  if (skill !== null)
    checkDeclared(context, "An attack with a skill", "Write `attack with 12 dice`");
  else if (!isPool(roll)) {
    const wayOut = `Name a skill, as in \`attack with ${skills[0]?.id}, damage 2d6\`.`;
    reportMisfit(context, "An attack with a number of dice", "the roll is no pool", wayOut);
  }
  if (clauses.damage === undefined) return weapon;
  if (skill === null) checkDeclared(context, "An attack's own damage", "Leave it out");
  return { ...weapon, damage: lowerDamage(context, clauses.damage) };
}

function lowerLine(
  context: Context,
  scope: Scope,
  line: Line,
  syntax: Syntax,
  cardTitle: string,
): CardLine | null {
  switch (syntax.kind) {
    case "dice":
    case "advantage":
      return {
        kind: "dice",
        ...lowerModifier(context, scope, syntax),
        scope: syntax.scope.map((each) => lowerSkill(context, each)),
        party: syntax.clauses.party ?? false,
        condition: lowerIf(context, scope, syntax.clauses),
      };
    case "boost":
      return {
        kind: "boost",
        ...lowerBonus(context, scope, syntax),
        scope: syntax.scope.map((each) => lowerSkill(context, each)),
        ...(syntax.clauses.party && { party: true }),
        ...lowerTerms(context, scope, syntax.clauses),
      };
    case "reroll":
      return {
        kind: "reroll",
        scope: syntax.scope.map((each) => lowerSkill(context, each)),
        ...(syntax.clauses.party && { party: true }),
        ...lowerTerms(context, scope, syntax.clauses),
      };
    case "guard":
      return { kind: "guard", ...lowerTerms(context, scope, syntax.clauses) };
    case "special-attack":
      return {
        kind: "attack",
        ...lowerWeapon(context, scope, syntax),
        area: syntax.clauses.area ?? false,
        ...lowerTerms(context, scope, syntax.clauses),
        onHit: lowerOnHit(context, scope, line),
      };
    case "hit-damage":
      checkDeclared(context, "A card's own damage", "Write `+1 damage dealt`");
      return { kind: "hit-damage", amount: lowerDamage(context, syntax.amount) };
    case "card-action":
      return {
        kind: "action",
        ...(syntax.title === null
          ? { title: cardTitle }
          : lowerTitle(context, scope, line, syntax.title)),
        ...lowerTerms(context, scope, syntax.clauses),
        body: lowerBlock(context, scope, line),
      };
    case "damage":
      return {
        kind: "damage",
        side: syntax.side,
        amount: lowerFormula(context, scope, syntax.amount),
        ...lowerTerms(context, scope, syntax.clauses),
      };
    case "rating":
      return {
        kind: "rating",
        rating: syntax.rating,
        amount: lowerFormula(context, scope, syntax.amount),
        condition: lowerIf(context, scope, syntax.clauses),
      };
    case "counts":
      return {
        kind: "counts",
        total: context.refer("total", syntax.total),
        amount: lowerCount(context, syntax.amount, "What a card counts"),
      };
    case "out-of-play":
      return { kind: "out-of-play" };
    case "hook":
      return { kind: "hook", moment: syntax.moment, body: lowerBlock(context, scope, line) };
    default:
      return null;
  }
}

/** What `out of play` does when its card is gained, and when it is lost. */
function fallingAndWaking(context: Context, line: Span): CardLine[] {
  const hook = (moment: Moment, effect: Effect): CardLine => {
    const statement = context.at<Statement>(
      { kind: "effect", who: { kind: "the-hero" }, effect },
      line,
    );
    return context.at(
      { kind: "hook", moment, implied: true, body: context.at([statement], line) },
      line,
    );
  };
  return [
    hook("gained", { kind: "lose", stat: "stamina", amount: MAX_VALUE }),
    hook("lost", { kind: "heal" }),
  ];
}

/** Whether a line works without naming its card to the players. */
const isUnseen = ({ kind }: CardLine): boolean => kind === "dice" || kind === "hook";

export function lowerCard(
  context: Context,
  parent: Line,
  { kind, heading }: SyntaxOf<Card["kind"]>,
): Card {
  const title = titleOf(heading);
  const prose = lowerDescription(context, parent, { hero: true, opponent: true });
  const base = newScope({ combat: "running" });
  const lines: CardLine[] = [];
  let secret: Line | null = null;
  for (const [line, syntax] of linesOf(context, parent)) {
    if (syntax.kind === "card-secret") secret = line;
    // Who `the hero` and `the opponent` are depends on the holder, which is checked later.
    const needs = noNeeds();
    const lowered = lowerLine(context, { ...base, needs }, line, syntax, title);
    if (lowered === null) continue;
    if ("price" in lowered && lowered.price?.party)
      context.reporter.report("party-price-on-card", line);
    lines.push(context.at(lowered, line));
    if (!context.inFaultyBlock) context.cardNeeds.set(lowered, needs);
  }
  const outOfPlay = lines.find((line) => line.kind === "out-of-play");
  const outAt = outOfPlay && context.spans.get(outOfPlay);
  if (outAt && kind !== "condition")
    context.reportStructure("out-of-order", outAt, "`out of play`", "under a `condition`");
  if (outAt) lines.unshift(...fallingAndWaking(context, outAt));
  if (secret && (kind !== "condition" || !lines.every(isUnseen)))
    context.report("secret-card-shows", secret, heading.name.image);
  return {
    id: heading.name.value,
    kind,
    title,
    prose,
    ...lowerIllustration(context, [parent]),
    lines,
    ...(secret && { secret: true }),
  };
}
