// The state of a scene while it is being read.
import type { Paragraph } from "../../book/blocks.ts";
import { slice, trim } from "../../book/text.ts";
import { type Statement, statement } from "../../draft/nodes.ts";
import type { Part } from "../parts.ts";
import type { Combats } from "./combats.ts";
import { exitNodes } from "./exits.ts";
import { type BookContext, type OpenChallenge, type Place, placeIn } from "./place.ts";

/** A paragraph that starts with a label, and the parts that belong to it. */
export interface Labelled {
  first: Paragraph;
  /** The length of the label. */
  length: number;
  more: Part[];
}

/** What follows the label, with a capital if it now starts a passage. */
export function restOf({ first, length }: Labelled, isStart = true): Paragraph {
  const text = trim(slice(first.text, length)).map((run, index) =>
    isStart && index === 0
      ? { ...run, text: run.text.replace(/^[a-z]/, (letter) => letter.toUpperCase()) }
      : run,
  );
  return { ...first, text, item: undefined, continues: false };
}

export abstract class Scene {
  readonly root = placeIn({}, [], { isLast: true });
  /** The blocks inside it, which may have exits or an ending waiting. */
  readonly places: Place[] = [];
  /** The challenges that a "Success:" or a "Failure:" may still belong to. */
  readonly challenges: OpenChallenge[] = [];
  readonly book: BookContext;
  readonly combats: Combats;
  readonly act: number;

  constructor(book: BookContext, combats: Combats, act: number) {
    this.book = book;
    this.combats = combats;
    this.act = act;
  }

  abstract readParts(parts: Part[], place: Place): void;

  inner(outer: Place, under: Statement, changes: Partial<Place> = {}): Place {
    const place = placeIn(outer, under.body, changes);
    this.places.push(place);
    return place;
  }

  /** The block of a challenge's result, such as `success`. */
  result(challenge: OpenChallenge, line: string): Place {
    const { statement: under, place, results, who } = challenge;
    const known = results.get(line);
    if (known) return known;
    const part = statement("part", line);
    under.body.push(part);
    const roller =
      who === "joint" ? {} : { hasHero: true, isForEach: place.isForEach || who === "each" };
    const result = this.inner(place, part, { ...roller, resultOf: challenge });
    results.set(line, result);
    return result;
  }

  /** A statement is about to be added, so the players first get the ways out that were offered. */
  offerExits(place: Place): void {
    if (this.book.isTwine || place.exits.at(-1)?.kind !== "offered") return;
    const offered = place.exits.filter(({ kind }) => kind === "offered");
    place.exits = place.exits.filter(({ kind }) => kind !== "offered");
    place.nodes.push(...exitNodes(offered, true));
  }

  addText(place: Place, paragraph: Paragraph, isAloud: boolean): void {
    const last = place.nodes.at(-1);
    const text = [...trim(paragraph.text)];
    if (text.length === 0) return;
    if (
      paragraph.continues &&
      last?.kind === "text" &&
      last.isAloud === isAloud &&
      last.prose.kind === "paragraph"
    )
      for (const run of [{ text: " " }, ...text]) last.prose.text.push(run);
    else place.nodes.push({ kind: "text", isAloud, prose: { ...paragraph, text } });
  }
}
