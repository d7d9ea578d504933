import type * as z from "zod/mini";
import type { Adds, Skill } from "../../ir/terms.ts";
import type { Throw } from "../odds/distribution.ts";
import type { rollKind } from "./schemas.ts";

/** Who `the hero` and `the opponent` are. */
export interface Context {
  hero: number;
  foe: number;
}

/** A node of the script, with the hero and the opponent for whom it runs. */
export interface Task extends Context {
  node: number;
  /** For a result's block in an adventure that reads `score`, the score of the roll. */
  score?: number | undefined;
}

export interface BlockFrame extends Task {
  kind: "block";
  next: number;
  /** The block answers a conversation's question that was asked before, so only its text runs. */
  repeat: boolean;
  /** The amount of the last of its lines that had dice. Only `{rolled}` reads it. */
  rolled?: number | undefined;
}

/**
 * The heroes' blocks in a `challenge each`, `for each hero` or `pick 2 heroes`, and a jump that
 * waits for them.
 */
export interface GroupFrame extends Task {
  kind: "group";
  tasks: Task[];
  jump: Pick<Task, "node" | "score"> | null;
}

/** Runs the `when` blocks of the left margin that are due. A jump waits until there is none. */
export interface TriggerFrame extends Task {
  kind: "trigger";
  jump: Pick<Task, "node" | "score"> | null;
}

/** Waits below an `only` block, and says which heroes are inside it. */
export interface OnlyFrame extends Task {
  kind: "only";
  heroes: number[];
}

/**
 * Collects the dice of an amount. `node` is an effect, a counter, a `fight`, a `repeat` or an
 * opponent's attack. For the damage of a hero's hit it is the special attack, or none.
 */
export interface AmountFrame extends Task {
  kind: "amount";
  /** Whom an effect applies to, or the opponents who are hit. */
  targets: number[];
  values: number[];
}

/** Where some of a pool's dice come from. With `adds`, the number `dice` goes to that instead. */
export type Part = { adds?: Adds | undefined } & (
  | { source: "skill" | "weapon" | "challenge" | "granted"; dice: number }
  | { source: "card"; dice: number; card: string; line: number; holder: number }
);

/** The dice that a hero may roll with one skill, and their target. A special attack has no skill. */
export interface Pool extends Throw {
  skill: Skill | null;
  target: number;
  /** What is added to the dice to give the score. */
  bonus?: number | undefined;
  parts: Part[];
}

/** One hero's part in a roll. */
export interface HeroRoll {
  who: number;
  /** The pools that the hero may choose from. */
  ways: Pool[];
  /** The index of the pool that was rolled, or `NONE` before the roll. */
  way: number;
  /** All the dice rolled, with those of pushes and boosts. */
  dice: number;
  /** The score, whatever the kind of roll. */
  successes: number;
  pushed: boolean;
  /** The cards that have boosted this roll, and those that have rerolled it. */
  boosts: string[];
  rerolls: string[];
}

export type RollKind = z.infer<typeof rollKind>;

/** `node` is the challenge, the opponent's attack, the card's special attack, or none. */
export interface RollFrame extends Task {
  kind: "roll";
  test: RollKind;
  /** The skill of a plain attack or an improvised action. */
  skill: Skill | null;
  /** The target of an improvised action. */
  target: number;
  /** The heroes' rolls. They are worked out afresh at each step, until the first hero rolls. */
  slots: HeroRoll[];
  started: boolean;
  /** Dice from improvised actions that have been added to this roll. */
  granted: { who: number; dice: number }[];
}

/** A hit whose damage can still be changed by cards. An area attack has a blow for each opponent. */
export interface HitFrame extends Task {
  kind: "hit";
  side: "dealt" | "taken";
  blows: { foe: number; damage: number }[];
  used: string[];
}

export interface ChoiceFrame extends Task {
  kind: "choice";
  /** The option whose payer is being picked, or `NONE`. */
  chosen: number;
}

/** Waits above a conversation while the table picks who pays for one of its questions. */
export interface PayerFrame extends Task {
  kind: "payer";
  ask: number;
}

/** A move to another scene, which first ends the combat, the scene and perhaps the act. */
export interface LeaveFrame extends Task {
  kind: "leave";
  scene: string;
  stage: "combat" | "stack" | "scene" | "act-hooks" | "act-cards" | "act" | "enter";
  /** The jump came from `on party down`, which gets no second try. */
  rescued: boolean;
}

/** Waits below an `until success` action for the result of its first challenge. */
interface SpecialFrame extends Task {
  kind: "special";
  action: number;
  decided: boolean;
}

/** Waits for the narrator to say what an improvised action has earned or cost. */
export interface RulingFrame extends Task {
  kind: "ruling";
  success: boolean;
}

/** Runs a combat's turns. `ending` is the `ends when` block to run after it, or `NONE`. */
export interface CombatFrame extends Task {
  kind: "combat";
  ending: number;
  /** The damage that was last rolled. Only `{rolled}` reads it. */
  rolled?: number | undefined;
}

export const PLAIN_FRAME_KINDS = [
  "pick",
  "pick-several",
  "variable",
  "table",
  "repeat-until",
  "conversation",
  "shop",
  "narrator-action",
  "guard",
  "move",
  "rescue",
] as const;

/** A frame with no fields of its own. `move` and `rescue` wait below a block until it has run. */
export interface PlainFrame extends Task {
  kind: (typeof PLAIN_FRAME_KINDS)[number];
}

/**
 * The game's place in the script is a stack of frames. Each kind has a schema in
 * `../saves/snapshot-schema.ts`.
 */
export type Frame =
  | BlockFrame
  | GroupFrame
  | TriggerFrame
  | OnlyFrame
  | AmountFrame
  | RollFrame
  | HitFrame
  | ChoiceFrame
  | PayerFrame
  | LeaveFrame
  | SpecialFrame
  | RulingFrame
  | CombatFrame
  | PlainFrame;
