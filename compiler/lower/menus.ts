import type { SyntaxOf } from "../../grammar/forms/index.ts";
import { isProse, type Line } from "../../grammar/tree.ts";
import type { Ask, Block, Option, Statement, Ware } from "../../ir/statement.ts";
import { type Context, titleOf } from "../context.ts";
import { type Scope, withHero } from "../scope.ts";
import { linesOf, lowerBlock, lowerLines } from "./block.ts";
import { lowerIf } from "./condition.ts";
import { lowerPrice } from "./formula.ts";

export function lowerChoice(
  context: Context,
  scope: Scope,
  parent: Line,
  { title, secret }: SyntaxOf<"choice">,
): Statement {
  const options: Option[] = [];
  for (const [line, syntax] of linesOf(context, parent)) {
    if (syntax.kind !== "option") continue;
    const { clauses } = syntax;
    const inner = clauses.price ? withHero(scope) : scope;
    const option = {
      title: syntax.title,
      once: clauses.once ?? false,
      ...(clauses.unwise && { unwise: true }),
      price: lowerPrice(context, inner, clauses),
      condition: lowerIf(context, inner, clauses),
      body: lowerBlock(context, inner, line),
    };
    options.push(context.at(option, line));
  }
  if (options.length === 0)
    context.reportShape("missing-part", parent, "choice", "option under it", 'option "Knock"');
  return { kind: "choice", title, secret, options };
}

export function lowerConversation(
  context: Context,
  scope: Scope,
  parent: Line,
  { heading }: SyntaxOf<"conversation">,
): Statement {
  const id = context.defineLocal("conversation", heading.name, heading.title, scope.taken);
  const isPart = ({ syntax }: Line): boolean =>
    syntax?.kind === "ask" || syntax?.kind === "closing";
  const firstPart = parent.children.find(isPart);
  const others = parent.children.filter((line) => !isPart(line));
  const late = firstPart && others.find(({ line }) => line > firstPart.line);
  if (late)
    context.reportShape(
      "out-of-order",
      late,
      "This line",
      "before the first `ask`, or indent it under an `ask` or `closing`",
    );
  const opening = lowerLines(context, scope, others);
  const asks: Ask[] = [];
  const said = new Set<string>();
  let closing: Block = [];
  for (const [line, syntax] of linesOf(context, parent)) {
    if (syntax.kind === "ask") {
      const condition = lowerIf(context, scope, syntax.clauses);
      asks.push(
        context.at(
          { title: syntax.title, condition, body: lowerBlock(context, scope, line) },
          line,
        ),
      );
    } else if (syntax.kind === "closing") {
      context.once(said, "closing", line);
      closing = lowerBlock(context, scope, line);
    }
  }
  return { kind: "conversation", id, title: titleOf(heading), opening, asks, closing };
}

export function lowerShop(
  context: Context,
  scope: Scope,
  parent: Line,
  { title }: SyntaxOf<"shop">,
): Statement {
  const text = lowerLines(context, scope, parent.children.filter(isProse));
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
        ? { kind: "sell", card: context.give(syntax.card, "hero"), price, condition }
        : { kind: "train", upTo: clauses.upTo ?? 0, price, condition };
    wares.push(context.at(ware, line));
  }
  if (wares.length === 0)
    context.reportShape("missing-part", parent, "shop", "wares under it", "sell rope for 5 gold");
  return {
    kind: "shop",
    title: title ?? "Shop",
    opening: text.filter((node) => node.kind === "text"),
    wares,
  };
}
