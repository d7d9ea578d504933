import type { JSX } from "preact";
import { isSecretCard } from "../../../ir/card.ts";
import { hasDice } from "../../../ir/formula.ts";
import type { StatementOf } from "../../../ir/statement.ts";
import { known } from "../../../runtime/game/script.ts";
import { scriptOf } from "../../../runtime/views/start.ts";
import { effectText } from "../../phrasing/effect.ts";
import { capitalised } from "../../phrasing/phrasing.ts";
import type { ViewProps } from "../book.ts";
import { BySize } from "../party-size.tsx";
import { Rule } from "../rule.tsx";

export function EffectView({ book, node }: ViewProps<StatementOf<"effect">>): JSX.Element {
  const { words } = book;
  const { who, effect } = node;
  const amount = "amount" in effect ? effect.amount : undefined;
  const card = "card" in effect ? effect.card : null;
  const how = [
    who.kind === "random" && words.howToDraw,
    who.kind === "each" && amount !== undefined && hasDice(amount) && words.oneRoll,
    card !== null &&
      isSecretCard(known(scriptOf(book.adventure).cards, card)) &&
      words.noteInSecret,
    who.kind === "party" && words.partyGold[effect.kind === "gain" ? "gain" : "lose"],
  ];
  const link =
    card !== null
      ? { words: book.phrasing.name("cards", card), href: book.href("card", card) }
      : undefined;
  return (
    <Rule how={how}>
      <BySize
        book={book}
        text={(p) => `${capitalised(effectText(p, node))}.`}
        formula={amount}
        link={link}
      />
    </Rule>
  );
}
