// The cards that players may see. Give these components a book without secrets.
import type { JSX } from "preact";
import { type Card, isSecretCard, writtenLines } from "../../ir/card.ts";
import type { Opponent } from "../../ir/cast.ts";
import type { SpecialAction } from "../../ir/statement.ts";
import { cardLineText, affectedRollsText } from "../phrasing/card.ts";
import { termsText } from "../phrasing/condition.ts";
import { attackText, targetsText } from "../phrasing/opponent.ts";
import { capitalised, type Phrasing } from "../phrasing/phrasing.ts";
import { Portrait } from "../ui/illustration.tsx";
import type { ViewProps } from "./book.ts";
import { copiesNeeded } from "./copies.ts";
import { Figures, OpponentFigures } from "./figures.tsx";
import { statementsOf } from "./nodes.ts";
import { Panel } from "./panel.tsx";
import { BySize, upTo } from "./party-size.tsx";
import { Flavour, Title } from "./prose.tsx";
import { bookFor } from "./split.ts";

export function CardFace({
  book: whole,
  node,
  copies = 1,
}: ViewProps<Card> & { copies?: number }): JSX.Element {
  const book = bookFor(whole, node);
  return (
    <Panel
      className="face"
      kicker={book.phrasing.rules.cardKind[node.kind]}
      title={copies > 1 ? `${node.title} × ${copies}` : node.title}
      portrait={<Portrait of={node} root={book.root} />}
    >
      <Flavour book={book} node={node.prose} />
      {writtenLines(node).map((line) => (
        <p>
          <BySize book={book} text={(p) => cardLineText(p, line)} />
        </p>
      ))}
    </Panel>
  );
}

/** A card as many times as play can need it. Copies for a larger party than the chosen are hidden. */
export function CardCopies({ book, node }: ViewProps<Card>): JSX.Element[] {
  const needed = (size: number): number => copiesNeeded(book.adventure, node, size);
  return upTo(Math.max(...book.sizes.map(needed))).map((copy) => {
    const sizes = book.sizes.filter((size) => copy <= needed(size));
    return (
      <div class="copy" data-sizes={sizes.join(" ")} hidden={!sizes.includes(book.usualSize)}>
        <CardFace book={book} node={node} />
      </div>
    );
  });
}

export function OpponentFace({ book: whole, node }: ViewProps<Opponent>): JSX.Element {
  const book = bookFor(whole, node);
  const { phrasing, adventure } = book;
  return (
    <Panel
      className="face"
      kicker={node.horde ? phrasing.rules.horde : book.words.opponent}
      title={node.title}
      portrait={<Portrait of={node} root={book.root} />}
    >
      <Flavour book={book} node={node.prose} />
      <OpponentFigures book={book} node={node} />
      {node.attacks.map((attack) => (
        <p>
          {attack.title && <strong>{attack.title}. </strong>}
          <BySize book={book} text={(p) => attackText(p, attack)} />
        </p>
      ))}
      {adventure.cards
        .filter((card) => node.cards.includes(card.id) && !isSecretCard(card))
        .map((card) => (
          <p>
            <strong>{card.title}. </strong>
            <BySize
              book={book}
              text={(p) => card.lines.map((line) => cardLineText(p, line)).join(" ")}
            />
          </p>
        ))}
      <p class="small-print">{targetsText(phrasing, node.targets)}.</p>
    </Panel>
  );
}

/** The title, the introduction and the skill, but never the target or the outcomes. */
export function ActionFace({
  book: whole,
  node,
  combat,
}: ViewProps<SpecialAction> & { combat: string }): JSX.Element {
  const book = bookFor(whole, node);
  const { words, phrasing } = book;
  const challenge = statementsOf(node.body, "challenge").find(({ secret }) => !secret);
  const terms = (p: Phrasing): string =>
    capitalised(termsText(p, { price: node.price, limit: node.limit }));
  return (
    <Panel className="face" kicker={words.specialAction} title={<Title book={book} node={node} />}>
      <Flavour
        book={book}
        node={node.introduction.flatMap(({ aloud, prose }) => (aloud ? prose : []))}
      />
      {challenge && (
        <Figures figures={[[words.challenge, affectedRollsText(phrasing, challenge.skills)]]} />
      )}
      {terms(phrasing) && (
        <p>
          <BySize book={book} text={terms} />.
        </p>
      )}
      <p class="small-print">{combat}</p>
    </Panel>
  );
}
