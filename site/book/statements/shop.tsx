import type { JSX } from "preact";
import type { StatementOf, Ware } from "../../../ir/statement.ts";
import type { Limit } from "../../../ir/terms.ts";
import { termsText } from "../../phrasing/condition.ts";
import { BlockView } from "../block.tsx";
import type { ViewProps } from "../book.ts";
import { Panel } from "../panel.tsx";
import { PartyPrices } from "../party-prices.tsx";
import { BySize } from "../party-size.tsx";

const limitOf = (ware: Ware): Limit | null =>
  ware.kind === "sell" && ware.once ? { times: 1, per: null } : null;

export function ShopView({ book, node }: ViewProps<StatementOf<"shop">>): JSX.Element {
  return (
    <Panel className="shop" kicker={book.words.shop} title={node.title}>
      <BlockView book={book} node={node.opening} />
      <PartyPrices book={book} node={node.wares} />
      <ul class="wares">
        {node.wares.map((ware) => (
          <li>
            {ware.kind === "sell" ? (
              <a href={book.href("card", ware.card)}>{book.phrasing.name("cards", ware.card)}</a>
            ) : (
              <span>{book.words.train(ware.upTo)}</span>
            )}{" "}
            <span>
              <BySize
                book={book}
                text={(p) => termsText(p, { ...ware, limit: limitOf(ware) })}
                formula={ware.price.amount}
              />
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
