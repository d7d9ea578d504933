// The scenes of a book, joined by their exits and closed by their endings.
import { fitsTitle, Names, slugOf, titled } from "../draft/names.ts";
import { allStatements, leaves, type Node, quoted, statement, todo } from "../draft/nodes.ts";
import { isEndingTitle, type Outcome, outcomeOf } from "../wording/endings.ts";
import { wantedFor } from "../wording/unread.ts";
import type { Page } from "./outline.ts";
import { exitNodes } from "./scene/exits.ts";
import type { BookContext, Place } from "./scene/place.ts";
import { readScene } from "./scene/read.ts";
import type { Scene } from "./scene/scene.ts";
import { ACT_TITLE, NUMBER_ALONE, shortTitle } from "./titles.ts";

const NO_OUTCOME =
  "The story ends here. If it is won or lost, write `end victory` or `end defeat`.";

/** A heading that is too long for a title is kept beside it. */
export const overlong = (title: string): Node[] => (fitsTitle(title) ? [] : quoted(title));

function endingNodes(outcome: Outcome, title: string, wanted = NO_OUTCOME): Node[] {
  const name = titled(title && !NUMBER_ALONE.test(title) ? shortTitle(title) : "The End");
  return outcome
    ? [statement("ending", `end ${outcome} ${name}`)]
    : [todo(wanted), statement("ending", `end ${name}`)];
}

function closeBlock({ nodes, exits, ending }: Place, title: string, canStay: boolean): void {
  const taken = exits.filter(({ kind }) => !ending || kind !== "mentioned");
  if (taken.length > 0 && leaves(nodes))
    nodes.push(
      todo("Play has always left by now, so it never gets to what follows. Move that up."),
    );
  for (const node of exitNodes(taken, canStay || !!ending)) nodes.push(node);
  if (ending && !leaves(nodes))
    nodes.push(...endingNodes(ending.outcome ?? outcomeOf(title), title));
}

interface Neighbour {
  id: string;
  page: Page;
}

function closeScene(
  { root, places, book }: Scene,
  { id, page }: Neighbour,
  next: Neighbour | undefined,
  isAmongLast: boolean,
): void {
  const { isTwine, linked } = book;
  const { title } = page;
  const readsOn = !!next && !linked.has(next.id);
  // The sections of a gamebook, and passages, never read on into the next.
  const isSection = page.standsAlone ?? NUMBER_ALONE.test(title);
  const standsAlone = isTwine || (isSection && linked.size > (readsOn ? 2 : 0));
  for (const place of places) {
    const [only] = place.exits.length === 1 ? place.exits : [];
    if (only && isTwine && place.resultOf && !only.condition) only.kind = "told";
    closeBlock(place, title, !!only && !isTwine);
  }
  const isAnEnding = !next || ((isAmongLast || linked.has(id)) && (!!outcomeOf(title) || !readsOn));
  if (isEndingTitle(title) && isAnEnding && root.exits.length === 0)
    root.ending ??= { outcome: outcomeOf(title) };
  if (
    root.ending &&
    readsOn &&
    !standsAlone &&
    !isEndingTitle(next.page.title) &&
    !isEndingTitle(title)
  ) {
    root.nodes.push(
      todo(
        "The book speaks of an ending here, but goes on. If the game can end here, write `end`.",
      ),
    );
    root.ending = undefined;
  }
  const [only] = root.exits.length === 1 ? root.exits : [];
  const isDetour = only?.kind === "offered" && !!next && only.scene !== next.id;
  closeBlock(root, title, !standsAlone && (readsOn || isDetour));
  if (!standsAlone || leaves(root.nodes)) return;
  const hasJump = allStatements(root.nodes).some(({ role }) => role === "jump");
  root.nodes.push(
    ...endingNodes(
      null,
      title,
      hasJump
        ? "Play may get here with no way on. Write a `go to`, or keep this ending."
        : NO_OUTCOME,
    ),
  );
}

function actNodes(heading: string, number: number): Node[] {
  const name = heading.replace(ACT_TITLE, "");
  const isSaid =
    fitsTitle(name) && [name, `act ${number} ${name}`].map(slugOf).includes(slugOf(heading));
  return [
    ...(isSaid ? [] : quoted(heading)),
    statement("act", `act ${number}${name && ` ${titled(name)}`}`),
  ];
}

/** The scenes by act. The first list has those before any act. */
export function readScenes(pages: Page[], book: BookContext): Node[][] {
  const names = new Names("scene");
  let count = 0;
  const scenes = pages.map((page) => {
    if (page.act !== undefined) count++;
    const id = names.add(shortTitle(page.title) || "start", "section");
    book.places.add(page, id, count);
    return { page, id, act: count };
  });
  const read = scenes.map((one) => ({ ...one, scene: readScene(one.page, one.act, book) }));
  const lastOfStory = pages.findLastIndex(({ title }) => !isEndingTitle(title));
  const acts: Node[][] = [[]];
  for (const [index, { page, id, act, scene }] of read.entries()) {
    closeScene(scene, { id, page }, read[index + 1], index > lastOfStory);
    if (page.act !== undefined) acts.push(actNodes(page.act, act));
    const line = `scene ${id}${page.title && ` ${titled(page.title)}`}`;
    const wanted = wantedFor(page.title);
    const body = [
      ...overlong(page.title),
      ...(wanted ? [todo(`See the title. ${wanted}`)] : []),
      ...scene.root.nodes,
    ];
    acts.at(-1)?.push({
      ...statement("scene", line, body),
      scene: id,
    });
  }
  return acts;
}
