// What the readers of a scene share.
import { type Node, type Statement, statement } from "../../draft/nodes.ts";
import type { Outcome } from "../../wording/endings.ts";
import type { Roster } from "../../wording/fights.ts";
import type { Dice } from "../../wording/skills.ts";
import type { Exit } from "./exits.ts";
import type { Places } from "../places.ts";

/** What is known of the whole book. */
export interface BookContext {
  dice: Dice;
  /** All of a Twine story is read aloud, and each link is an option. */
  isTwine: boolean;
  /** If not, text that addresses the players is read aloud. */
  marksAloud: boolean;
  /** The scenes that some exit leads to. */
  linked: Set<string>;
  places: Places;
  roster: Roster;
  /** The skills that statements name. */
  skills: Set<string>;
  /** The opponents that some `fight` brings in. */
  fought: Set<string>;
  /** How many of an opponent its stat block says there are. */
  counts: Map<string, string | null>;
  idFor(words: string, kind: "combat" | "action"): string;
}

export interface OpenChallenge {
  statement: Statement;
  /** The block in which it stands, and the blocks of its results. */
  place: Place;
  results: Map<string, Place>;
  /** The results that have had a paragraph such as "Success:". */
  headed: Set<string>;
  who: "each" | "joint" | "one";
}

/** A block of the draft that is being written. */
export interface Place {
  nodes: Node[];
  hasHero: boolean;
  isForEach: boolean;
  isInCombat: boolean;
  /** The challenge whose result this is. */
  resultOf?: OpenChallenge;
  /** These wait for the end of the block, since more text may follow them. */
  exits: Exit[];
  /** Nothing follows it in its scene. */
  isLast?: boolean;
  ending?: { outcome: Outcome };
}

export function placeIn(outer: Partial<Place>, nodes: Node[], changes: Partial<Place> = {}): Place {
  const { hasHero = false, isForEach = false, isInCombat = false, resultOf } = outer;
  return { nodes, hasHero, isForEach, isInCombat, resultOf, exits: [], ...changes };
}

/** A question with "Yes" and "No", for what the book leaves to the table. */
export function askNarrator(title: string, yes: Statement): Statement {
  return statement("choice", `narrator choice ${title}`, [yes, statement("part", 'option "No"')]);
}
