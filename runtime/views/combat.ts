import { type Illustrated, illustrationOf } from "../../ir/illustration.ts";
import type { Prose } from "../../ir/prose.ts";
import type { Skill } from "../../ir/terms.ts";
import { hasBit } from "../game/bits.ts";
import { asHero, asOpponent } from "../game/cards.ts";
import { spreadAttacks, kindsOf } from "../game/combat/spread.ts";
import {
  activeCombat,
  combatStatement,
  opponentAt,
  opponentName,
  opponentsWhere,
  isStanding,
} from "../game/combat/opponents.ts";
import { attackTargetOf, defenseOf } from "../game/combat/ratings.ts";
import { isLocked, openSpecials, skillsOfSpecial } from "../game/combat/specials.ts";
import type { Game } from "../game/game.ts";
import { fromStartPlayer, memberName } from "../game/party.ts";
import { fillProse, titleOf } from "../game/reading.ts";
import { itemAt, known } from "../game/script.ts";
import { copy, NONE, type Combat } from "../game/state.ts";
import { cardViews, type CardView } from "./party.ts";

export interface OpponentView {
  foe: number;
  name: string;
  stamina: number;
  maxStamina: number;
  status: "standing" | "down" | "withdrawn";
  stunned: boolean;
  defense: number;
  /** The target of each of its attacks, with cards and mercy. */
  attacks: number[];
  /** Whom the opponent will attack in this turn, as things stand. */
  aim: string | null;
  /** The hero who has stepped in to take the attack that is under way. */
  guard: string | null;
  cards: CardView[];
}

export interface KindView extends Illustrated {
  id: string;
  title: string;
  prose: Prose;
  horde: boolean;
  foes: OpponentView[];
}

export interface CombatView {
  turn: number;
  order: { name: string; waiting: boolean }[];
  kinds: KindView[];
  actions: { title: string; skills: Skill[]; locked: boolean }[];
}

/** A kind's current spread, or the one that it would get now. Empty once it has attacked. */
function spreadOf(game: Game, combat: Combat, opponent: string, index: number): Combat["deal"] {
  if (combat.phase === "end-events" || combat.phase === "party-check") return [];
  if (combat.phase === "attacks" && index < combat.cursor)
    return index === combat.cursor - 1 ? combat.deal : [];
  const trial = copy(combat);
  const state = { ...game.state, combat: trial };
  spreadAttacks({ script: game.script, state, question: game.question }, trial, opponent);
  return trial.deal;
}

function guardAgainst({ state }: Game, { deal: [attack] }: Combat, foe: number): string | null {
  const defence = state.stack.find(
    (frame) =>
      (frame.kind === "roll" && frame.test === "defence") ||
      (frame.kind === "hit" && frame.side === "taken"),
  );
  const isGuarded = defence?.foe === foe && attack?.foe === foe && defence.hero !== attack.who;
  return isGuarded ? memberName(state, defence.hero) : null;
}

function kindView(game: Game, combat: Combat, id: string, index: number): KindView[] {
  const { state } = game;
  const sheet = known(game.script.opponents, id);
  const { title, prose, horde, attacks } = sheet;
  const spread = spreadOf(game, combat, id, index);
  const opponents = opponentsWhere(
    state,
    (opponent) => opponent.opponent === id && opponent.place !== "removed",
  ).map((foe): OpponentView => {
    const one = opponentAt(state, foe);
    const aims = spread.filter((entry) => entry.foe === foe && entry.who !== NONE);
    return {
      foe,
      name: opponentName(game, foe),
      stamina: one.stamina,
      maxStamina: one.maxStamina,
      status: isStanding(one) ? "standing" : one.place === "withdrawn" ? "withdrawn" : "down",
      stunned: one.stunned,
      defense: defenseOf(game, asOpponent(foe)),
      attacks: attacks.map((attack) => attackTargetOf(game, attack, asOpponent(foe))),
      aim: aims.map(({ who }) => memberName(state, who)).join(", ") || null,
      guard: guardAgainst(game, combat, foe),
      cards: cardViews(game, asOpponent(foe)),
    };
  });
  if (!opponents[0]) return [];
  const filled = fillProse(game, prose, asOpponent(opponents[0].foe));
  return [{ id, title, prose: filled, ...illustrationOf(sheet), horde, foes: opponents }];
}

/** What is public in a combat: never its ending, its events, or an action that has yet to be announced. */
export function combatView(game: Game): CombatView | null {
  const { state } = game;
  const combat = activeCombat(state);
  if (!combat || state.ending) return null;
  const { actions } = combatStatement(game, combat);
  const actor = asHero(game.question.kind === "turn" ? game.question.who : NONE);
  const early = combat.phase === "opening" || combat.phase === "start-events";
  return {
    turn: combat.turn,
    order: fromStartPlayer(state).map((who) => ({
      name: memberName(state, who),
      waiting: early || combat.waiting.includes(who),
    })),
    kinds: kindsOf(combat).flatMap((id, index) => kindView(game, combat, id, index)),
    actions: openSpecials(game, combat)
      .filter((index) => hasBit(combat.announced, index))
      .map((index) => ({
        title: titleOf(game, itemAt(actions, index), actor),
        skills: skillsOfSpecial(itemAt(actions, index)),
        locked: isLocked(game, combat, index),
      })),
  };
}
