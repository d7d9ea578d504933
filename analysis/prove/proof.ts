import type { Playtest } from "../../ir/playtest.ts";
import type { StatementOf } from "../../ir/statement.ts";

/** In all of these, a `node` is a piece of the IR, and so a key of the compiler's source map. */
export interface Proof {
  verdict: "proved" | "refuted" | "unknown";
  /** What is wrong, or else what could not be decided. There is none in a proved adventure. */
  reasons: Reason[];
  /** What no play reaches. Some that is dead may be missing, but all that is here is dead. */
  dead: Content[];
  /** One for each ending that is not dead. */
  witnesses: Witness[];
  /** Some of the answers after which play goes on, and can only be lost. */
  pointsOfNoReturn: PointOfNoReturn[];
  /** Where a real game did what the model ruled out. That is a bug, and the model was then not used. */
  bug: Bug | null;
}

export type Claim = "winnable" | "no-trap" | "no-runaway";

export interface Reason {
  claim: Claim;
  /** True for a fault, false for a doubt. */
  certain: boolean;
  /** A whole sentence, in the author's terms. */
  message: string;
  /** Of a doubt: what the author can change to have it settled. */
  hint?: string;
  node: object;
  /** The line after which there is no way back, if that is somewhere else. */
  cause: object | null;
  /** A real game that shows the fault, and ends in `expect stuck`. */
  playtest: Playtest | null;
}

export interface Content {
  kind: "scene" | "option" | "special action" | "narrator action" | "ending";
  title: string;
  node: object;
}

export interface Witness {
  ending: StatementOf<"end">;
  /** A real game that gets there, or null if none was found. */
  playtest: Playtest | null;
}

export interface PointOfNoReturn {
  /** A whole sentence, in the author's terms. */
  message: string;
  node: object;
  /** A real game that passes it, and goes on to a defeat. */
  playtest: Playtest;
}

export interface Bug {
  message: string;
  node: object;
}

/** What `prove` is at work on, for a display of progress. */
export type Phase =
  "games" | "traps" | "victory" | "witnesses" | "dead content" | "points of no return";

export const PHASE_TEXTS: Record<Phase, string> = {
  games: "playing sample games",
  traps: "looking for traps",
  victory: "making sure of a victory",
  witnesses: "playing to each ending",
  "dead content": "looking for dead content",
  "points of no return": "looking for points of no return",
};

export interface ProveOptions {
  /** Multiplies the steps that the proof may take. */
  effort?: number;
  /** Whether the author wrote a node, and not the standard library. Explanations point only at such. */
  isOwn?: (node: object) => boolean;
  /** Is called many times a second. */
  onProgress?: (phase: Phase) => void;
}
