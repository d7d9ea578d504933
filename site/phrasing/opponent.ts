import { isTelling } from "../../ir/statement.ts";
import type { Attack, Means, Opponent } from "../../ir/cast.ts";
import { blockSummary } from "./card.ts";
import { amountText } from "./formula.ts";
import type { Phrasing } from "./phrasing.ts";
import { outcomeText } from "./rules.ts";

/** `Attack 4 against Reflexes, Damage 2` */
export function attackHead(phrasing: Phrasing, attack: Attack): string {
  const target = amountText(phrasing, attack.target);
  const damage = amountText(phrasing, attack.damage);
  return phrasing.words.attack(target, phrasing.rules.skill(attack.skill), damage);
}

/** `or defend with Toughness 3` */
export function defenceText(phrasing: Phrasing, defence: Attack["defences"][number]): string {
  const { words, rules } = phrasing;
  return words.orDefend(rules.skill(defence.skill), amountText(phrasing, defence.target));
}

/** What else a second defence does: `Success: the hero loses the next action`. Text is left out. */
export function outcomeTexts(
  phrasing: Phrasing,
  { outcomes }: Attack["defences"][number],
): string[] {
  return outcomes
    .filter(({ body }) => body.some((statement) => !isTelling(statement)))
    .map((outcome) => `${outcomeText(phrasing, outcome)}: ${blockSummary(phrasing, outcome.body)}`);
}

/** `On a hit: the hero gains Soaked` */
export function onHitText(phrasing: Phrasing, { onHit }: Attack): string {
  return `${phrasing.words.onHit}: ${blockSummary(phrasing, onHit)}`;
}

/** An attack as players may read it, without its title. */
export function attackText(phrasing: Phrasing, attack: Attack): string {
  const defences = attack.defences.map((each) => {
    const outcomes = outcomeTexts(phrasing, each).join(". ");
    return defenceText(phrasing, each) + (outcomes && ` (${outcomes})`);
  });
  const head = [attackHead(phrasing, attack), ...defences].join("; ");
  return attack.onHit.length === 0 ? `${head}.` : `${head}. ${onHitText(phrasing, attack)}.`;
}

function meansText({ adventure, words, rules, name }: Phrasing, means: Means): string {
  if (means.kind === "skill") return words.means.skill(rules.skill(means.skill));
  const lines = adventure.cards.find(({ id }) => id === means.card)?.lines ?? [];
  const hasAttack = lines.some(({ kind }) => kind === "attack");
  return words.means[hasAttack ? "special" : "holder"](name("cards", means.card));
}

/** `Immune to attacks with Ranged Combat.` These sentences are for the narrator alone. */
export function immunityTexts(phrasing: Phrasing, opponent: Opponent): string[] {
  const { words } = phrasing;
  return (["immuneTo", "hurtOnlyBy"] as const).flatMap((kind) => {
    const means = opponent[kind]?.map((each) => meansText(phrasing, each));
    return means ? words[kind](words.anyOf(means)) : [];
  });
}

/** `Attacks the Start player` */
export function targetsText({ words, name }: Phrasing, targets: Opponent["targets"]): string {
  if (targets.kind === "holder") return words.targetsHolder(name("cards", targets.card));
  if (targets.kind === "companion")
    return words.targetsCompanion(name("companions", targets.companion));
  return words.targets[targets.kind];
}
