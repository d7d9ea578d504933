import type { Price } from "../../ir/formula.ts";
import { isPool, type Rules } from "../../ir/rules.ts";
import type { Skill } from "../../ir/terms.ts";
import { activeCombat, nameOf, opponentAt } from "./combat/opponents.ts";
import type { Subject } from "./events.ts";
import { amountOf } from "./formulas.ts";
import type { Context } from "./frames.ts";
import type { Game, Position } from "./game.ts";
import { clamp, MAX_DICE, MAX_VALUE } from "./limits.ts";
import { memberAt, skillOf } from "./party.ts";
import type { Cost } from "./questions.ts";
import { known, type Script } from "./script.ts";
import type { Holder, Member } from "./state.ts";

function changeHolderStamina(game: Game, holder: Holder, subject: Subject, amount: number): void {
  const before = holder.stamina;
  const value = clamp(before + amount, 0, holder.maxStamina);
  if (value === before) return;
  holder.stamina = value;
  if (value === 0) holder.stunned = false;
  game.listener?.({ kind: "stat", subject, stat: "stamina", change: value - before, value });
  if (value === 0 || before === 0)
    game.listener?.({ kind: value === 0 ? "fell" : "woke", subject });
}

/** Whether a hero is unconscious, and holds a card that keeps them so. */
export function isOutOfPlay({ cardLines }: Script, { stamina, cards }: Member): boolean {
  return stamina === 0 && cards.some(({ card }) => cardLines["out-of-play"].has(card));
}

/** Only a change that is `forced`, as the narrator's is, wakes a hero who is out of play. */
export function changeStamina(game: Game, who: number, amount: number, forced = false): void {
  const member = memberAt(game.state, who);
  if (amount > 0) member.boosted = false;
  if (!forced && isOutOfPlay(game.script, member)) return;
  changeHolderStamina(game, member, who, amount);
}

export function changeOpponentStamina(game: Game, index: number, amount: number): void {
  const opponent = opponentAt(game.state, index);
  if (opponent.place === "removed") return;
  changeHolderStamina(game, opponent, nameOf(opponent), amount);
  if (opponent.stamina === 0 && known(game.script.opponents, opponent.opponent).horde)
    opponent.place = "removed";
}

/** Changes a hero's Fate, gold or XP. A companion has none, and nobody has Fate under `no fate`. */
export function changeCurrency(
  game: Game,
  who: number,
  stat: Cost["currency"],
  amount: number,
): void {
  const member = memberAt(game.state, who);
  const before = member[stat];
  const value = clamp(before + amount, 0, MAX_VALUE);
  if (member.companion || value === before || (stat === "fate" && !game.script.rules.fate)) return;
  member[stat] = value;
  game.listener?.({ kind: "stat", subject: who, stat, change: value - before, value });
}

/** A hero's skill without the losses that have not been gained back. */
export function lastingSkill(member: Member, skill: Skill): number {
  return Math.min(MAX_DICE, skillOf(member, skill) + lostPoints(member, skill));
}

export function lostPoints({ lostSkills = {} }: Member, skill: Skill): number {
  return Object.hasOwn(lostSkills, skill) ? (lostSkills[skill] ?? 0) : 0;
}

/** A loss takes the skill of a pool no lower than 0. */
export function lowestSkill({ roll }: Rules): number {
  return isPool(roll) ? 0 : -MAX_DICE;
}

/** Changes a skill. A gain first makes up for what was lost. */
export function changeSkill(game: Game, who: number, skill: Skill, amount: number): void {
  const member = memberAt(game.state, who);
  const before = skillOf(member, skill);
  const value = clamp(before + amount, Math.min(before, lowestSkill(game.script.rules)), MAX_DICE);
  const change = value - before;
  if (change === 0) return;
  const left = Object.keys(member.skills)
    .map((one) => [one, lostPoints(member, one) - (one === skill ? change : 0)] as const)
    .filter(([, points]) => points > 0);
  if (left.length > 0) member.lostSkills = Object.fromEntries(left);
  else delete member.lostSkills;
  member.skills[skill] = value;
  game.listener?.({ kind: "skill", who, skill, change, value });
}

/** Makes someone who is conscious and in a combat lose their next action. */
export function stun(game: Game, holder: Holder, subject: Subject): void {
  if (!activeCombat(game.state) || holder.stamina === 0 || holder.stunned) return;
  holder.stunned = true;
  game.listener?.({ kind: "stunned", subject });
}

export function costOf(position: Position, price: Price, context: Context): Cost {
  const cost = { amount: amountOf(position, price.amount, context), currency: price.currency };
  return price.party ? { ...cost, party: true } : cost;
}

export function canPay(member: Member, cost: Cost | null): boolean {
  return cost === null || member[cost.currency] >= cost.amount;
}

export function pay(game: Game, who: number, cost: Cost | null): void {
  if (cost) changeCurrency(game, who, cost.currency, -cost.amount);
}
