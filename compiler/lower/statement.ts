import { LIMITS } from "../../diagnostics/limits.ts";
import type { Syntax } from "../../grammar/forms/index.ts";
import type { Line } from "../../grammar/tree.ts";
import type { Statement } from "../../ir/statement.ts";
import { type Context, titleOf } from "../context.ts";
import { leadOn, needCombat, type Scope, withHero } from "../scope.ts";
import { lowerBlock } from "./block.ts";
import { lowerChallenge } from "./challenge.ts";
import { lowerCombat } from "./combat.ts";
import { lowerCondition } from "./condition.ts";
import { lowerEffect, lowerGroup, lowerHandOver, lowerHeroes } from "./effect.ts";
import { lowerFormula } from "./formula.ts";
import { lowerChoice, lowerConversation, lowerShop } from "./menus.ts";
import { lowerTable } from "./table.ts";

/** Null for a line that is no statement, which has been reported. */
export function lowerStatement(
  context: Context,
  scope: Scope,
  line: Line,
  syntax: Syntax,
): Statement | null {
  switch (syntax.kind) {
    case "effect":
      return lowerEffect(context, scope, line, syntax);
    case "hand-over":
      return lowerHandOver(context, scope, syntax);
    case "challenge":
      return lowerChallenge(context, scope, line, syntax);
    case "choice":
      return lowerChoice(context, scope, line, syntax);
    case "conversation":
      return lowerConversation(context, scope, line, syntax);
    case "shop":
      return lowerShop(context, scope, line, syntax);
    case "combat":
      return lowerCombat(context, scope, line, syntax);
    case "table":
      return lowerTable(context, scope, line, syntax);
    case "flag": {
      const flag = context.names.define(
        "flag",
        syntax.name,
        syntax.value ? "definition" : "reference",
      );
      return { kind: "flag", flag, value: syntax.value };
    }
    case "count":
      return {
        kind: "counter",
        counter: context.refer("counter", syntax.name),
        change: syntax.change,
        amount: lowerFormula(context, scope, syntax.amount),
      };
    case "if": {
      const condition = lowerCondition(context, scope, syntax.condition);
      const branch = context.at({ condition, body: lowerBlock(context, scope, line) }, line);
      return { kind: "if", branches: [branch], otherwise: [] };
    }
    case "for-each":
      return {
        kind: "for-each",
        of: lowerHeroes(context, scope, syntax.group),
        body: lowerBlock(context, withHero(scope), line),
      };
    case "pick": {
      const of = lowerGroup(context, scope, syntax.group);
      const inner = of.kind === "heroes" ? withHero(scope) : { ...scope, opponent: true };
      return { kind: "pick", of, body: lowerBlock(context, inner, line) };
    }
    case "go-to":
      leadOn(context, scope, "`go to`", line);
      return { kind: "go-to", scene: context.refer("scene", syntax.name) };
    case "play": {
      const interlude = context.refer("interlude", syntax.name);
      if (!context.shaky) context.plays.push({ interlude, scope, line });
      return { kind: "play", interlude };
    }
    case "end":
      leadOn(context, scope, "A second `end`", line);
      return {
        kind: "end",
        result: syntax.result,
        title: titleOf({ name: { value: syntax.result }, title: syntax.title }),
        body: lowerBlock(context, { ...scope, ended: true }, line),
      };
    case "end-combat":
      needCombat(context, scope, "`end combat`", line);
      return { kind: "end-combat" };
    case "fight": {
      needCombat(context, scope, "`fight`", line);
      const amount = lowerFormula(context, scope, syntax.amount);
      if (typeof amount === "number")
        context.within(amount, 0, LIMITS.opponents, "The number of opponents", line);
      return { kind: "fight", opponent: context.refer("opponent", syntax.name), amount };
    }
    case "narrator-action": {
      const { heading, clauses } = syntax;
      context.clausesOnce(clauses);
      return {
        kind: "narrator-action",
        id: context.defineLocal("narrator-action", heading.name, heading.title, scope.taken),
        title: titleOf(heading),
        worth: clauses.worth ?? 1,
        body: lowerBlock(context, scope, line),
      };
    }
    case "party-down":
      context.reportShape(
        "out-of-order",
        line,
        "`on party down`",
        "first in a scene, interlude or combat, or under `adventure`, and only once",
      );
      lowerBlock(context, scope, line);
      return null;
    default:
      return null;
  }
}
