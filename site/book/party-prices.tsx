import type { JSX } from "preact";
import type { Price } from "../../ir/formula.ts";
import type { ViewProps } from "./book.ts";

/** How party gold is paid, if one of some offers costs any. */
export function PartyPrices({
  book,
  node,
}: ViewProps<{ price?: Price | null | undefined }[]>): JSX.Element | null {
  if (!node.some(({ price }) => price?.party)) return null;
  return <p class="small-print">{`${book.words.partyPrice} ${book.words.partyGold.lose}`}</p>;
}
