import type { SyntaxOf } from "../../../grammar/forms/index.ts";
import type { Line } from "../../../grammar/tree.ts";
import type { Option, Statement } from "../../../ir/statement.ts";
import type { Context } from "../../context.ts";
import { lowerTitle } from "../../prose/title.ts";
import { type Scope, withPayer } from "../../scope.ts";
import { lowerBlock } from "../block.ts";
import { linesOf } from "../lines.ts";
import { lowerIf, lowerNeeds, lowerWisdom } from "../condition.ts";
import { lowerPrice } from "../formula.ts";

export function lowerChoice(
  context: Context,
  scope: Scope,
  parent: Line,
  { title, secret }: SyntaxOf<"choice">,
): Statement {
  const titled = lowerTitle(context, scope, parent, title);
  const options: Option[] = [];
  for (const [line, syntax] of linesOf(context, parent)) {
    if (syntax.kind !== "option") continue;
    const { clauses } = syntax;
    const inner = withPayer(scope, clauses);
    const option = {
      ...lowerTitle(context, scope, line, syntax.title),
      once: clauses.once ?? false,
      ...lowerWisdom(context, scope, clauses),
      ...lowerNeeds(context, inner, clauses),
      price: lowerPrice(context, inner, clauses),
      condition: lowerIf(context, inner, clauses),
      body: lowerBlock(context, inner, line),
    };
    options.push(context.at(option, line));
  }
  if (options.length === 0)
    context.reportStructure("missing-part", parent, "choice", "option under it", 'option "Knock"');
  return { kind: "choice", ...titled, secret, options };
}
