import type { Answer } from "../game/answers.ts";
import type { GameEvent } from "../game/events.ts";
import type { Setup } from "../game/start.ts";
import type { Guests } from "./guests.ts";
import type { Patch } from "./patch.ts";
import type { Snapshot } from "./snapshot.ts";

export const SAVE_FORMAT = "tableread-save";
export const SAVE_VERSION = 1;

/** The state at some step, and the state on entering its scene. */
export interface Moment {
  now: Snapshot;
  entry: Snapshot;
}

interface JournalEntry {
  /** As it was given. Undo does not rely on it, since its indices go astray after an edit. */
  answer: Answer;
  events: GameEvent[];
  /** Leads to the moment before the step or, once the step is undone, to the moment after it. */
  patch: Patch;
}

/** A whole game as plain JSON. Nothing in it is ever changed in place. */
export interface Save {
  format: typeof SAVE_FORMAT;
  version: typeof SAVE_VERSION;
  /** The adventure's id. */
  adventure: string;
  setup: Required<Setup>;
  guests: Guests;
  /** What happened before the first question. */
  opening: GameEvent[];
  moment: Moment;
  journal: JournalEntry[];
  /** How many of the journal's steps are done. The rest can be redone. */
  cursor: number;
}

/** Why a stored file does not open. `other` is a file of another kind altogether. */
export type Fault = "other" | "newer" | "damaged";

/** What is wrong with a stored file's first two fields, if anything. */
export function headerFault(data: unknown, format: string, version: number): Fault | null {
  if (typeof data !== "object" || data === null || !("format" in data) || data.format !== format)
    return "other";
  return "version" in data && typeof data.version === "number" && data.version > version
    ? "newer"
    : null;
}
