import type { Card, CardLine, AffectedRolls } from "../../../ir/card.ts";
import type { Rules } from "../../../ir/rules.ts";
import type { Adds, Limit, Skill, Stat } from "../../../ir/terms.ts";
import type { RollKind } from "../../../runtime/game/frames.ts";
import type { Cost, Extra, Power } from "../../../runtime/game/questions.ts";
import type { Member } from "../../../runtime/game/state.ts";
import type { Throw } from "../../../runtime/odds/distribution.ts";
import type { Scale } from "./scale.ts";

/** One effect, as a card prints it or the narrator announces it. A loss has a negative amount. */
export interface EffectSummary {
  kind: Stat | "skill" | "card" | "stun" | "other";
  onOpponents: boolean;
  /** `one` is whom the group picks, and `random` whom chance does. */
  affects: "self" | "one" | "random" | "each";
  amount: number;
  card: string;
  skill: Skill | null;
}

export interface LineSummary {
  kind: CardLine["kind"];
  amount: number;
  /** What the amount adds to, if not to the dice. */
  adds: Adds | null;
  /** A special attack's own skill and damage. */
  skill: Skill | null;
  damage: number | null;
  scope: AffectedRolls;
  limit: Limit | null;
  taken: boolean;
  effects: EffectSummary[];
}

/** What a player can read on a card. */
export interface CardSummary {
  kind: Card["kind"];
  lines: LineSummary[];
}

/** What the players can always see: the rules, the party, and the text of every card. */
export interface PartyView {
  rules: Rules;
  scale: Scale;
  members: readonly Readonly<Member>[];
  /** Whether a hero is outside the `only` block that is being played. */
  isAway(who: number): boolean;
  card(id: string): CardSummary;
  /** The mean damage of a hero's hit. Null where it goes by the score. */
  damageOf(member: Readonly<Member>): number | null;
}

/** The dice that a hero would roll, and what is added to them. */
export type Dice = Throw & { bonus?: number | undefined };

/** One way to make a roll. The target is null where it is secret, which is in any challenge. */
export interface Pool {
  who: number;
  way: number;
  dice: Dice;
  target: number | null;
}

/** The standing opponents of one kind. */
export interface OpponentGroup {
  opponent: string;
  horde: boolean;
  count: number;
  stamina: number;
  /** The index of the one with the least Stamina. */
  weakest: number;
  weakestStamina: number;
  /** The damage that one of them can be expected to do in a turn, in blows. */
  threat: number;
}

/** An attack that the hero could make. An area attack has a target for each group. */
export interface AttackOption {
  weapon: number;
  opponentIndex: number;
  power: Power | null;
  area: boolean;
  dice: Dice;
  /** `damage` is the mean of a hit, or null where it goes by the score. */
  targets: { group: OpponentGroup; defense: number; damage: number | null }[];
}

/** What the players saw happen as the result of a special action. */
export interface SpecialActionResult {
  action: number;
  failed: boolean;
  /** Stamina that opponents lost, in blows. */
  damageDealt: number;
  /** Stamina and Fate that heroes gained. A loss is negative. */
  partyGain: number;
  /** A visible counter moved, a hero's cards or skills changed, or a special action opened. */
  progressed: boolean;
  opponentCardsChanged: boolean;
}

/** What the players can tell of an option or a special action. */
export interface Hints {
  /** Its title shows that it is a bad idea. */
  unwise: boolean;
  /** What they have learnt shows that it is a good one. */
  clued: boolean;
}

export interface TurnPrompt {
  kind: "turn";
  who: number;
  /** Counts the combats of the game, so that one can be told from the next. */
  combatNumber: number;
  turn: number;
  groups: OpponentGroup[];
  attacks: AttackOption[];
  specials: ({ action: number; cost: Cost | null; dice: Dice | null } & Hints)[];
  actions: Power[];
  lastSpecial: SpecialActionResult | null;
  /** The kinds of opponent that were seen to be immune to the last attack. */
  unhurt: readonly string[];
}

/** A roll has fallen short, and may be pushed, boosted or rerolled. */
export interface ShortRollPrompt {
  kind: "short";
  rollKind: RollKind;
  /**
   * `chance` is that of succeeding with the extra. It is exact against an opponent, and estimated
   * from the narrator's advice in a challenge. Where a joint challenge adds up it is null, and `help`
   * is what the extra adds, in dice of the default rules.
   */
  offers: { extra: Extra; chance: number | null; help: number }[];
  /** In a joint challenge, whether the narrator advises that pushes cannot close the gap. */
  hopeless: boolean;
  /** The damage that a failed defence would cost. */
  damage: number;
}

export interface PickPrompt {
  kind: "pick";
  candidates: number[];
  /** For a pick of opponents, their Stamina in the order of the candidates. */
  opponentStamina: number[] | null;
  /** Null where the script does not say what the pick is for. */
  effect: EffectSummary | null;
}

export interface ChoicePrompt {
  kind: "choice";
  /** Identifies the choice, without giving access to its statement. */
  choiceNumber: number;
  options: ({ option: number } & Hints)[];
}

export interface PickSeveralPrompt {
  kind: "pick-several";
  candidates: number[];
  least: number;
  most: number;
}

export interface ShopPrompt {
  kind: "shop";
  offers: { who: number; ware: number; cost: Cost; card: string | null; skills: Skill[] }[];
}

/** A question as the players hear it. It holds no secret and no reference into the script. */
export type Prompt =
  | TurnPrompt
  | ShortRollPrompt
  | PickPrompt
  | PickSeveralPrompt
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
      staminaLeft: number;
      powers: (Power & { amount: number })[];
    };

/** The moves that heroes can make outside combat without answering the open question. */
export interface FreeMoves {
  revives: number[];
  actions: Power[];
}
