// The sheet on which a narrator without the console keeps what the game remembers.
import type { JSX } from "preact";
import { allStatements, type Owned } from "../../analysis/statements.ts";
import type { Adventure, Variable } from "../../ir/adventure.ts";
import { fixedValue } from "../../ir/arithmetic.ts";
import type { Titled } from "../../ir/prose.ts";
import { clamp } from "../../runtime/game/limits.ts";
import { formulaText } from "../phrasing/formula.ts";
import type { Book, ViewProps } from "./book.ts";
import { chapterTitle } from "./chapter-title.ts";
import { BySize } from "./party-size.tsx";
import { perAdventure } from "./per-adventure.ts";

type Counter = Adventure["counters"][number];

/** Marks, and counters that start at 0, need no more than a scrap of paper. */
export function hasRecord(adventure: Adventure): boolean {
  const { counters, variables, visits, triggers } = adventure;
  return (
    Boolean(variables ?? visits ?? triggers) ||
    counters.some(({ start }) => start !== undefined) ||
    onceOptions(adventure).length > 0
  );
}

/** The options, questions and wares that come only once, each with the declaration that it stands in. */
export const onceOptions = perAdventure((adventure): Owned<Titled>[] =>
  allStatements(adventure).flatMap(({ node, owner }) => {
    const offers: (Titled & { once?: boolean | undefined })[] =
      node.kind === "choice"
        ? node.options
        : node.kind === "conversation"
          ? node.asks
          : node.kind === "shop"
            ? node.wares.flatMap((ware) =>
                ware.kind === "sell" && ware.once
                  ? adventure.cards
                      .filter(({ id }) => id === ware.card)
                      .map(({ title }) => ({ title, once: true }))
                  : [],
              )
            : [];
    return offers.filter(({ once }) => once).map((offer) => ({ node: offer, owner }));
  }),
);

/** `Scene 2: Ring the bell` */
export function onceLabel({ adventure, words }: Book, { node, owner }: Owned<Titled>): string {
  const scene = adventure.scenes.findIndex((each) => each === owner.of);
  if (scene >= 0) return `${words.scene(scene + 1)}: ${node.title}`;
  const place = owner.kind === "interlude" ? chapterTitle(adventure, owner.of) : owner.of.title;
  return `${place}: ${node.title}`;
}

/** `Torches starts at 2 and stops at 6; the table sees it.` */
export function CounterRule({ book, node }: ViewProps<Counter>): JSX.Element {
  const { id, title, max, start = 0 } = node;
  const name = formulaText(book.phrasing, { kind: "counter", counter: id });
  const first = (size: number): number => clamp(fixedValue(start, size) ?? 0, 0, max);
  return (
    <p class="rule">
      <BySize
        book={book}
        text={(_, size) => `${name} ${book.words.counterRange(first(size), max, title !== null)}.`}
        formula={start}
      />
    </p>
  );
}

/** Two variables are the same if their values have one id, so an id with two titles is shown. */
export function valueLabels({ variables = [] }: Adventure, { values }: Variable): string[] {
  const all = variables.flatMap((variable) => variable.values);
  return values.map(({ id, title }) =>
    all.some((other) => other.id === id && other.title !== title) ? `${title} (${id})` : title,
  );
}
