import type { Answer } from "../../../../runtime/game/answers.ts";
import type { Power } from "../../../../runtime/game/questions.ts";
import { itemAt } from "../../../../runtime/game/script.ts";
import type { Prompt, Sheets } from "../../sight/prompt.ts";
import { bestOf, powerCost, staminaChange } from "./worth.ts";

function accept(power: Power | null | undefined): Answer {
  return power
    ? { kind: "accept", who: power.who, card: power.card, line: power.line }
    : { kind: "decline" };
}

/** Steps in where the guard stands to lose less than the hero who is attacked. */
export function chooseGuard(
  sheets: Sheets,
  { who, damage, risk, guards }: Prompt & { kind: "guard" },
): Answer {
  const loss = (hero: number, chance: number): number =>
    -chance * staminaChange(itemAt(sheets.members, hero), -damage);
  const spared = loss(who, risk);
  return accept(
    bestOf(
      guards,
      (guard) => spared - loss(guard.power.who, guard.risk) - powerCost(sheets, guard.power),
      0,
    )?.power,
  );
}

/** Softens a hit, or adds to one that would leave the opponent standing. */
export function chooseDamage(
  sheets: Sheets,
  { who, taken, damage, room, powers }: Prompt & { kind: "damage" },
  blow: number,
): Answer {
  const member = itemAt(sheets.members, who);
  const gain = (amount: number): number =>
    taken
      ? staminaChange(member, -Math.max(0, damage + amount)) - staminaChange(member, -damage)
      : Math.min(amount, room) * blow;
  return accept(bestOf(powers, (power) => gain(power.amount) - powerCost(sheets, power), 0));
}
