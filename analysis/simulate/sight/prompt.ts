import type { CardLine, Scope } from "../../../ir/card.ts";
import type { Limit, Skill, Stat } from "../../../ir/terms.ts";
import type { Test } from "../../../runtime/game/frames.ts";
import type { Cost, Extra, Power } from "../../../runtime/game/questions.ts";
import type { Member } from "../../../runtime/game/state.ts";

/** One effect, as a card prints it or the narrator announces it. A loss has an amount below 0. */
export interface Deed {
  kind: Stat | "card" | "stun" | "other";
  foes: boolean;
  reach: "self" | "one" | "each";
  amount: number;
  card: string;
}

export interface FaceLine {
  kind: CardLine["kind"];
  amount: number;
  scope: Scope;
  limit: Limit | null;
  taken: boolean;
  deeds: Deed[];
}

/** What a player can read on a card. */
export interface Face {
  kind: "ability" | "item" | "condition";
  lines: FaceLine[];
}

/** What lies on the table all game long. */
export interface Sheets {
  members: readonly Readonly<Member>[];
  seats: readonly number[];
  face(card: string): Face;
}

/** One way to make a roll. Only an opponent's card shows a target. */
export interface Pool {
  who: number;
  way: number;
  dice: number;
  target: number | null;
}

/** The standing opponents of one kind. */
export interface Rank {
  opponent: string;
  horde: boolean;
  count: number;
  stamina: number;
  /** The one with the least Stamina. */
  weakest: number;
  least: number;
  /** The damage that one of them can be expected to do in a turn. */
  threat: number;
}

/** An attack that the hero could make. One on every opponent has a mark for each kind. */
export interface Aim {
  weapon: number;
  foe: number;
  power: Power | null;
  area: boolean;
  dice: number;
  marks: { rank: Rank; defense: number }[];
}

/** What the table saw come of a special action. */
export interface Lesson {
  action: number;
  failed: boolean;
  /** Stamina that opponents lost. */
  dealt: number;
  /** Stamina and Fate that heroes gained or, below 0, lost. */
  purse: number;
  /** A counter on show moved, a hero's cards changed, or another action opened. */
  stirred: boolean;
  /** An opponent's cards changed. */
  altered: boolean;
}

export interface TurnPrompt {
  kind: "turn";
  who: number;
  /** Changes with each combat. */
  fight: number;
  turn: number;
  ranks: Rank[];
  aims: Aim[];
  specials: { action: number; cost: Cost | null; dice: number | null }[];
  actions: Power[];
  lesson: Lesson | null;
}

export interface ShortPrompt {
  kind: "short";
  test: Test;
  /** `short` is exact against an opponent, 1, 2 or 3 by the advice line, and null in a joint challenge. */
  offers: { extra: Extra; short: number | null }[];
  /** The advice line of a joint challenge. */
  canClose: boolean;
  /** What a failed defence costs. */
  damage: number;
}

export interface PickPrompt {
  kind: "pick";
  candidates: number[];
  /** For a pick of opponents, their Stamina in the order of the candidates. */
  foes: number[] | null;
  /** Null where the script does not say what the pick is for. */
  deed: Deed | null;
}

export interface ChoicePrompt {
  kind: "choice";
  /** Tells one choice from another, and nothing more. */
  place: number;
  /** `unwise` is the author's word that players can tell so from the title. */
  options: { option: number; unwise: boolean }[];
}

export interface ShopPrompt {
  kind: "shop";
  offers: { who: number; ware: number; cost: Cost; card: string | null; skills: Skill[] }[];
}

/** A question as the players hear it. No piece of the script and no secret can be reached from it. */
export type Prompt =
  | TurnPrompt
  | ShortPrompt
  | PickPrompt
  | ShopPrompt
  | { kind: "roll"; pools: Pool[] }
  | { kind: "unconscious"; who: number }
  | ChoicePrompt
  | { kind: "conversation"; unasked: number | null }
  | {
      kind: "guard";
      who: number;
      damage: number;
      risk: number;
      guards: { power: Power; risk: number }[];
    }
  | {
      kind: "damage";
      who: number;
      taken: boolean;
      damage: number;
      room: number;
      powers: (Power & { amount: number })[];
    };

/** What the heroes may do for free at a pause outside combat. */
export interface Pause {
  revives: number[];
  actions: Power[];
}
