import type { SyntaxOf } from "../../grammar/forms/index.ts";
import type { Heading } from "../../grammar/phrases/terms.ts";
import { isProse, type Line } from "../../grammar/tree.ts";
import { isPool, skillsOf } from "../../ir/rules.ts";
import type { Attack, Companion, Hero, Opponent, Skills } from "../../ir/cast.ts";
import type { Context } from "../context.ts";
import { titleOf } from "../title.ts";
import { lowerDescription } from "../prose/passage.ts";
import { newScope, type Scope } from "../scope.ts";
import { linesOf } from "./lines.ts";
import { lowerOnHit } from "./card.ts";
import { lowerOutcomes } from "./statements/challenge.ts";
import { lowerRolled, lowerTarget } from "./formula.ts";
import { lowerIllustration } from "./illustration.ts";
import { lineageOf } from "./like.ts";
import { readSheet, type Sheet } from "./sheet.ts";
import { lowerSkill } from "./skill.ts";
import { hasDice } from "../../ir/formula.ts";

const DEFAULTS = { stamina: 5, fate: 5, skill: 10 };

function countOf({ amounts }: Sheet, name: string, otherwise: number): number {
  const value = amounts.get(name);
  return typeof value === "number" ? value : otherwise;
}

const openSkill = ({ rules }: Context): number => (isPool(rules.roll) ? DEFAULTS.skill : 0);

function lowerSkills(context: Context, sheet: Sheet): Skills {
  const rest = countOf(sheet, "skills", openSkill(context));
  return Object.fromEntries(
    skillsOf(context.rules).map((skill) => [skill, countOf(sheet, skill, rest)]),
  );
}

function describe(
  context: Context,
  lineage: readonly Line[],
  heading: Heading,
  known: Partial<Scope>,
): Pick<Hero, "id" | "title" | "prose" | "picture" | "icon"> {
  const described = lineage.find(({ children }) => children.some(isProse));
  return {
    id: heading.name.value,
    title: titleOf(heading),
    prose: described ? lowerDescription(context, described, known) : [],
    ...lowerIllustration(context, lineage),
  };
}

export function lowerHero(context: Context, line: Line, { heading, like }: SyntaxOf<"hero">): Hero {
  const lineage = lineageOf(context, line);
  const sheet = readSheet(context, lineage, "hero");
  const { amounts } = sheet;
  const unnamed = amounts.has("skills")
    ? []
    : skillsOf(context.rules).filter((skill) => !amounts.has(skill));
  if (unnamed.length > 0 && !like && !context.areRulesFaulty)
    context.reportStructure("missing-skills", line, unnamed, openSkill(context));
  const damage = amounts.get("damage");
  return {
    ...describe(context, lineage, heading, { hero: true }),
    stamina: countOf(sheet, "stamina", DEFAULTS.stamina),
    fate: countOf(sheet, "fate", context.rules.fate ? DEFAULTS.fate : 0),
    gold: countOf(sheet, "gold", 0),
    xp: countOf(sheet, "xp", 0),
    skills: lowerSkills(context, sheet),
    ...(damage !== undefined && { damage }),
    cards: sheet.cards,
  };
}

export function lowerCompanion(context: Context, line: Line, heading: Heading): Companion {
  const lineage = lineageOf(context, line);
  const sheet = readSheet(context, lineage, "companion");
  const stamina = sheet.amounts.get("stamina") ?? DEFAULTS.stamina;
  return {
    ...describe(context, lineage, heading, {}),
    stamina,
    skills: lowerSkills(context, sheet),
  };
}

function lowerAttack(
  context: Context,
  scope: Scope,
  parent: Line,
  syntax: SyntaxOf<"attack">,
): Attack {
  context.clausesOnce(syntax.clauses);
  const skill = lowerSkill(context, syntax.skill);
  const target = lowerTarget(context, scope, syntax.target);
  const damage = lowerRolled(context, scope, syntax.clauses.damage ?? 1);
  const defences: Attack["defences"] = [];
  const seen = new Set<string>([skill]);
  for (const [line, other] of linesOf(context, parent)) {
    if (other.kind !== "defence") continue;
    const otherSkill = lowerSkill(context, other.skill);
    context.once(seen, otherSkill, line);
    const defence = {
      skill: otherSkill,
      target: lowerTarget(context, scope, other.target),
      outcomes: lowerOutcomes(context, scope, line),
    };
    defences.push(context.at(defence, line));
  }
  const onHit = lowerOnHit(context, { ...scope, rolled: hasDice(damage) }, parent);
  return {
    title: syntax.clauses.title ?? null,
    target,
    skill,
    damage,
    defences,
    onHit,
  };
}

export function lowerOpponent(
  context: Context,
  parent: Line,
  { heading, like }: SyntaxOf<"opponent">,
): Opponent {
  const lineage = lineageOf(context, parent);
  const sheet = readSheet(context, lineage, "opponent");
  const { amounts, cards } = sheet;
  const { targets = { kind: "evenly" }, horde = false, ...immunities } = sheet.manners;
  const stamina = amounts.get("stamina");
  // With `like`, what is missing is reported where the lineage starts.
  if (!like && !amounts.has("defence")) {
    context.reportStructure("missing-part", parent, "opponent", "Defense", "defense 2, stamina 3");
  } else if (!like && !horde && stamina === undefined) {
    context.reportStructure("missing-part", parent, "opponent", "Stamina", "stamina 3");
  } else if (horde && (stamina ?? 1) !== 1) {
    context.reportStructure(
      "out-of-range",
      parent,
      "The Stamina of a horde",
      "1, which it is when left out",
    );
  }
  const scope = newScope({ hero: true, opponent: true, combat: "running" });
  const attacks: Attack[] = [];
  const armed = lineage.find(({ children }) =>
    children.some((line) => line.syntax?.kind === "attack"),
  );
  for (const [line, syntax] of linesOf(context, armed ?? parent)) {
    if (syntax.kind === "attack")
      attacks.push(context.at(lowerAttack(context, scope, line, syntax), line));
  }
  return {
    ...describe(context, lineage, heading, { opponent: true }),
    attacks,
    defense: amounts.get("defence") ?? 1,
    stamina: stamina ?? 1,
    targets,
    horde,
    ...immunities,
    cards,
    ap: countOf(sheet, "ap", 0),
  };
}
