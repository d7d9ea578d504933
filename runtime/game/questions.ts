import type { Variable } from "../../ir/adventure.ts";
import type { Attack } from "../../ir/cast.ts";
import type { Price } from "../../ir/formula.ts";
import type { Prose } from "../../ir/prose.ts";
import type { Row, StatementOf } from "../../ir/statement.ts";
import type { Skill } from "../../ir/terms.ts";
import type { HeroRoll, RollKind } from "./frames.ts";
import type { Ending, HaltReason } from "./state.ts";

/** A passage with its placeholders filled in. */
export interface Reading {
  aloud: boolean;
  prose: Prose;
  speaker?: string | undefined;
}

export interface Cost {
  amount: number;
  currency: Price["currency"];
  /** The heroes pay it together. */
  party?: boolean;
}

/** A line of a card that its holder can use now. */
export interface Power {
  who: number;
  card: string;
  line: number;
  cost: Cost | null;
}

/** A push, boost or reroll that is offered after a roll falls short. */
export type Extra = (
  { kind: "push"; who: number; cost: Cost } | ({ kind: "boost" | "reroll" } & Power)
) & {
  /** The other hero whose card it is, and who pays, for a line that is `for party`. */
  holder?: number;
  /** The dice to throw. */
  dice: number;
  /** The whole roll is made again, and the second result stands. */
  again?: true;
  /** A boost that adds to the score, and has no dice. */
  bonus?: number;
};

/** A way to attack: a skill, or a card's special attack. */
export type Weapon =
  { skill: Skill; power: null; area: false } | { skill: null; power: Power; area: boolean };

export interface RollQuestion {
  kind: "roll";
  test: RollKind;
  /** In a `one` challenge that nobody has rolled yet, every hero whom the group may pick. */
  slots: HeroRoll[];
  extras: Extra[];
  /** Everyone has rolled, so only the extras are left, and they may be declined. */
  rolled: boolean;
  /** The opponent who attacks or is attacked, or `NONE`. */
  foe: number;
  attack: Attack | null;
  /** A `secret challenge`. Each hero has one pool, and there are no extras. */
  secret?: boolean;
}

export interface TurnQuestion {
  kind: "turn";
  who: number;
  /** An unconscious hero can only revive or wait. For the rest of a turn's moves see `openMoves`. */
  conscious: boolean;
  weapons: Weapon[];
  foes: number[];
  specials: { action: number; cost: Cost | null }[];
  /** The special actions that this hero could take but for their `needs`. */
  locked?: number[];
}

export interface PickQuestion {
  kind: "pick";
  among: "members" | "foes";
  candidates: number[];
  reason:
    | { kind: "statement"; statement: StatementOf<"effect" | "pick"> }
    | { kind: "payer"; title: string; cost: Cost }
    | { kind: "target"; foe: number };
  /** Chance picks, and not the group or the narrator. */
  random?: boolean;
}

/** Dice whose sum is asked for: those of a `roll`, or one term of an amount. */
export interface TableQuestion {
  kind: "table";
  dice: number;
  sides: number;
  secret?: boolean;
  /** The rows that have come their one time. On these the dice are rolled again. */
  used?: Row[];
  /** What the dice are an amount for. `targets` are members or opponents, as the effect says. */
  amount?:
    | {
        kind: "statement";
        statement: StatementOf<"effect" | "counter" | "fight" | "repeat">;
        targets: number[];
      }
    | { kind: "stamina"; opponent: string }
    | { kind: "damage"; attack: Attack; who: number; foe: number }
    | { kind: "hit"; who: number; foes: number[] };
}

/** A ware at one price. A ware whose price goes by the buyer is listed once for each price. */
export interface OpenWare {
  ware: number;
  cost: Cost;
  /** The heroes to whom it is offered at this price, and those of them who can buy it. */
  customers: number[];
  buyers: number[];
}

/** What the game waits for. It is worked out from the state, and is not part of it. */
export type Question =
  | { kind: "read"; readings: Reading[] }
  | RollQuestion
  | TurnQuestion
  | PickQuestion
  | {
      kind: "choice";
      statement: StatementOf<"choice">;
      options: { option: number; cost: Cost | null }[];
      /** The options that would be open but for their `needs`, or for a price of party gold. */
      locked?: number[];
    }
  | {
      kind: "conversation";
      statement: StatementOf<"conversation">;
      asks: { ask: number; asked: boolean; cost?: Cost }[];
      locked?: number[];
    }
  | {
      kind: "pick-several";
      statement: StatementOf<"pick-several">;
      candidates: number[];
      least: number;
      most: number;
    }
  | { kind: "draw"; variable: Variable }
  | { kind: "shop"; statement: StatementOf<"shop">; wares: OpenWare[] }
  | TableQuestion
  | { kind: "narrator-action"; statement: StatementOf<"narrator-action"> }
  | { kind: "guard"; who: number; foe: number; attack: Attack; powers: Power[] }
  | {
      kind: "damage";
      who: number;
      side: "dealt" | "taken";
      blows: { foe: number; damage: number }[];
      powers: (Power & { amount: number })[];
    }
  | { kind: "ruling"; who: number; success: boolean }
  | ({ kind: "ended" } & Ending)
  | {
      kind: "halted";
      reason: HaltReason;
      place: string;
      /** The runaway keeps setting off a `whenever` block. */
      whenever?: boolean;
    };

export type QuestionOf<Kind extends Question["kind"]> = Extract<Question, { kind: Kind }>;

/** A question has the field `locked` only if something is. */
export function withLocks<Open extends QuestionOf<"choice" | "conversation" | "turn">>(
  question: Open,
  locked: number[],
): Open {
  return locked.length > 0 ? { ...question, locked } : question;
}

/** Whether the question is an offer, which `decline` answers. */
export function canDecline(question: Question): boolean {
  switch (question.kind) {
    case "roll":
      return question.rolled;
    case "turn":
      return !question.conscious;
    case "ruling":
      return !question.success;
    case "conversation":
    case "shop":
    case "narrator-action":
    case "guard":
    case "damage":
      return true;
    default:
      return false;
  }
}

/** Whether the console answers the question by chance, with nothing asked of the table. */
export function isDrawn(question: Question): boolean {
  switch (question.kind) {
    case "draw":
      return true;
    case "pick":
      return question.random === true;
    case "roll":
    case "table":
      return question.secret === true;
    default:
      return false;
  }
}
