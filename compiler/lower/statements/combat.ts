import type { SyntaxOf } from "../../../grammar/forms/index.ts";
import type { Token } from "../../../grammar/token.ts";
import type { Line } from "../../../grammar/tree.ts";
import type { SpecialAction, Statement, StatementOf } from "../../../ir/statement.ts";
import type { Context } from "../../context.ts";
import { titleOf } from "../../title.ts";
import { lowerFixedTitle, lowerTitle } from "../../prose/title.ts";
import { checkLeaves, type Scope, checkStartsCombat, withHero } from "../../scope.ts";
import { isText, lowerBlock, lowerLines, takePartyDown } from "../block.ts";
import { linesOf } from "../lines.ts";
import { lowerCondition, lowerNeeds, lowerTerms, lowerWisdom } from "../condition.ts";
import { lowerCount } from "../count.ts";

function lowerAction(
  context: Context,
  scope: Scope,
  line: Line,
  { heading, clauses }: SyntaxOf<"special-action">,
  taken: Map<string, Token>,
): SpecialAction {
  const id = context.defineLocal("action", heading.name, heading.title, taken);
  const titled = lowerTitle(context, scope, line, titleOf(heading));
  const fromTurn = lowerCount(context, clauses.fromTurn ?? 1, "The turn");
  const needs = lowerNeeds(context, scope, clauses);
  const terms = lowerTerms(context, scope, clauses);
  const start = line.children.findIndex((child) => !isText(child));
  const leading = start < 0 ? line.children : line.children.slice(0, start);
  return {
    id,
    ...titled,
    introduction: lowerLines(context, scope, leading).filter((node) => node.kind === "text"),
    untilSuccess: clauses.untilSuccess ?? false,
    fromTurn,
    ...lowerWisdom(context, scope, clauses),
    ...needs,
    ...terms,
    body: lowerLines(context, scope, line.children.slice(leading.length)),
  };
}

export function lowerCombat(
  context: Context,
  outer: Scope,
  parent: Line,
  { heading }: SyntaxOf<"combat">,
): Statement {
  checkStartsCombat(context, outer, "This line", parent);
  checkLeaves(context, outer, "A combat", parent);
  const { attackSkills, skills } = context.rules;
  if (attackSkills.length === 0 && !context.areRulesFaulty)
    context.report("no-attack-skill", parent, skills[0]?.id ?? "");
  const id = context.defineLocal("combat", heading.name, heading.title, outer.taken);
  const scope: Scope = { ...outer, combat: "running", rolled: false };
  const { partyDown, rest } = takePartyDown(context, scope, parent.children);
  const opening = lowerLines(context, scope, rest);
  const combat: StatementOf<"combat"> = {
    kind: "combat",
    id,
    title: lowerFixedTitle(context, parent, titleOf(heading)),
    partyDown,
    opening: [
      ...opening.filter(({ kind }) => kind !== "narrator-action"),
      ...opening.filter(({ kind }) => kind === "narrator-action"),
    ],
    actions: [],
    allies: [],
    events: [],
    phases: [],
    endings: [],
  };
  const taken = new Map<string, Token>();
  for (const [line, syntax] of linesOf(context, parent)) {
    if (syntax.kind === "special-action") {
      combat.actions.push(
        context.at(lowerAction(context, withHero(scope), line, syntax, taken), line),
      );
    } else if (syntax.kind === "ally") {
      const ally = context.defineLocal("ally", syntax.heading.name, syntax.heading.title, taken);
      const body = lowerBlock(context, scope, line);
      const title = lowerFixedTitle(context, line, titleOf(syntax.heading));
      combat.allies.push(context.at({ id: ally, title, body }, line));
    } else if (syntax.kind === "event") {
      const { at } = syntax;
      const turn = syntax.turn === null ? null : lowerCount(context, syntax.turn, "The turn");
      if (turn !== null) context.inRange(turn, 1, Infinity, "The turn", line);
      combat.events.push(context.at({ at, turn, body: lowerBlock(context, scope, line) }, line));
    } else if (syntax.kind === "phase") {
      const condition = lowerCondition(context, scope, syntax.condition);
      const phase = { condition, body: lowerBlock(context, scope, line) };
      combat.phases.push(
        context.at(syntax.everyTime ? { ...phase, everyTime: true } : phase, line),
      );
    } else if (syntax.kind === "ending") {
      const condition = lowerCondition(context, scope, syntax.condition);
      const body = lowerBlock(context, { ...outer, rolled: false }, line);
      combat.endings.push(context.at({ condition, body }, line));
    }
  }
  return combat;
}
