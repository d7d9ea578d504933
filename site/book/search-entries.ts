import {
  type ComponentChildren,
  type FunctionComponent,
  h,
  isValidElement,
  toChildArray,
} from "preact";
import type { Adventure } from "../../ir/adventure.ts";
import { rulesOf } from "../../ir/rules.ts";
import { PartyDown } from "./block.tsx";
import { createBook, type ViewProps } from "./book.ts";
import { ChapterView } from "./chapter.tsx";
import { chapterTitle } from "./chapter-title.ts";
import { CardView, CharacterView, CompanionView, OpponentView } from "./declarations.tsx";
import { HandoutEntry } from "./handouts.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import { bookUrl, type DeclarationKind } from "./links.ts";
import { FreshDice, OddsView } from "./odds.tsx";
import { StandingRules } from "./standing-rules.tsx";

export interface SearchEntry {
  /** The URL, from the search page. */
  id: string;
  title: string;
  text: string;
}

interface ShownProps {
  children?: ComponentChildren;
  id?: string;
  class?: string;
  hidden?: boolean;
  alt?: string;
  title?: string;
}

const INLINE = new Set(["a", "code", "em", "span", "strong"]);

/** The entry for a view of the book, and one for each panel inside it that a link can lead to. */
function entriesOf(id: string, title: string, view: ComponentChildren): SearchEntry[] {
  const inner: SearchEntry[] = [];
  const textOf = (children: ComponentChildren): string =>
    toChildArray(children)
      .map((child) => {
        if (!isValidElement(child)) return String(child);
        const { type } = child;
        const props: ShownProps = child.props;
        // The odds name every hero, and would be a result for each of them.
        if (type === OddsView || type === FreshDice) return "";
        if (props.hidden || props.class === "visually-hidden") return "";
        if (typeof type === "string") {
          const text = props.alt ?? textOf(props.children);
          return INLINE.has(type) && props.class !== "kicker" ? text : ` ${text} `;
        }
        const content = (type as FunctionComponent<ShownProps>)(props);
        if (props.id === undefined || id.includes("#")) return textOf(content);
        inner.push(...entriesOf(`${id}#${props.id}`, `${title}: ${props.title}`, content));
        return " ";
      })
      .join("");
  return [{ id, title, text: textOf(view).replace(/\s+/g, " ").trim() }, ...inner];
}

/** The text is taken from the book's own views, so that whatever it prints can be found. */
export function searchEntries(adventure: Adventure): SearchEntry[] {
  const book = createBook(adventure);
  const view = <Node>(
    component: FunctionComponent<ViewProps<Node>>,
    node: Node,
  ): ComponentChildren => h(component, { book, node });
  const entries = <Part extends { id: string; title: string }>(
    kind: DeclarationKind,
    parts: Part[],
    component: FunctionComponent<ViewProps<Part>>,
    titleOf = (part: Part): string => part.title,
  ): SearchEntry[] =>
    parts.flatMap((part) =>
      entriesOf(bookUrl(kind, part.id), titleOf(part), view(component, part)),
    );
  return [
    ...entries("scene", adventure.scenes, ChapterView),
    ...entries("interlude", adventure.interludes, ChapterView, (part) =>
      chapterTitle(adventure, part),
    ),
    ...entries("opponent", adventure.opponents, OpponentView),
    ...entries("companion", adventure.companions, CompanionView),
    ...entries("character", adventure.characters ?? [], CharacterView),
    ...entries("handout", adventure.handouts ?? [], HandoutEntry),
    ...entries("card", adventure.cards, CardView),
    ...entriesOf(
      "index.html#how-to-play",
      book.phrasing.dice.howToPlay,
      view(HowToPlay, rulesOf(adventure)),
    ),
    ...(adventure.partyDown || adventure.triggers
      ? entriesOf("index.html", book.words.key, [
          view(PartyDown, adventure.partyDown),
          view(StandingRules, adventure.triggers ?? []),
        ])
      : []),
  ];
}
