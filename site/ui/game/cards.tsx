import type { ComponentChildren, JSX } from "preact";
import type { CardView } from "../../../runtime/views/party.ts";
import { GameIcon, Portrait } from "../illustration.tsx";
import { useRoot } from "../page-context.ts";
import { ProseBlock } from "../prose-block.tsx";

/** The rules of cards or opponents as sentences, by id. */
export type RuleTexts = [id: string, lines: string[]][];

export function rulesOf(texts: RuleTexts, id: string): string[] {
  return texts.find(([key]) => key === id)?.[1] ?? [];
}

const titleOf = ({ title, copies }: CardView): string =>
  copies > 1 ? `${title} ×${copies}` : title;

export function CardTags({ cards }: { cards: CardView[] }): JSX.Element {
  return (
    <span class="tags">
      {cards.map((card) => (
        <span class={`tag ${card.kind}`}>
          <GameIcon of={card} />
          {titleOf(card)}{" "}
        </span>
      ))}
    </span>
  );
}

interface CardFaceProps {
  card: CardView;
  lines: string[];
  children?: ComponentChildren;
}

export function CardFace({ card, lines, children }: CardFaceProps): JSX.Element {
  return (
    <div class={`card ${card.kind}`}>
      <Portrait of={card} root={useRoot()} />
      <b>{titleOf(card)}</b>
      <ProseBlock prose={card.prose} />
      {lines.map((line) => (
        <p>{line}</p>
      ))}
      {children}
    </div>
  );
}
