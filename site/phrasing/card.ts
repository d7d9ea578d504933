import type { CardLine, AffectedRolls } from "../../ir/card.ts";
import type { Formula } from "../../ir/formula.ts";
import { isTelling, type Block } from "../../ir/statement.ts";
import type { Adds } from "../../ir/terms.ts";
import { termsText } from "./condition.ts";
import { effectText } from "./effect.ts";
import { amountText, formulaText, signedText } from "./formula.ts";
import { capitalised, type Phrasing } from "./phrasing.ts";
import { titleText } from "./text.ts";
import { advantageText } from "./throw.ts";

/** `Perception or attacks` */
export function affectedRollsText(phrasing: Phrasing, scope: AffectedRolls): string {
  const names = new Map(Object.entries(phrasing.words.rolls));
  return phrasing.words.anyOf(scope.map((each) => names.get(each) ?? phrasing.rules.skill(each)));
}

/** `+2 dice`, `+2`, `advantage` */
export function modifierText(phrasing: Phrasing, amount: Formula, adds?: Adds): string {
  if (adds === "advantage") return advantageText(phrasing, Number(amount));
  const signed = signedText(phrasing, amount);
  return adds === "score" ? signed : phrasing.words.dice(signed);
}

/** `Damage d6 + 1` */
export function damageText(phrasing: Phrasing, amount: Formula): string {
  return `${phrasing.rules.damage} ${formulaText(phrasing, amount)}`;
}

/**
 * What players may know of a block: its effects and the skills of its challenges. Text and secret
 * challenges are left out, and any other statement reads as "the narrator says what happens".
 */
export function blockSummary(phrasing: Phrasing, block: Block): string {
  const { challenge, upToNarrator } = phrasing.words;
  const parts = block.flatMap((statement) => {
    if (statement.kind === "effect") return effectText(phrasing, statement);
    if (statement.kind === "challenge")
      return statement.secret ? [] : challenge(affectedRollsText(phrasing, statement.skills));
    return isTelling(statement) ? [] : upToNarrator;
  });
  return parts.length > 0 ? [...new Set(parts)].join("; ") : upToNarrator;
}

/** What a line of a card does, without its price, limit, condition or block. */
function powerText(phrasing: Phrasing, line: CardLine): string {
  const { words } = phrasing;
  switch (line.kind) {
    case "dice": {
      const dice = capitalised(modifierText(phrasing, line.amount, line.adds));
      return words.diceOn(dice, affectedRollsText(phrasing, line.scope), line.party);
    }
    case "boost":
    case "reroll": {
      const rolls = line.scope.includes("all") ? null : affectedRollsText(phrasing, line.scope);
      const help =
        line.kind === "boost" ? modifierText(phrasing, line.amount, line.adds) : words.reroll;
      return `${words.afterShortRoll(rolls, line.party ?? false)}: ${help}`;
    }
    case "guard":
      return words.guard;
    case "attack": {
      const means = line.skill
        ? phrasing.rules.skill(line.skill)
        : words.dice(amountText(phrasing, line.dice));
      const attack = words.specialAttack(means, line.area);
      return line.damage === undefined ? attack : `${attack}, ${damageText(phrasing, line.damage)}`;
    }
    case "hit-damage":
      return damageText(phrasing, line.amount);
    case "action":
      return titleText(phrasing, line);
    case "damage":
      return words.amountOf(signedText(phrasing, line.amount), words.damage[line.side]);
    case "rating":
      return words.amountOf(signedText(phrasing, line.amount), phrasing.rules[line.rating]);
    case "counts":
      return `${phrasing.name("totals", line.total)} ${words.number(line.amount)}`;
    case "out-of-play":
      return words.outOfPlay;
    case "hook":
      return words.moment[line.moment];
  }
}

/** A line of a card without its block: `Lay on hands, for 1 Fate`. */
export function cardLineHead(phrasing: Phrasing, line: CardLine): string {
  const terms = "condition" in line ? termsText(phrasing, line) : "";
  return terms ? `${powerText(phrasing, line)}, ${terms}` : powerText(phrasing, line);
}

/** A line as players may read it: `Lay on hands, for 1 Fate: one hero gains 3 Stamina.` */
export function cardLineText(phrasing: Phrasing, line: CardLine): string {
  const head = cardLineHead(phrasing, line);
  if ("body" in line) return `${head}: ${blockSummary(phrasing, line.body)}.`;
  if (line.kind === "attack" && line.onHit.length > 0)
    return `${head}. ${phrasing.words.onHit}: ${blockSummary(phrasing, line.onHit)}.`;
  return `${head}.`;
}
