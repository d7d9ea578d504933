import type { Answer } from "../../../../runtime/game/answers.ts";
import { HORDE_LOSSES } from "../../../../runtime/game/combat/hit.ts";
import { itemAt } from "../../../../runtime/game/script.ts";
import type { Chance } from "../../../../runtime/odds/dice.ts";
import { meanQuotient } from "../../../../runtime/odds/reach.ts";
import type { AttackOption, OpponentGroup, PartyView, TurnPrompt } from "../../view/types.ts";
import { actionValue, isUnexplained } from "./effects.ts";
import {
  effectivenessAgainst,
  interestIn,
  noteAttack,
  type CombatMemory,
} from "./combat-memory.ts";
import { faithIn, type Immunities } from "./immunities.ts";
import { chanceOf, lineAt, powerCost, priceValue } from "./values.ts";

/** The assumed value of a special action that succeeds. */
const SPECIAL_ACTION_VALUE = 0.9;
/** How fast interest in special actions grows, since a long combat suggests that one is needed. */
const INTEREST_PER_TURN = 0.2;

/** An action marked `unwise` is thought of only in a combat that has dragged on to this turn. */
const TURNS_BEFORE_UNWISE = 20;
/** How much more an action is worth once its `unwise unless` holds. */
const CLUED_FACTOR = 20;

export interface Plan {
  answer: Answer;
  value: number;
  attack: AttackOption | null;
  /** The value of a point of damage, for the offers that follow an attack. */
  damageValue: number;
  /** The value of turning a miss into a hit. */
  hitValue: number;
}

type Target = AttackOption["targets"][number];

/** The most damage that one hit on a group is good for. */
function mostDamage({ horde, count, weakestStamina }: OpponentGroup): number {
  return horde ? Math.min(HORDE_LOSSES, count) : weakestStamina;
}

function expectedDamage({ dice, area }: AttackOption, { group, defense, damage }: Target): number {
  const most = mostDamage(group);
  if (area && group.horde) return chanceOf(dice, defense) * most;
  const sum =
    damage === null
      ? meanQuotient(dice, defense, most)
      : chanceOf(dice, defense) * Math.min(damage, most);
  return area ? sum * group.count : sum;
}

function bestAttack(
  view: PartyView,
  { who, attacks }: TurnPrompt,
  immunities: Immunities,
  damageValueOf: (group: OpponentGroup) => number,
): Plan {
  let plan: Plan = {
    answer: { kind: "wait" },
    value: -0.01,
    attack: null,
    damageValue: 0,
    hitValue: 0,
  };
  for (const attack of attacks) {
    const { weapon, opponentIndex, power, dice, targets } = attack;
    let value = power ? -powerCost(view, power) : 0;
    let damageValue = 0;
    let hitValue = 0;
    for (const target of targets) {
      const { group, defense, damage } = target;
      const faith = faithIn(immunities, view, who, attack, group);
      const point = faith * damageValueOf(group);
      damageValue = Math.max(damageValue, point);
      hitValue = Math.max(hitValue, point * Math.min(damage ?? 1, mostDamage(group)));
      value += expectedDamage(attack, target) * point;
      if (power && lineAt(view, power).effects.some(({ onOpponents }) => onOpponents))
        value += faith * chanceOf(dice, defense) * group.threat;
    }
    if (value > plan.value)
      plan = {
        answer: { kind: "attack", weapon, foe: opponentIndex },
        value,
        attack,
        damageValue,
        hitValue,
      };
  }
  return plan;
}

/** Picks the action of the highest value. A value that can only be guessed is partly random. */
export function planTurn(
  view: PartyView,
  prompt: TurnPrompt,
  memory: CombatMemory,
  immunities: Immunities,
  chance: Chance,
): Plan {
  const { who, turn, groups, specials, actions } = prompt;
  const member = itemAt(view.members, who);
  // Damage shortens the combat, and counts for more against a dangerous opponent who is nearly
  // down.
  const damageValueOf = (group: OpponentGroup): number =>
    effectivenessAgainst(memory, group) *
    (0.3 / view.scale.blow + (2 * group.threat) / group.weakestStamina);
  const guessValue = (action: number | string): number =>
    SPECIAL_ACTION_VALUE *
    interestIn(memory, action) *
    Math.min(3, 1 + INTEREST_PER_TURN * (turn - 1)) *
    (0.4 + 1.2 * chance());

  let plan = bestAttack(view, prompt, immunities, damageValueOf);
  const consider = (answer: Answer, value: number): void => {
    if (value > plan.value) plan = { answer, value, attack: null, damageValue: 0, hitValue: 0 };
  };
  for (const { action, cost, dice, unwise, clued } of specials) {
    if (unwise && turn < TURNS_BEFORE_UNWISE) continue;
    const successChance = dice === null ? 0.5 : 0.05 + chanceOf(dice, view.scale.target);
    consider(
      { kind: "special", action },
      ((clued ? CLUED_FACTOR : 1) * successChance * guessValue(action)) /
        (1 + priceValue(member, cost)),
    );
  }
  for (const power of actions) {
    const { card, line } = power;
    const value = isUnexplained(view, power)
      ? 0.2 * guessValue(card)
      : actionValue(view, power, groups, damageValueOf);
    if (value > 0) consider({ kind: "use", who, card, line }, value);
  }

  const { answer, attack } = plan;
  if (answer.kind === "use") memory.interest.set(answer.card, interestIn(memory, answer.card) / 2);
  if (attack)
    for (const target of attack.targets)
      noteAttack(
        memory,
        target.group,
        faithIn(immunities, view, who, attack, target.group) * expectedDamage(attack, target),
      );
  return plan;
}
