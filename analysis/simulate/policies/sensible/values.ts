// What things are worth to the sensible policy. The unit is about one point of a hurt hero's
// Stamina or, where hits do more, one blow's worth of it.
import type { AffectedRolls } from "../../../../ir/card.ts";
import type { Limit, Skill } from "../../../../ir/terms.ts";
import { skillOf } from "../../../../runtime/game/party.ts";
import type { Cost, Power } from "../../../../runtime/game/questions.ts";
import { throwWithSkill } from "../../../../runtime/game/rolls/pool.ts";
import { itemAt, nothingAt } from "../../../../runtime/game/script.ts";
import type { Member } from "../../../../runtime/game/state.ts";
import { chanceToReach } from "../../../../runtime/odds/reach.ts";
import type { CardSummary, Dice, LineSummary, PartyView } from "../../view/types.ts";

/** The value of the first, second and third point of Stamina. */
const STAMINA_VALUES = [2, 1.3, 0.9];
const FURTHER_STAMINA_VALUE = 0.6;
/**
 * The value of a point of Fate, by how many would be left. The last one buys an adrenaline boost.
 */
const FATE_VALUES = [1.1, 0.75, 0.55, 0.45, 0.4, 0.3, 0.25];
const FURTHER_FATE_VALUE = 0.15;
/** The cost of spending one use of a limited power, by the period after which it comes back. */
const USE_COSTS = { turn: 0.02, combat: 0.15, act: 0.3, game: 0.6 };
/** The value of one more die on every roll for the rest of the game. */
const DIE_VALUE = 4;

export function chanceOf(dice: Dice, target: number): number {
  return chanceToReach(dice, target - (dice.bonus ?? 0));
}

/** The chance that a hero succeeds with a skill against a usual target. */
function chanceWithSkill({ rules, scale }: PartyView, member: Member, skill: Skill): number {
  return chanceOf(throwWithSkill(rules, skillOf(member, skill)), scale.target);
}

function staminaValue(blows: number): number {
  let sum = Math.max(0, blows - STAMINA_VALUES.length) * FURTHER_STAMINA_VALUE;
  for (let point = Math.min(Math.ceil(blows), STAMINA_VALUES.length) - 1; point >= 0; point--)
    sum += (STAMINA_VALUES[point] ?? nothingAt(point)) * Math.min(1, blows - point);
  return sum;
}

/** The value of a change in Stamina. It is negative for a loss. */
export function staminaChangeValue(
  { scale: { blow } }: PartyView,
  { stamina, maxStamina }: Member,
  amount: number,
): number {
  const after = Math.min(maxStamina, Math.max(0, stamina + amount));
  if (after === stamina) return 0;
  return staminaValue(after / blow) - staminaValue(stamina / blow);
}

export function priceValue(member: Member, cost: Cost | null): number {
  if (!cost) return 0;
  if (cost.currency !== "fate") return Math.min(0.5, cost.amount * 0.02);
  return cost.amount * (FATE_VALUES[member.fate - cost.amount] ?? FURTHER_FATE_VALUE);
}

export function lineAt(view: PartyView, { card, line }: Power): LineSummary {
  return itemAt(view.card(card).lines, line);
}

/** The cost of using a power: its price, and one of its limited uses. */
export function powerCost(view: PartyView, power: Power): number {
  const { limit } = lineAt(view, power);
  return (
    priceValue(itemAt(view.members, power.who), power.cost) +
    (limit ? USE_COSTS[limit.per ?? "game"] : 0)
  );
}

/** The share of a hero's rolls that use a skill. Heroes mostly roll the skills they are good at. */
function shareOfSkill(view: PartyView, skill: Skill, member: Member): number {
  const { rules, scale } = view;
  const value = skillOf(member, skill);
  let share = 0;
  if (rules.attackSkills.includes(skill)) {
    share = 0.35;
    for (const other of rules.attackSkills) if (skillOf(member, other) > value) share = 0.01;
  }
  if (scale.defenceSkills.includes(skill)) share += 0.36 / scale.defenceSkills.length;
  // The default skills are each for either combats or challenges.
  if (scale.standard) return share || value / 150;
  return share + chanceWithSkill(view, member, skill) / rules.skills.length;
}

/** The share of a hero's rolls that a card applies to. */
function shareOfRolls(view: PartyView, scope: AffectedRolls, member: Member): number {
  let share = 0;
  for (const part of scope) {
    if (part === "all") share += 1;
    else if (part === "attack" || part === "defence") share += 0.4;
    else share += shareOfSkill(view, part, member);
  }
  return Math.min(1, share);
}

function attackValue(
  view: PartyView,
  { amount, skill, damage, limit }: LineSummary,
  member: Member,
): number {
  const { blow, worth } = view.scale;
  const blows = (damage ?? view.damageOf(member) ?? 1) / blow;
  const uses = expectedUses(limit) * blows;
  return skill ? uses * chanceWithSkill(view, member, skill) : uses * 0.05 * amount * worth.skill;
}

function expectedUses(limit: Limit | null): number {
  return limit
    ? Math.min(4, limit.times * (limit.per === null ? 1 : limit.per === "act" ? 2 : 3))
    : 4;
}

function lineValue(view: PartyView, line: LineSummary, member: Member): number {
  const { kind, amount, adds, scope, limit, taken, effects } = line;
  const { blow, worth } = view.scale;
  switch (kind) {
    case "dice":
      return DIE_VALUE * amount * worth[adds ?? "skill"] * shareOfRolls(view, scope, member);
    case "boost":
    case "reroll":
      return expectedUses(limit) * Math.min(0.8, 3 * shareOfRolls(view, scope, member));
    case "damage":
      return expectedUses(limit) * (taken ? -amount : amount) * (0.7 / blow);
    case "hit-damage":
      return expectedUses(null) * (amount - (view.damageOf(member) ?? 1)) * (0.7 / blow);
    case "guard":
      return expectedUses(limit) * 0.06 * (member.maxStamina / blow);
    case "attack":
      return attackValue(view, line, member);
    case "action":
    case "hook": {
      let sum = 0;
      for (const effect of effects)
        sum +=
          effect.kind === "stamina"
            ? (effect.onOpponents ? -1 : 1) * Math.max(-3, Math.min(3, effect.amount / blow))
            : kind === "action"
              ? 1
              : 0;
      return expectedUses(limit) * 0.7 * sum;
    }
    case "rating":
    case "out-of-play":
    case "counts":
      return 0;
  }
}

/** The value to a hero of holding a card. It is negative for a harmful one. */
export function cardValue(view: PartyView, { lines }: CardSummary, member: Member): number {
  let sum = 0;
  for (const line of lines) sum += lineValue(view, line, member);
  return sum;
}

/** Whether a card prints nothing that the players can put a value on. */
export function isMystery(view: PartyView, card: CardSummary, member: Member): boolean {
  return (
    cardValue(view, card, member) === 0 && card.lines.every(({ kind }) => kind !== "hit-damage")
  );
}

/** The value of one more point in a skill. */
export function skillValue(view: PartyView, skill: Skill, member: Member): number {
  return DIE_VALUE * view.scale.worth.skill * shareOfRolls(view, [skill], member);
}
