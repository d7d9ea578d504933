import type { SyntaxOf } from "../../../grammar/forms/index.ts";
import type { Line } from "../../../grammar/tree.ts";
import type { Ask, Block, ConditionalBlock, Statement } from "../../../ir/statement.ts";
import type { Context } from "../../context.ts";
import { titleOf } from "../../title.ts";
import { lowerFixedTitle, lowerTitle } from "../../prose/title.ts";
import { type Scope, withPayer } from "../../scope.ts";
import { lowerBlock, lowerLines } from "../block.ts";
import { linesOf } from "../lines.ts";
import { lowerCondition, lowerIf, lowerNeeds, lowerWisdom } from "../condition.ts";
import { lowerPrice } from "../formula.ts";

function lowerAsk(
  context: Context,
  scope: Scope,
  line: Line,
  { title, clauses }: SyntaxOf<"ask">,
): Ask {
  const { once } = clauses;
  if (once && clauses.everyTime) context.report("said-twice", line, "How often this is asked");
  const inner = withPayer(scope, clauses);
  const titled = lowerTitle(context, scope, line, title);
  const price = lowerPrice(context, inner, clauses);
  // What is paid for is given in full.
  const everyTime = clauses.everyTime ?? (price !== null && !once);
  return {
    ...titled,
    ...(once && { once }),
    ...(everyTime && { everyTime }),
    ...lowerWisdom(context, scope, clauses),
    ...lowerNeeds(context, inner, clauses),
    ...(price && { price }),
    condition: lowerIf(context, inner, clauses),
    body: lowerBlock(context, inner, line),
  };
}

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
      asks.push(context.at(lowerAsk(context, scope, line, syntax), line));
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
