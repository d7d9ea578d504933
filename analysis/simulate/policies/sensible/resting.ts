import type { Answer } from "../../../../runtime/game/answers.ts";
import type { Power } from "../../../../runtime/game/questions.ts";
import type { Chance } from "../../../../runtime/odds/dice.ts";
import type { Pause, Sheets } from "../../sight/prompt.ts";
import { actionWorth, isMystery } from "./deeds.ts";
import { bestOf } from "./worth.ts";

const use = ({ who, card, line }: Power): Answer => ({ kind: "use", who, card, line });

/** Wounds are looked for first, since that takes no reading of cards. */
export function needsCare({ members, face }: Sheets): boolean {
  for (const { present, stamina, maxStamina } of members)
    if (present && stamina < maxStamina) return true;
  for (const { present, cards } of members)
    for (const { card } of cards) if (present && face(card).kind === "condition") return true;
  return false;
}

/** Heals and cures where that is worth its cost, and then revives whoever is still down. */
export function chooseCare(sheets: Sheets, { revives, actions }: Pause): Answer | null {
  const power = bestOf(actions, (action) => actionWorth(sheets, action, null, () => 0), 0.2);
  if (power) return use(power);
  const who = revives[0];
  return who === undefined ? null : { kind: "revive", who };
}

/** Players who have tried every way on start trying the odd things in their pockets. */
export function chooseExperiment(
  sheets: Sheets,
  { actions }: Pause,
  chance: Chance,
): Answer | null {
  const power = bestOf(actions, (action) => (isMystery(sheets, action) ? chance() : 0), 0.5);
  return power && use(power);
}
