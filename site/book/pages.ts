import type { Adventure, Interlude, Scene } from "../../ir/adventure.ts";
import { wordsIn } from "../locales/index.ts";
import { appendicesOf, type AppendixPart } from "./appendices.ts";
import { chapterTitle } from "./chapter-title.ts";
import { anchorOf } from "./links.ts";

export interface BookPage {
  /** The name of its file, without `.html`. */
  name: string;
  title: string;
  content: { chapter: Scene | Interlude; index?: number } | { part: AppendixPart };
}

/** The pages of the book in reading order: scenes, interludes, and the appendix. */
export function bookPages(adventure: Adventure): BookPage[] {
  const { scenes, interludes, language } = adventure;
  return [
    ...scenes.map((chapter, index) => ({
      name: anchorOf("scene", chapter.id),
      title: chapter.title,
      content: { chapter, index },
    })),
    ...interludes.map((chapter) => ({
      name: anchorOf("interlude", chapter.id),
      title: chapterTitle(adventure, chapter),
      content: { chapter },
    })),
    ...appendicesOf(adventure).map((part) => ({
      name: part,
      title: wordsIn(language).book[part],
      content: { part },
    })),
  ];
}
