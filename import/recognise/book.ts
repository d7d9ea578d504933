// A whole book as the declarations of a draft.
import { partition } from "es-toolkit";
import type { Book, Story } from "../book/blocks.ts";
import { Names, titled } from "../draft/names.ts";
import { type Node, note, quoted, statement, todo } from "../draft/nodes.ts";
import { Roster } from "../wording/fights.ts";
import type { Dice } from "../wording/skills.ts";
import { markAloud, marksAloud } from "./aloud.ts";
import { findDieTables } from "./die-tables.ts";
import { overlong, readScenes } from "./flow.ts";
import { Footnotes } from "./footnotes.ts";
import { withHeadingsFound } from "./headings.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { tidyParagraphs } from "./paragraphs.ts";
import type { Part } from "./parts.ts";
import { partyLine } from "./party.ts";
import { Places } from "./places.ts";
import { withRemarksAside } from "./remarks.ts";
import { diceOf, rulesFor } from "./rules.ts";
import type { BookContext } from "./scene/place.ts";
import { StatBlockFinder } from "./stat-blocks.ts";

/** A draft's declarations, in the groups by which it is split into files. */
export interface Declarations {
  header: Node[];
  /** The first has the scenes before any act. */
  acts: Node[][];
  opponents: Node[];
  notes: Node[];
}

const ABOUT_NOTES = "These pages are for the narrator to read in the book. Play never enters them.";

function outlineOfStory({ title, passages, extras }: Story): { outline: Outline; dice: Dice } {
  const tidy = passages.map((page) => ({ ...page, blocks: tidyParagraphs(page.blocks) }));
  const dice = diceOf(tidy.flatMap(({ blocks }) => blocks));
  const finder = new StatBlockFinder(dice);
  const scenes = tidy.map((page) => ({ ...page, blocks: findDieTables(finder.find(page.blocks)) }));
  return { outline: { title: title || undefined, scenes, notes: extras }, dice };
}

function outlineOfBook(book: Book): { outline: Outline; dice: Dice } {
  if ("story" in book) return outlineOfStory(book.story);
  const blocks = withRemarksAside(withHeadingsFound(tidyParagraphs(book.blocks)));
  const dice = diceOf(blocks);
  const parts = new StatBlockFinder(dice).find(blocks);
  markAloud(parts);
  const outline = outlineOf(parts);
  for (const page of outline.scenes) page.blocks = findDieTables(page.blocks);
  return { outline, dice };
}

/** No rule is read on a page of notes, where it is more likely an example. */
function asNotes(parts: Part[]): Node[] {
  return parts.flatMap((part): Node[] => {
    if (part.kind === "stat block")
      return [...(part.wanted ? [todo(part.wanted)] : []), ...part.notes.map(note)];
    if (part.kind === "macro")
      return [...(part.wanted ? [todo(part.wanted)] : []), ...quoted(part.source)];
    if (part.kind === "branches")
      return part.branches.flatMap(({ source, blocks }) => [...quoted(source), ...asNotes(blocks)]);
    return part.kind === "die table" ? [] : [note(part)];
  });
}

/** `name` is the title if the book has none. */
export function recognise(book: Book, name: string): Declarations {
  const { outline, dice } = outlineOfBook(book);
  const { title = name, author } = outline;
  // Front matter with no text is no page.
  const [settings, notes] = partition(
    outline.notes,
    (page) => !page.title && page.blocks.every(({ kind }) => kind === "macro"),
  );
  const scenes =
    outline.scenes.length > 0 ? outline.scenes : [{ title: "", depth: 1, anchors: [], blocks: [] }];
  const opponents = [...scenes, ...notes].flatMap(({ blocks }) =>
    blocks.flatMap((part) => (part.kind === "stat block" ? part.opponent : [])),
  );
  const ids = { combat: new Names("combat"), action: new Names("action") };
  const context: BookContext = {
    dice,
    isTwine: "story" in book,
    marksAloud: marksAloud(scenes.flatMap(({ blocks }) => blocks)),
    linked: new Set(),
    places: new Places(),
    roster: new Roster(),
    skills: new Set(opponents.flatMap(({ skills }) => skills)),
    fought: new Set(),
    counts: new Map(opponents.map(({ id, count }) => [id, count])),
    idFor: (words, kind) => ids[kind].add(words, kind),
  };
  for (const { name, id } of opponents) context.roster.add(name, id);
  const titles = new Set(scenes.map((page) => page.title));
  for (const { name } of opponents)
    if (!titles.has(name)) context.places.add({ title: name, anchors: [] }, null);
  for (const page of notes) context.places.add(page, null);
  const acts = readScenes(scenes, context);

  const names = new Names("interlude");
  const interlude = (heading: string, body: Node[]): Node =>
    statement(
      "notes",
      `interlude ${names.add(heading, "notes")} ${titled(heading)} // ignore unreachable-scene`,
      [...overlong(heading), ...body],
    );
  const pages = notes.map((page) => interlude(page.title || "Preface", asNotes(page.blocks)));
  const footnotes = new Footnotes(book.footnotes ?? []);
  footnotes.placeUnder([...acts.flat(), ...pages]);
  const unplaced = footnotes.rest();
  if (unplaced.length > 0) pages.push(interlude("Footnotes", unplaced));

  const variables = "story" in book ? book.story.declarations : [];
  const id = new Names().add(title, "adventure");
  return {
    header: [
      ...overlong(title),
      ...asNotes(settings.flatMap(({ blocks }) => blocks)),
      statement("other", `adventure ${id} ${titled(title)}`, [
        ...(author ? [statement("part", `by ${titled(author)}`)] : []),
        ...partyLine(outline),
      ]),
      ...rulesFor(dice, context.skills, opponents.length > 0),
      ...variables.flatMap(({ line, body, wanted }) => [
        ...(wanted ? [todo(wanted)] : []),
        statement(
          "other",
          line,
          body.map((value) => statement("part", value)),
        ),
      ]),
    ],
    acts,
    opponents: opponents.map(({ declaration }) => declaration),
    notes: pages.length > 0 ? [{ kind: "comment", words: ABOUT_NOTES }, ...pages] : [],
  };
}
