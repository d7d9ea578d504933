// Headings as a title, acts, scenes and pages of notes.
import { paragraphOf, type Section, wordsOf } from "../book/blocks.ts";
import { jumpsIn, oneLine, plain } from "../book/text.ts";
import { slugOf } from "../draft/names.ts";
import { labelOf } from "../wording/labels.ts";
import type { Part } from "./parts.ts";
import {
  ACT_TITLE,
  BYLINE,
  MINOR_TITLE,
  NUMBER_ALONE,
  NUMBERED_TITLE,
  PREFACE_TITLE,
  REFERENCE_TITLE,
  RULES_TITLE,
  SCENE_TITLE,
} from "./titles.ts";

export type Page = Section<Part> & {
  /** The heading of the act that starts here. */
  act?: string;
  /** It is a section of a gamebook. */
  standsAlone?: boolean;
};

export interface Outline {
  title?: string;
  author?: string;
  scenes: Page[];
  notes: Page[];
}

const GENERAL_RULES =
  /\b(for example|six-sided|twenty-sided|this (book|adventure|module)|counts? as a success|is a success|these rules|whenever the text|in (square )?brackets)\b/i;

const isScene = (title: string): boolean =>
  [SCENE_TITLE, NUMBER_ALONE, NUMBERED_TITLE].some((form) => form.test(title));
const isNamedPart = (title: string): boolean => ACT_TITLE.test(title) || isScene(title);
const hasAloud = ({ blocks }: Page): boolean =>
  blocks.some(
    (part) => part.kind === "paragraph" && part.isMarked && /[.!?]/.test(plain(part.text)),
  );
const leastDepth = (pages: { depth: number }[]): number =>
  pages.reduce((least, { depth }) => Math.min(least, depth), Infinity);

function takeTitle(parts: Part[]): string | undefined {
  const headings = parts.filter((part) => part.kind === "heading");
  const [first, ...others] = headings;
  if (!first || first.text.some((run) => run.url)) return undefined;
  const title = oneLine(first.text);
  const at = parts.indexOf(first);
  const peers = others.filter(({ depth }) => depth <= first.depth);
  const standsOut =
    peers.every(({ text }) => ACT_TITLE.test(plain(text)) || REFERENCE_TITLE.test(plain(text))) ||
    parts
      .slice(at + 1, at + 5)
      .some(
        (part, index, near) =>
          part === peers[0] &&
          near
            .slice(0, index)
            .every(
              (one) =>
                "text" in one && plain(one.text).length < 120 && !/[.!?]$/.test(plain(one.text)),
            ),
      ) ||
    peers.some(({ text }) => isNamedPart(plain(text)) || RULES_TITLE.test(plain(text)));
  const isOther =
    isNamedPart(title) ||
    /^(introduction|prologue|(the )?rules|how to play|background)$/i.test(title);
  if (first.depth > 0 && (at > 6 || isOther || !standsOut)) return undefined;
  parts.splice(at, 1);
  // Front matter often has the title that the first heading has.
  if (others[0] && oneLine(others[0].text) === title) parts.splice(parts.indexOf(others[0]), 1);
  return title;
}

function takeAuthor(parts: Part[]): string | undefined {
  for (const [at, part] of parts.slice(0, 8).entries()) {
    const author = part.kind === "paragraph" && BYLINE.exec(plain(part.text))?.[1];
    if (!author || part.item || part.text.some((run) => run.url)) continue;
    parts.splice(at, 1);
    return author;
  }
  return undefined;
}

function pagesOf(parts: Part[]): Page[] {
  const pages: Page[] = [{ title: "", depth: Infinity, anchors: [], blocks: [] }];
  for (const part of parts) {
    const page = pages.at(-1) as Page;
    const title = part.kind === "heading" ? oneLine(part.text) : "";
    const label = labelOf(title);
    const isLabel =
      label &&
      label.kind !== "condition" &&
      label.kind !== "aside" &&
      !/^(success|failure|events)$/i.test(
        part.kind === "heading" && part.depth <= page.depth ? title : "",
      );
    const isMinor =
      part.kind === "heading" &&
      (part.isMinor || part.box || isLabel || (MINOR_TITLE.test(title) && part.depth > page.depth));
    if (part.kind === "heading" && !isMinor) {
      const linked = part.text.filter((run) => run.url);
      pages.push({
        title,
        depth: part.depth,
        standsAlone: part.standsAlone,
        anchors: [...(part.anchors ?? [])],
        blocks: linked.length > 0 ? [{ kind: "paragraph", text: linked }] : [],
      });
      continue;
    }
    page.blocks.push(
      part.kind === "heading" && isLabel
        ? { ...part, kind: "paragraph", text: part.text.map((run) => ({ ...run, bold: true })) }
        : part,
    );
    if ("anchors" in part) for (const anchor of part.anchors ?? []) page.anchors.push(anchor);
    if (title) page.anchors.push(title);
  }
  return pages.filter(({ title, blocks }) => title || blocks.length > 0);
}

/** The pages that stand before the story, or are to look things up in. */
function notesAmong(pages: Page[]): Set<Page> {
  const notes = new Set<Page>();
  const firstNamed = pages.findIndex(({ title }) => isNamedPart(title) && !RULES_TITLE.test(title));
  let under = Infinity;
  let hasBegun = false;
  for (const [index, page] of pages.entries()) {
    const { title, depth, blocks } = page;
    if (
      depth <= under ||
      ACT_TITLE.test(title) ||
      SCENE_TITLE.test(title) ||
      NUMBER_ALONE.test(title)
    )
      under = Infinity;
    const words = blocks.map((part) => ("text" in part ? wordsOf(part) : "")).join(" ");
    const leadsOn = /\b(turn to|go to) \d/i.test(words) && hasAloud(page);
    const isAbout =
      !title ||
      PREFACE_TITLE.test(title) ||
      GENERAL_RULES.test(words) ||
      (index < firstNamed && !/^prologue/i.test(title));
    const isRules =
      !hasBegun && RULES_TITLE.test(title) && !ACT_TITLE.test(title) && !SCENE_TITLE.test(title);
    const isPreface =
      !hasBegun &&
      isAbout &&
      !isNamedPart(title) &&
      !leadsOn &&
      (!hasAloud(page) || (!title && words.length < 400));
    if (isRules || REFERENCE_TITLE.test(title)) under = Math.min(under, depth);
    if (under < Infinity || isPreface) notes.add(page);
    else hasBegun ||= blocks.length > 0 || isNamedPart(title);
  }
  return notes.size < pages.length ? notes : new Set(pages.length > 1 ? pages.slice(0, -1) : []);
}

function linkedIn(parts: Part[]): Set<string> {
  const texts = parts.flatMap((part) => ("text" in part ? [part.text] : []));
  return new Set(texts.flatMap(jumpsIn).map(({ jump }) => slugOf(jump.to.replace(/^.*#/, ""))));
}

function takeIn(outer: Page, { title, depth, blocks, anchors }: Page): void {
  outer.blocks.push({ ...paragraphOf(title), kind: "heading", depth });
  for (const part of blocks) outer.blocks.push(part);
  for (const anchor of [title, ...anchors]) outer.anchors.push(anchor);
}

function scenesOf(story: Page[], linked: Set<string>): Page[] {
  const top = leastDepth(story);
  const hasParts = (page: Page, index: number): boolean =>
    page.depth === top && (story[index + 1]?.depth ?? 0) > top;
  const hasNamedActs = story.some(({ title }) => ACT_TITLE.test(title));
  const parents = story.filter(hasParts);
  const hasActs =
    parents.length > 1 &&
    !parents.some(({ title }) => isScene(title)) &&
    parents.length * 2 > story.filter(({ depth }) => depth === top).length;
  const isAct = (page: Page, index: number): boolean =>
    hasNamedActs ? ACT_TITLE.test(page.title) : hasActs && hasParts(page, index);
  const scenes: Page[] = [];
  let act: Page | undefined;
  let outer: Page | undefined;
  for (const [index, page] of story.entries()) {
    const last = scenes.at(-1);
    const isLinked = [page.title, ...page.anchors].some((name) => linked.has(slugOf(name)));
    if (isAct(page, index)) {
      if (act) scenes.push({ ...act, act: act.title });
      [act, outer] = [page, undefined];
      if (page.blocks.length === 0) continue;
    } else if (
      last &&
      outer &&
      page.depth > outer.depth &&
      !isScene(page.title) &&
      !isLinked &&
      (outer.depth > top || isScene(outer.title))
    ) {
      takeIn(last, page);
      continue;
    } else if (!outer || page.depth <= outer.depth || !isScene(outer.title)) outer = page;
    const anchors =
      act && act !== page ? [act.title, ...act.anchors, ...page.anchors] : page.anchors;
    scenes.push({ ...page, anchors, act: act?.title });
    act = undefined;
  }
  return act ? [...scenes, { ...act, act: act.title }] : scenes;
}

/** A page of notes takes in the pages under it. */
function folded(notes: Page[]): Page[] {
  const pages: Page[] = [];
  for (const page of notes) {
    const last = pages.at(-1);
    if (!last?.title || page.depth <= last.depth) pages.push(page);
    else takeIn(last, page);
  }
  return pages;
}

export function outlineOf(all: Part[]): Outline {
  const parts = [...all];
  const [title, author] = [takeTitle(parts), takeAuthor(parts)];
  const pages = pagesOf(parts);
  const notes = notesAmong(pages);
  const scenes = scenesOf(
    pages.filter((page) => !notes.has(page)),
    linkedIn(parts),
  );
  return { title, author, scenes, notes: folded([...notes]) };
}
