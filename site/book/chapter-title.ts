import type { Adventure, Interlude } from "../../ir/adventure.ts";
import { wordsIn } from "../locales/index.ts";
import type { Book } from "./book.ts";
import { perAdventure } from "./per-adventure.ts";

const keyOf = ({ copyOf, title }: Interlude): string => `${copyOf ?? ""} ${title}`;
const copiesOf = perAdventure(({ interludes }) => Map.groupBy(interludes, keyOf));

/** The book numbers those copies of an interlude with parameters that share a title. */
export function chapterTitle(adventure: Adventure, chapter: Interlude): string {
  const copies =
    chapter.copyOf === undefined ? [] : (copiesOf(adventure).get(keyOf(chapter)) ?? []);
  if (copies.length < 2) return chapter.title;
  return wordsIn(adventure.language).book.version(chapter.title, copies.indexOf(chapter) + 1);
}

/** On paper there are no links to follow, so interludes are numbered as scenes are. */
export function interludeLabel({ adventure, words, onePage }: Book, { id }: Interlude): string {
  if (!onePage) return words.interlude;
  return words.numberedInterlude(adventure.interludes.findIndex((each) => each.id === id) + 1);
}
