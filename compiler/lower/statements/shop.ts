import type { SyntaxOf } from "../../../grammar/forms/index.ts";
import type { Line } from "../../../grammar/tree.ts";
import type { Statement, Ware } from "../../../ir/statement.ts";
import type { Context } from "../../context.ts";
import { lowerFixedTitle } from "../../prose/title.ts";
import { type Scope, withHero } from "../../scope.ts";
import { isText, lowerLines } from "../block.ts";
import { linesOf } from "../lines.ts";
import { lowerIf } from "../condition.ts";
import { lowerCount } from "../count.ts";
import { lowerPrice } from "../formula.ts";

export function lowerShop(
  context: Context,
  scope: Scope,
  parent: Line,
  { title }: SyntaxOf<"shop">,
): Statement {
  const text = lowerLines(context, scope, parent.children.filter(isText));
  const buyer = withHero(scope);
  const wares: Ware[] = [];
  for (const [line, syntax] of linesOf(context, parent)) {
    if (syntax.kind !== "sell" && syntax.kind !== "train") continue;
    const { clauses } = syntax;
    if (!clauses.price) context.report("missing-part", line, "line", "price", "for 10 gold");
    else if (syntax.kind === "train" && clauses.upTo === undefined) {
      context.report("missing-part", line, "line", "highest value", "up to 15");
    }
    const price = lowerPrice(context, buyer, clauses) ?? { amount: 0, currency: "gold" };
    const condition = lowerIf(context, buyer, clauses);
    const ware: Ware =
      syntax.kind === "sell"
        ? {
            kind: "sell",
            card: context.give(syntax.card, "hero"),
            ...(clauses.once && { once: true }),
            price,
            condition,
          }
        : {
            kind: "train",
            upTo: lowerCount(context, clauses.upTo ?? 0, "The highest value"),
            price,
            condition,
          };
    wares.push(context.at(ware, line));
  }
  if (wares.length === 0)
    context.reportStructure(
      "missing-part",
      parent,
      "shop",
      "wares under it",
      "sell rope for 5 gold",
    );
  return {
    kind: "shop",
    title: lowerFixedTitle(context, parent, title ?? "Shop"),
    opening: text.filter((node) => node.kind === "text"),
    wares,
  };
}
