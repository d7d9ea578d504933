import type { SyntaxOf } from "../../../grammar/forms/index.ts";
import type { Line } from "../../../grammar/tree.ts";
import type { Ask, Block, ConditionalBlock, Statement } from "../../../ir/statement.ts";
import type { Context } from "../../context.ts";
import { titleOf } from "../../title.ts";
import { lowerFixedTitle, lowerTitle } from "../../prose/title.ts";
import type { Scope } from "../../scope.ts";
import { lowerBlock, lowerLines } from "../block.ts";
import { linesOf } from "../lines.ts";
import { lowerCondition, lowerIf, lowerNeeds } from "../condition.ts";

export function lowerConversation(
  context: Context,
  scope: Scope,
  parent: Line,
  { heading }: SyntaxOf<"conversation">,
): Statement {
  const id = context.defineLocal("conversation", heading.name, heading.title, scope.taken);
  const isPart = ({ syntax }: Line): boolean =>
    ["ask", "ending", "closing"].includes(syntax?.kind ?? "");
  const firstPart = parent.children.find((line) => isPart(line) && line.syntax?.kind !== "ending");
  const others = parent.children.filter((line) => !isPart(line));
  const late = firstPart && others.find(({ line }) => line > firstPart.line);
  if (late)
    context.reportStructure(
      "out-of-order",
      late,
      "This line",
      "before the first `ask`, or indent it under an `ask` or `closing`",
    );
  const opening = lowerLines(context, scope, others);
  const asks: Ask[] = [];
  const endings: ConditionalBlock[] = [];
  const seen = new Set<string>();
  let closing: Block = [];
  for (const [line, syntax] of linesOf(context, parent)) {
    if (syntax.kind === "ask") {
      const titled = lowerTitle(context, scope, line, syntax.title);
      const needs = lowerNeeds(context, scope, syntax.clauses);
      const condition = lowerIf(context, scope, syntax.clauses);
      const body = lowerBlock(context, scope, line);
      const { once, everyTime } = syntax.clauses;
      if (once && everyTime) context.report("said-twice", line, "How often this is asked");
      const often = { ...(once && { once }), ...(everyTime && { everyTime }) };
      asks.push(context.at({ ...titled, ...often, ...needs, condition, body }, line));
    } else if (syntax.kind === "ending") {
      const condition = lowerCondition(context, scope, syntax.condition);
      endings.push(context.at({ condition, body: lowerBlock(context, scope, line) }, line));
    } else if (syntax.kind === "closing") {
      context.once(seen, "closing", line);
      closing = lowerBlock(context, scope, line);
    }
  }
  const title = lowerFixedTitle(context, parent, titleOf(heading));
  return {
    kind: "conversation",
    id,
    title,
    opening,
    asks,
    ...(endings.length > 0 && { endings }),
    closing,
  };
}
