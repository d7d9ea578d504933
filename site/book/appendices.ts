import type { Adventure } from "../../ir/adventure.ts";
import type { Book } from "./book.ts";
import { CardView, CharacterView, CompanionView, OpponentView } from "./declarations.tsx";
import { HandoutEntry } from "./handouts.tsx";
import { inPlay } from "./in-play.ts";
import { html } from "./render.ts";

interface Appendix {
  /** Without this, every adventure has the appendix. */
  isIn?(adventure: Adventure): boolean;
  /** The markup of each entry. The printed book leaves out what never comes into play. */
  entries(book: Book): string[];
}

function opponentEntries(book: Book): string[] {
  const { adventure, onePage } = book;
  const opponents = new Set([
    ...inPlay(adventure).opponents,
    ...(onePage ? [] : adventure.opponents),
  ]);
  return [
    ...[...opponents].map((node) => html(OpponentView, { book, node, anchored: true })),
    ...adventure.companions.map((node) => html(CompanionView, { book, node })),
  ];
}

function cardEntries(book: Book): string[] {
  const { cards } = book.onePage ? inPlay(book.adventure) : book.adventure;
  return cards
    .toSorted((a, b) => a.title.localeCompare(b.title, "en"))
    .map((node) => html(CardView, { book, node }));
}

/** In the book's order. A key is also the name of the page, and of the title among the book's words. */
const PARTS = {
  cast: {
    isIn: ({ characters }) => !!characters,
    entries: (book) =>
      book.adventure.characters?.map((node) => html(CharacterView, { book, node })) ?? [],
  },
  opponents: { entries: opponentEntries },
  cards: { entries: cardEntries },
  handouts: {
    isIn: ({ handouts }) => !!handouts,
    entries: (book) =>
      book.adventure.handouts?.map((node) => html(HandoutEntry, { book, node })) ?? [],
  },
} satisfies Record<string, Appendix>;

export type AppendixPart = keyof typeof PARTS;

export const APPENDICES: Record<AppendixPart, Appendix> = PARTS;

export function appendicesOf(adventure: Adventure): AppendixPart[] {
  const parts = Object.keys(APPENDICES) as AppendixPart[];
  return parts.filter((part) => APPENDICES[part].isIn?.(adventure) ?? true);
}
