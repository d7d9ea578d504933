// A whole book as the declarations of a draft.
import { partition } from "es-toolkit";
import type { Book, Story } from "../book/blocks.ts";
import { fitsTitle, Names, titled } from "../draft/names.ts";
import {
  allStatements,
  leaves,
  type Node,
  note,
  quoted,
  type Statement,
  statement,
  todo,
} from "../draft/nodes.ts";
import { isEndingTitle, type Outcome, outcomeOf } from "../wording/endings.ts";
import { Roster } from "../wording/fights.ts";
import type { Dice } from "../wording/skills.ts";
import { markAloud, marksAloud } from "./aloud.ts";
import { findDieTables } from "./die-tables.ts";
import { exitNodes } from "./exits.ts";
import { type Outline, outlineOf, type Page } from "./outline.ts";
import { tidyParagraphs, withHeadingsFound } from "./paragraphs.ts";
import type { Part } from "./parts.ts";
import type { BookContext, Place } from "./place.ts";
import { Places } from "./places.ts";
import { diceOf, rulesFor } from "./rules.ts";
import { SceneReader } from "./scene.ts";
import { StatBlockFinder } from "./stat-blocks.ts";
import { ACT_TITLE, NUMBER_ALONE, shortTitle } from "./titles.ts";

/** A draft's declarations, in the groups by which it is split into files. */
export interface Declarations {
  header: Node[];
  /** The first has the scenes before any act. */
  acts: Node[][];
  opponents: Node[];
  notes: Node[];
}

function outlineOfStory({ title, passages, extras }: Story): { outline: Outline; dice: Dice } {
  const tidy = passages.map((page) => ({ ...page, blocks: tidyParagraphs(page.blocks) }));
  const dice = diceOf(tidy.flatMap(({ blocks }) => blocks));
  const finder = new StatBlockFinder(dice);
  const scenes = tidy.map((page) => ({ ...page, blocks: findDieTables(finder.find(page.blocks)) }));
  return { outline: { title: title || undefined, scenes, notes: extras }, dice };
}

function outlineOfBook(book: Book): { outline: Outline; dice: Dice } {
  if ("story" in book) return outlineOfStory(book.story);
  const blocks = withHeadingsFound(tidyParagraphs(book.blocks));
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

function endingNodes(outcome: Outcome, title: string): Node[] {
  const name = titled(title && !NUMBER_ALONE.test(title) ? shortTitle(title) : "The End");
  if (outcome) return [statement("ending", `end ${outcome} ${name}`)];
  return [
    todo("The story ends here. If it is won or lost, write `end victory` or `end defeat`."),
    statement("ending", `end ${name}`),
  ];
}

function closeBlock(place: Place, title: string, canStay: boolean): void {
  const exits = place.ending ? place.exits.filter(({ kind }) => kind !== "mentioned") : place.exits;
  for (const node of exitNodes(exits, canStay || !!place.ending)) place.nodes.push(node);
  if (place.ending && !leaves(place.nodes))
    place.nodes.push(...endingNodes(place.ending.outcome ?? outcomeOf(title), title));
}

const heading = (title: string): Node[] => (fitsTitle(title) ? [] : quoted(title));

function readScenes(pages: Page[], context: BookContext): Node[][] {
  const names = new Names("scene");
  let act = 0;
  const scenes = pages.map((page) => {
    if (page.act !== undefined) act++;
    const id = names.add(shortTitle(page.title) || "start", "section");
    context.places.add(page, id, act);
    return { page, id, act };
  });
  const read = scenes.map((scene) => {
    const reader = new SceneReader(context, scene.page, scene.act);
    return { ...scene, reader, inner: reader.read(scene.page.blocks) };
  });
  const linked = new Set(
    read
      .flatMap(({ reader, inner }) => [reader.root, ...inner])
      .flatMap(({ exits }) => exits.map(({ scene }) => scene)),
  );
  const lastOfStory = pages.findLastIndex(({ title }) => !isEndingTitle(title));
  const acts: Node[][] = [[]];
  for (const [index, { page, id, act: number, reader, inner }] of read.entries()) {
    const { root } = reader;
    const { title } = page;
    const next = read[index + 1];
    const standsAlone =
      context.aloud === "all" ||
      (NUMBER_ALONE.test(title) && linked.size > 0 && (!next || linked.has(next.id)));
    for (const place of inner)
      closeBlock(place, title, place.exits.length === 1 && context.aloud !== "all");
    if (
      isEndingTitle(title) &&
      (!next ||
        ((index > lastOfStory || linked.has(id)) && (outcomeOf(title) || linked.has(next.id)))) &&
      root.exits.length === 0
    )
      root.ending ??= { outcome: outcomeOf(title) };
    const isOnlyOffer =
      root.exits.length === 1 &&
      root.exits[0]?.kind === "offered" &&
      root.exits[0].scene !== next?.id;
    closeBlock(root, title, !standsAlone && !!next && (isOnlyOffer || !linked.has(next.id)));
    if (standsAlone && !leaves(root.nodes)) {
      const wanted =
        root.exits.length > 0 || allStatements(root.nodes).some(({ role }) => role === "jump")
          ? "Play may get here with no way on. Write a `go to`, or keep this ending."
          : undefined;
      const nodes = endingNodes(null, title);
      root.nodes.push(...(wanted ? nodes.with(0, todo(wanted)) : nodes));
    }
    if (page.act !== undefined) {
      const name = page.act.replace(ACT_TITLE, "");
      const isSame =
        page.act.toLowerCase().replace(/\W/g, "") ===
          `act${number}${name.toLowerCase().replace(/\W/g, "")}` && fitsTitle(name);
      acts.push([
        ...(isSame || (name === page.act && fitsTitle(name)) ? [] : quoted(page.act)),
        statement("act", `act ${number}${name && ` ${titled(name)}`}`),
      ]);
    }
    const scene: Statement = {
      ...statement("scene", `scene ${id}${title && ` ${titled(title)}`}`, [
        ...heading(title),
        ...root.nodes,
      ]),
      scene: id,
    };
    acts.at(-1)?.push(scene);
  }
  return acts;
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
    aloud:
      "story" in book
        ? "all"
        : marksAloud(scenes.flatMap(({ blocks }) => blocks))
          ? "marked"
          : "addressed",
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
  const variables = "story" in book ? book.story.declarations : [];
  const id = new Names().add(title, "adventure");
  return {
    header: [
      ...heading(title),
      ...asNotes(settings.flatMap(({ blocks }) => blocks)),
      statement(
        "other",
        `adventure ${id} ${titled(title)}`,
        author ? [statement("part", `by ${titled(author)}`)] : [],
      ),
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
    notes: notes.flatMap((page, index) => [
      ...(index === 0
        ? [
            {
              kind: "comment" as const,
              words:
                "These pages are for the narrator to read in the book. Play never enters them.",
            },
          ]
        : []),
      statement(
        "notes",
        `interlude ${names.add(page.title || "preface", "notes")} ${titled(page.title || "Preface")} // ignore unreachable-scene`,
        [...heading(page.title), ...asNotes(page.blocks)],
      ),
    ]),
  };
}
