import type { Setting } from "../../ir/playtest.ts";
import { skillsOf } from "../../ir/rules.ts";
import type { Override } from "./answers.ts";
import { setBit } from "./bits.ts";
import { asHero, asOpponent, gainCard, loseCard } from "./cards.ts";
import { activeCombat, findOpponent, opponentAt } from "./combat/opponents.ts";
import { showMercy } from "./combat/ratings.ts";
import type { Context, Task } from "./frames.ts";
import type { Game } from "./game.ts";
import { isWithin, MAX_DICE, MAX_VALUE } from "./limits.ts";
import { allSeats, findMember, memberAt, skillOf } from "./party.ts";
import { leaveFor, setVisited } from "./scenes.ts";
import { joinParty, leaveParty } from "./seating.ts";
import { pushTasks } from "./stack.ts";
import { NONE } from "./state.ts";
import { setCounter } from "./statements/counter.ts";
import {
  changeCurrency,
  changeOpponentStamina,
  changeSkill,
  changeStamina,
  lostPoints,
  lowestSkill,
} from "./stats.ts";
import { setVariable } from "./variables.ts";

function setValue(
  game: Game,
  who: number,
  { name, value }: Extract<Setting, { kind: "value" }>,
): boolean {
  const member = memberAt(game.state, who);
  if (name === "stamina") {
    member.maxStamina = Math.max(member.maxStamina, value);
    changeStamina(game, who, value - member.stamina, true);
  } else if (name === "max-stamina") {
    if (value === 0) return false;
    member.maxStamina = value;
    changeStamina(game, who, 0);
  } else if (name === "fate" || name === "gold" || name === "xp") {
    if (member.companion || (name === "fate" && !game.script.rules.fate)) return false;
    changeCurrency(game, who, name, value - member[name]);
  } else {
    if (value > MAX_DICE || !Object.hasOwn(member.skills, name)) return false;
    // While some of the skill is lost, a change goes to the loss and not to the lasting value.
    if (lostPoints(member, name) > 0) changeSkill(game, who, name, value - skillOf(member, name));
    else member.skills[name] = value;
  }
  return true;
}

function setCard(
  game: Game,
  at: Context,
  { card, held }: { card: string; held: boolean },
): Task[] | null {
  if (!game.script.cards.has(card)) return null;
  return held ? gainCard(game, at, card, null) : loseCard(game, at, card);
}

/** Makes a setting true, and returns the card blocks that this sets off, or null if it cannot be made. */
export function applySetting(game: Game, setting: Setting): Task[] | null {
  const { script, state } = game;
  const isSkill = setting.kind === "value" && skillsOf(script.rules).includes(setting.name);
  const least = isSkill ? lowestSkill(script.rules) : 0;
  if (
    "value" in setting &&
    typeof setting.value === "number" &&
    !isWithin(setting.value, least, MAX_VALUE)
  )
    return null;
  const who = "who" in setting ? findMember(state, setting.who) : NONE;
  const foe = "opponent" in setting && activeCombat(state) ? findOpponent(state, setting) : NONE;
  switch (setting.kind) {
    case "value":
      return who !== NONE && setValue(game, who, setting) ? [] : null;
    case "card":
      return allSeats(state).includes(who) ? setCard(game, asHero(who), setting) : null;
    case "opponent-card":
      return foe === NONE ? null : setCard(game, asOpponent(foe), setting);
    case "opponent-stamina": {
      if (foe === NONE) return null;
      const target = opponentAt(state, foe);
      if (target.place === "removed" && setting.value > 0) target.place = "present";
      target.maxStamina = Math.max(target.maxStamina, setting.value);
      changeOpponentStamina(game, foe, setting.value - target.stamina);
      return [];
    }
    case "flag": {
      const flag = script.flags.get(setting.flag);
      if (flag === undefined) return null;
      setBit(state.flags, flag, setting.value);
      return [];
    }
    case "counter":
      if (!script.counters.has(setting.counter)) return null;
      setCounter(game, setting.counter, setting.value);
      return [];
    case "variable":
      return setVariable(game, setting.variable, setting.value) ? [] : null;
    case "visited":
      return setVisited(game, setting.scene, setting.value) ? [] : null;
    case "narrator-fate":
      if (!script.rules.narratorFate) return null;
      state.narratorFate = setting.value;
      return [];
    case "start-player":
      if (!allSeats(state).includes(who)) return null;
      state.startPlayer = who;
      return [];
    case "mode":
      state.mode = setting.mode;
      return [];
  }
}

/** Applies one of the narrator's overrides. Returns false if it is not possible. */
export function override(game: Game, answer: Override): boolean {
  const { state } = game;
  switch (answer.kind) {
    case "mercy":
      return showMercy(game, answer.opponent);
    case "join":
      return joinParty(game, answer.entrant, answer.seat);
    case "leave":
      return leaveParty(game, answer.who);
    case "jump":
      if (!game.script.scenes.has(answer.scene)) return false;
      Object.assign(state, { stack: [], ending: null, halt: null });
      leaveFor(game, answer.scene);
      return true;
    case "set": {
      const tasks = applySetting(game, answer.setting);
      if (!tasks) return false;
      game.listener?.({ kind: "set", setting: answer.setting });
      if (!state.halt) pushTasks(game, tasks);
      const combat = activeCombat(state);
      if (combat?.phase === "heroes") combat.check = true;
      return true;
    }
  }
}
