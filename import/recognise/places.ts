// Where links, wikilinks and "turn to 112" lead.
import { jumpsIn, plain, type Text } from "../book/text.ts";
import { slugOf } from "../draft/names.ts";
import {
  everywhere,
  type Found,
  foundAt,
  NUMBER,
  numberOf,
  pattern,
  without,
} from "../wording/amounts.ts";
import type { Page } from "./outline.ts";
import { ACT_TITLE, NUMBERED_TITLE, SCENE_TITLE } from "./titles.ts";

/** A scene's id, or null for a page of notes or a stat block, which play never goes to. */
type Place = string | null;

export interface Link extends Found {
  /** Undefined if the book has no such place, or several. */
  scene: Place | undefined;
  name: string;
  /** The sentence tells the reader to go there. */
  isCued: boolean;
  sets: string[];
}

const CUE = String.raw`\b(?:turn|go|goes|proceed|proceeds|continue|continues|skip|jump|return|move on|head|carry on|read on)(?: (?:back|on|straight|directly|now|ahead|instead))? (?:to|at|with|in)`;
const PART = "(?:section|paragraph|entry|number|scene|area|room|encounter|act|chapter|part)";
const TO_NUMBER = everywhere(
  pattern`${CUE} (?:(?<part>${PART}) (?<named>[A-Z]?\d{1,4}[a-z]?|${NUMBER})|(?:[§#] ?|no\. ?|page )?(?<number>\d{1,4})(?! ?(?:%|(?!if|and|or|to|now|instead|when|at|unless|otherwise|but|with|for|in|after|once)[a-z])))(?!\w|[.,:]\d)`,
);
const TO_TITLE = everywhere(
  new RegExp(
    String.raw`(?:${CUE}|${CUE.replace(/(?<=[:|])[a-z]/g, (first) => `[${first}${first.toUpperCase()}]`)}) (?:the (?:scene|section) )?["“]?((?:the )?\p{Lu}[^.,;:!?"”()]{0,60})["”]?`,
    "u",
  ),
);
const ENDS_IN_CUE = pattern`(?:${CUE}(?: the)?(?: ${PART})?|→|->|\bnext:?|\bgo to:?) ?["“(]?$`;
const REFERS =
  /\b(see|cf\.?|described (in|under|at)|listed (in|under)|compare|as in|from|in|at|of|about)( also)?( the)?( \w+)? ?["“(]?$/i;

function keysOf(title: string): string[] {
  const part =
    (ACT_TITLE.exec(title) ?? SCENE_TITLE.exec(title) ?? NUMBERED_TITLE.exec(title))?.[0] ?? "";
  const [, kind = "", label = ""] = /^(?:([a-z]{3,}) )?\W*(\w+)/i.exec(part) ?? [];
  const roman =
    ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"].indexOf(label.toLowerCase()) + 1;
  const number = roman || (/^\d+[a-z]$/i.test(label) ? 0 : numberOf(label)) || label;
  const rest = title.slice(part.length);
  const numbers = part ? [ACT_TITLE.test(title) ? `${kind} ${number}` : `${number}`] : [];
  return [...numbers, rest, rest.replace(/^the /i, ""), `the ${rest}`].map(slugOf);
}

export class Places {
  /** A name that several places share in the whole book may still be clear within an act. */
  private readonly byKey = new Map<string, Set<Place>>();
  private readonly exact = new Map<string, Place>();

  private note(key: string, place: Place): void {
    this.byKey.set(key, (this.byKey.get(key) ?? new Set<Place>()).add(place));
  }

  add({ title, anchors }: Pick<Page, "title" | "anchors">, place: Place, act = 0): void {
    for (const name of [title, ...anchors]) {
      if (!this.exact.has(name)) this.exact.set(name, place);
      const keys = [`=${slugOf(name)}`, ...keysOf(name)].filter((key) =>
        key.replace(/^(=|the$)/, ""),
      );
      for (const key of keys) for (const scope of ["", act]) this.note(`${scope}/${key}`, place);
    }
  }

  private find(name: string, act: number): Place | undefined {
    for (const key of [`=${slugOf(name)}`, slugOf(name)]) {
      for (const scope of [act, ""]) {
        const places = this.byKey.get(`${scope}/${key}`);
        if (places?.size === 1) return [...places][0];
      }
    }
    return undefined;
  }

  /** The place for a link's address. */
  at(address: string, act: number): Place | undefined {
    const name = address.replace(/^[^#]*#/, "").replace(/\.md$/, "");
    if (this.exact.has(address)) return this.exact.get(address);
    const found = this.find(name, act);
    return found === undefined ? this.exact.get(name) : found;
  }

  linksIn(sentence: Text, act: number): Link[] {
    const words = plain(sentence);
    const links = jumpsIn(sentence).flatMap(({ jump, from, to }): Link[] => {
      const before = words.slice(Math.max(0, from - 60), from);
      const isCued = ENDS_IN_CUE.test(before) || pattern`^${CUE}`.test(words.slice(from, to));
      // A footnote's mark, and the link back from it.
      if (/^#(foot|end)note|^#comment/.test(jump.to)) return [];
      const found = this.at(jump.to, act);
      const scene = found === undefined ? this.find(words.slice(from, to), act) : found;
      return [{ from, to, scene, name: jump.to, isCued, sets: jump.sets ?? [] }];
    });
    const rest = without(words, links);
    for (const match of rest.matchAll(TO_NUMBER)) {
      const { part = "", named, number = "" } = match.groups ?? {};
      const label = named && /^[a-z]{3}/i.test(named) ? String(numberOf(named)) : (named ?? number);
      const name = /^(act|chapter|part)$/i.test(part) ? `${part} ${label}` : label;
      const scene = this.find(name, act);
      if (scene !== undefined || part || /^(turn|go)/i.test(match[0]))
        links.push({ ...foundAt(match), scene, name, isCued: true, sets: [] });
    }
    for (const match of without(rest, links).matchAll(TO_TITLE)) {
      const name = match[1]?.replace(/ (if|when|once|and|or|instead|now|below)\b.*/, "") ?? "";
      const scene = this.find(name, act);
      const to = match.index + match[0].indexOf(name) + name.length;
      const isOrder = /(^|[,;:(] ?|\b(then|and|now|story|adventure|play) )$/i.test(
        words.slice(Math.max(0, match.index - 20), match.index),
      );
      if (scene !== null && isOrder && (scene ?? /^(turn|go|continue)/i.test(match[0])))
        links.push({ from: match.index, to, scene, name, isCued: true, sets: [] });
    }
    return links.sort((a, b) => a.from - b.from);
  }
}

/** Whether a link only tells the reader where to look, as "see the Cellar" does. */
export function onlyRefers(sentence: string, { from, isCued }: Link): boolean {
  return !isCued && REFERS.test(sentence.slice(Math.max(0, from - 40), from));
}

/** Whether these words are only such as "turn to 4". */
export function isBareOrder(words: string): boolean {
  return pattern`^${CUE} (?:${PART} )?\S+$`.test(words);
}

/** The words of an option, from the words before its link or else after it. */
export function optionWords(before: string, after: string): string {
  const tidy = (words: string): string =>
    words
      .replace(/^[\s,;:.()—–-]*(?:or |and |but )?/i, "")
      .replace(/[\s,;:.(—–-]*(?:\b(?:then|now|you (?:may|can|should|must)))?[\s,]*$/i, "");
  const words =
    tidy(before.slice(-400).replace(ENDS_IN_CUE, "")) ||
    tidy(after.slice(0, 400).split(/,? or\b/)[0] ?? "");
  return words.replace(/^\p{Ll}/u, (first) => first.toUpperCase());
}
