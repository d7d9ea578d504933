import type { Setting } from "../../ir/playtest.ts";
import type { Result, Skill, Stat } from "../../ir/terms.ts";
import type { Test } from "./frames.ts";
import type { Reading } from "./questions.ts";

/** An opponent as the table knows it, which still makes sense after the combat. */
export interface FoeName {
  opponent: string;
  number: number;
}

/** A member's index, or an opponent. */
export type Subject = number | FoeName;

/** What happened, as plain JSON that a log can keep. Events hold secrets; see `views/`. */
export type GameEvent =
  | ({ kind: "text" } & Reading)
  | { kind: "scene" | "interlude"; id: string; title: string }
  | { kind: "act-ended"; act: number; paid: boolean }
  | { kind: "stat"; subject: Subject; stat: Stat; change: number; value: number }
  | { kind: "card-gained" | "card-lost"; subject: Subject; card: string }
  | { kind: "card-used"; who: number; card: string }
  | { kind: "gave"; who: number; card: string; to: number }
  | { kind: "trained"; who: number; skill: Skill; value: number }
  | { kind: "fell" | "woke" | "stunned" | "skipped" | "joined" | "left"; subject: Subject }
  | { kind: "withdrew" | "returned" | "removed"; subject: FoeName }
  | { kind: "waited" | "revived" | "start-player"; who: number }
  | { kind: "counter"; counter: string; value: number }
  | {
      kind: "rolled";
      who: number;
      test: Test;
      skill: Skill | null;
      dice: number;
      successes: number;
    }
  // A push where there is no card, else a boost or a reroll.
  | { kind: "raised"; who: number; card: string | null; dice: number; successes: number }
  // A joint challenge has no `who`.
  | {
      kind: "result";
      who: number | null;
      test: Test;
      success: boolean;
      successes: number;
      target: number;
    }
  | { kind: "die"; dice: number; sides: number; value: number }
  | { kind: "chose"; title: string; secret: boolean }
  | { kind: "conversation" | "asked" | "shop" | "combat" | "combat-ended" | "ally"; title: string }
  | { kind: "narrator-action"; id: string; title: string; worth: number }
  | { kind: "turn"; turn: number }
  | { kind: "arrived"; opponent: string; count: number }
  | { kind: "action-opened"; id: string; title: string; introduction: Reading[] }
  | { kind: "special"; who: number; id: string; title: string }
  | { kind: "guarded"; who: number; instead: number }
  | { kind: "hit"; who: number; foe: FoeName; damage: number; felled: FoeName[] }
  | { kind: "struck"; who: number; foe: FoeName; damage: number }
  | { kind: "mercy"; opponent: string }
  | { kind: "granted"; dice: number }
  | { kind: "set"; setting: Setting }
  | { kind: "party-down" }
  | { kind: "ended"; result: Result; title: string | null };

export type Listener = (event: GameEvent) => void;
