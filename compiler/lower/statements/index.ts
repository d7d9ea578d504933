import { LIMITS } from "../../../diagnostics/limits.ts";
import type { StatementSyntax } from "../../../grammar/forms/statements.ts";
import type { Line } from "../../../grammar/tree.ts";
import { hasDice } from "../../../ir/formula.ts";
import type { Block, Statement } from "../../../ir/statement.ts";
import type { Context } from "../../context.ts";
import { titleOf } from "../../title.ts";
import { lowerTitle } from "../../prose/title.ts";
import { checkLeaves, needCombat, type Scope, withHero } from "../../scope.ts";
import { lowerBlock } from "../block.ts";
import { lowerChallenge } from "./challenge.ts";
import { lowerCombat } from "./combat.ts";
import { lowerCondition } from "../condition.ts";
import { lowerEffect, lowerGroup, lowerHandOver, lowerHeroes } from "./effect.ts";
import { lowerCount } from "../count.ts";
import { checkNarratorFate } from "../fit.ts";
import { lowerRolled } from "../formula.ts";
import { lowerShow } from "../handout.ts";
import { lowerPlay } from "../parameters.ts";
import { isUnknownVariable, lowerDraw, lowerSetVariable, valueNameOf } from "../variable.ts";
import { lowerChoice } from "./choice.ts";
import { lowerConversation } from "./conversation.ts";
import { lowerShop } from "./shop.ts";
import { lowerOnly, lowerPickSeveral } from "./split.ts";
import { lowerTable } from "./table.ts";

/** What does the job of a scene's own line further in. */
const INSTEAD = {
  picture: "`show` a handout with the picture here",
  icon: "under the hero, card or opponent that it is for",
  at: "`reveal` the place here",
};

function lowerRepeated(context: Context, scope: Scope, line: Line): Block {
  if (line.children.length === 0)
    context.reportStructure("missing-part", line, "`repeat`", "lines under it", "play walk");
  return lowerBlock(context, scope, line);
}

/** The IR of a statement. Null for a line in the wrong place, which is reported. */
export function lowerStatement(
  context: Context,
  scope: Scope,
  line: Line,
  syntax: Exclude<StatementSyntax, { kind: "else" | "says" }>,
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
      const flag = context.flag(syntax.flag, syntax.value ? "definition" : "reference");
      return { kind: "flag", flag, value: syntax.value };
    }
    case "set-to": {
      const { name, value } = syntax;
      if (context.isA("variable", name) || isUnknownVariable(context, name, value))
        return lowerSetVariable(context, line, name, valueNameOf(name, value));
      const counter = context.refer("counter", name);
      return {
        kind: "counter",
        counter,
        change: "set",
        amount: lowerRolled(context, scope, value),
      };
    }
    case "draw":
      return lowerDraw(context, line, syntax.variable, syntax.except);
    case "counter":
      return {
        kind: "counter",
        counter: context.refer("counter", syntax.counter),
        change: syntax.change,
        amount: lowerRolled(context, scope, syntax.amount),
      };
    case "party-gold": {
      const amount = lowerRolled(context, scope, syntax.amount);
      return {
        kind: "effect",
        who: { kind: "party" },
        effect: { kind: syntax.change, stat: "gold", amount },
      };
    }
    case "pick-several":
      return lowerPickSeveral(context, scope, line, syntax);
    case "only":
      return lowerOnly(context, scope, line, syntax);
    case "if": {
      const condition = lowerCondition(context, scope, syntax.condition);
      const branch = context.at({ condition, body: lowerBlock(context, scope, line) }, line);
      return { kind: "if", branches: [branch], otherwise: [] };
    }
    case "repeat": {
      const times = lowerRolled(context, scope, syntax.times);
      if (typeof times === "number")
        context.inRange(times, 0, LIMITS.repeats, "The number of times", line);
      const inner = hasDice(times) ? { ...scope, rolled: true } : scope;
      return { kind: "repeat", times, body: lowerRepeated(context, inner, line) };
    }
    case "repeat-until":
      return {
        kind: "repeat-until",
        condition: syntax.condition && lowerCondition(context, scope, syntax.condition),
        body: lowerRepeated(context, scope, line),
      };
    case "for-each":
      return {
        kind: "for-each",
        of: lowerHeroes(context, scope, syntax.group),
        body: lowerBlock(context, withHero(scope), line),
      };
    case "pick": {
      const of = lowerGroup(context, scope, syntax.group);
      const inner = of.kind === "heroes" ? withHero(scope) : { ...scope, opponent: true };
      return {
        kind: "pick",
        of,
        ...(syntax.random && { random: true }),
        body: lowerBlock(context, inner, line),
      };
    }
    case "go-to":
      checkLeaves(context, scope, syntax.scene ? "`go to`" : "`go back`", line);
      return { kind: "go-to", scene: syntax.scene && context.refer("scene", syntax.scene) };
    case "play":
      return lowerPlay(context, scope, line, syntax);
    case "end":
      checkLeaves(context, scope, "A second `end`", line);
      return {
        kind: "end",
        result: syntax.result,
        ...lowerTitle(
          context,
          { ...scope, rolled: false },
          line,
          titleOf({ name: { value: syntax.result }, title: syntax.title }),
        ),
        body: lowerBlock(context, { ...scope, ended: true, rolled: false }, line),
      };
    case "end-combat":
      needCombat(context, scope, "`end combat`", line);
      return { kind: "end-combat" };
    case "fight": {
      needCombat(context, scope, "`fight`", line);
      const amount = lowerRolled(context, scope, syntax.amount);
      if (typeof amount === "number")
        context.inRange(amount, 0, LIMITS.opponents, "The number of opponents", line);
      return { kind: "fight", opponent: context.refer("opponent", syntax.opponent), amount };
    }
    case "narrator-action": {
      const { heading, clauses } = syntax;
      context.clausesOnce(clauses);
      if (clauses.worth !== undefined) checkNarratorFate(context);
      return {
        kind: "narrator-action",
        id: context.defineLocal("narrator-action", heading.name, heading.title, scope.taken),
        ...lowerTitle(context, scope, line, titleOf(heading)),
        worth: lowerCount(
          context,
          clauses.worth ?? Number(context.rules.narratorFate),
          "An action's worth",
        ),
        body: lowerBlock(context, scope, line),
      };
    }
    case "show":
      return lowerShow(context, scope, line, syntax.handout);
    case "reveal":
      return { kind: "reveal", place: context.refer("place", syntax.place) };
    case "picture":
    case "icon":
    case "at":
      context.reportStructure(
        "out-of-order",
        line,
        `\`${syntax.kind}\``,
        `directly under the \`scene\`, or ${INSTEAD[syntax.kind]}`,
      );
      return null;
    case "party-down":
      context.reportStructure(
        "out-of-order",
        line,
        "`on party down`",
        "first in a scene, interlude, combat or `only`, or under `adventure`, and only once",
      );
      lowerBlock(context, scope, line);
      return null;
  }
}
