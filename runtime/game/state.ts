import type { Skills } from "../../ir/cast.ts";
import type { Duration, Mode, Result } from "../../ir/terms.ts";
import type { Bits } from "./bits.ts";
import type { Frame, Task } from "./frames.ts";

/** An index that stands for no hero, no opponent or no node of the script. */
export const NONE = -1;

/** One copy of a card. A spent copy lasts only until the roll or action that spent it is over. */
export interface Held {
  card: string;
  until: Duration | "spent" | null;
  /** How often each line of the card has been used. Empty until the first use. */
  uses: number[];
}

export interface Holder {
  cards: Held[];
  /** Abilities and conditions lost after use, so that gaining one again does not renew it. */
  former: Held[];
  stamina: number;
  maxStamina: number;
  /** Whether the holder has lost their next action. */
  stunned: boolean;
}

/** A hero or a companion. Elsewhere, `who` is an index into `State.members`. */
export interface Member extends Holder {
  /** `oda`, or `oda-2` for a twin. */
  id: string;
  /** The id of the hero's or companion's declaration. */
  sheet: string;
  /** The declaration's title, copied so that a save outlives the declaration. */
  title: string;
  twin: number;
  companion: boolean;
  present: boolean;
  fate: number;
  gold: number;
  xp: number;
  skills: Skills;
  /** What has been taken off `skills`, and not been gained back. */
  lostSkills?: Skills | undefined;
  /** Whether the hero has paid for an adrenaline boost, and so wakes with the next turn. */
  boosted: boolean;
  lastTarget: number;
}

/** One opponent in a combat. Elsewhere, `foe` is an index into `Combat.foes`. */
export interface OpponentState extends Holder {
  /** The id of its declaration, which is its kind. */
  opponent: string;
  number: number;
  place: "present" | "withdrawn" | "removed";
}

/** The phases of a combat, in order. */
export const PHASES = [
  "opening",
  "start-events",
  "heroes",
  "allies",
  "deal",
  "attacks",
  "end-events",
  "party-check",
  "pass",
  "over",
] as const;
export type Phase = (typeof PHASES)[number];

export interface Combat {
  node: number;
  turn: number;
  phase: Phase;
  /** How far the phase has come. While opponents attack, it counts their kinds. */
  cursor: number;
  /** An action, attack, ally or event is over, and the combat's end has yet to be checked. */
  check: boolean;
  /** Whether `end combat` has run. */
  called: boolean;
  foes: OpponentState[];
  /** The heroes who have yet to act in this turn. */
  waiting: number[];
  /** The heroes who left the party after their place in this turn, and so cannot act in it again. */
  actedAndLeft?: number[];
  /** The `at` blocks that one holder's cards have yet to run. */
  hooks: (Task & { card: string })[];
  /** The spread of the attacking kind: who attacks whom, and how many attacks each has made. */
  deal: { foe: number; who: number; made: number }[];
  /** The id of a kind of opponent, once for each mercy that has lowered its attacks. */
  mercies: string[];
  /** For each special action: its uses, whether success has closed it, whether it was announced. */
  uses: number[];
  closed: Bits;
  announced: Bits;
  /** The `when` blocks that have run, and the `whenever` blocks that have and still hold. */
  fired: Bits;
}

/** `scene-gone` is for a saved game whose scene the author has since removed. */
export type HaltReason = "runaway" | "no-next-scene" | "scene-gone";

/** A party that is all down loses without a written ending, and so without a title. */
export interface Ending {
  result: Result;
  /** As it was written. */
  title: string | null;
  /** The title with its braces filled in, if it has any. */
  shown?: string | undefined;
}

/** The whole state of a game, as plain JSON. A field named `node` is an index into `Script.nodes`. */
export interface State {
  mode: Mode;
  /** Whether play pauses at text until the narrator goes on. */
  paced: boolean;
  /**
   * Heroes and companions. None is ever removed, so an index keeps its meaning when a player
   * leaves.
   */
  members: Member[];
  /** The heroes of the party in seat order. In an `only` block, those who are inside it. */
  seats: number[];
  /** While some heroes are away: all the seats. Read it with `allSeats`. */
  wholeParty?: number[];
  startPlayer: number;
  /** A negative value is a debt. */
  narratorFate: number;
  /** Dice that improvised actions have earned and no roll has used yet. */
  granted: number[];
  flags: Bits;
  /**
   * Narrator actions taken, `once` options and rows used, questions asked, scenes left and `when`
   * blocks run. A `whenever` loses its mark when its condition no longer holds.
   */
  marks: Bits;
  counters: number[];
  changedCounters: Bits;
  /** The variables that are not at their first value, in the order of their declarations. */
  variables?: { id: string; value: string }[];
  scene: string;
  /** The last other scene that play was in. It is kept only for a `go back` or a `came from`. */
  previousScene?: string | undefined;
  act: number | null;
  paidActs: number[];
  /** The combat in progress, or else the last one. */
  combat: Combat | null;
  stack: Frame[];
  /** How many statements have run since the last question, to catch a script that never stops. */
  effort: number;
  ending: Ending | null;
  xpAwarded: boolean;
  halt: { reason: HaltReason; node: number } | null;
}

/** Copies plain JSON data several times faster than `structuredClone`. */
export function copy<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map(copy) as Data;
  const result = { ...data };
  for (const key in result) if (typeof result[key] === "object") result[key] = copy(result[key]);
  return result;
}
