import { holds } from "../../../../runtime/game/party.ts";
import type { Power } from "../../../../runtime/game/questions.ts";
import { itemAt } from "../../../../runtime/game/script.ts";
import type { Member } from "../../../../runtime/game/state.ts";
import type { Deed, Rank, Sheets } from "../../sight/prompt.ts";
import { cardWorth, lineAt, powerCost, priceWorth, staminaChange } from "./worth.ts";

/** Healing that is poured away could have been kept for later. */
const WASTE = 0.25;
/** A card that an action gives lasts a short while, as a rule. */
const BRIEF = 0.15;

/** What an effect is worth if it falls on this hero or companion. */
export function deedWorth(sheets: Sheets, { kind, amount, card }: Deed, member: Member): number {
  switch (kind) {
    case "stamina":
      return staminaChange(member, amount);
    case "fate":
      return (
        Math.sign(amount) *
        priceWorth(member, { amount: amount < 0 ? -amount : 1, currency: "fate" }) *
        Math.max(1, amount)
      );
    case "gold":
    case "xp":
      // The richest pays, and is paid, since what is saved up in one purse buys more.
      return amount * 0.02 + member[kind] * 0.001;
    case "card":
      return holds(member, card) === amount > 0 ? 0 : amount * cardWorth(sheets.face(card), member);
    case "stun":
      return member.stamina > 0 ? -0.6 : 0;
    case "other":
      return 0;
  }
}

function worthToHeroes(sheets: Sheets, deed: Deed, user: number, fighting: boolean): number {
  const boon = deed.kind === "card" && deed.amount > 0;
  if (boon && !fighting) return 0;
  let best = -Infinity;
  let sum = 0;
  sheets.members.forEach((member, who) => {
    if (!member.present || (deed.reach === "self" && who !== user)) return;
    if (member.companion && (deed.kind !== "stamina" || deed.reach === "each")) return;
    let worth = deedWorth(sheets, deed, member) * (boon ? BRIEF : 1);
    if (deed.kind === "stamina" && deed.amount > 0 && deed.reach !== "each")
      worth -=
        WASTE *
        Math.max(
          0,
          Math.min(deed.amount, member.maxStamina) - (member.maxStamina - member.stamina),
        );
    best = Math.max(best, worth);
    sum += worth;
  });
  return deed.reach === "one" ? best : sum;
}

function worthAgainstFoes(
  { kind, amount, reach }: Deed,
  ranks: readonly Rank[],
  pointWorth: (rank: Rank) => number,
): number {
  let best = 0;
  let sum = 0;
  for (const rank of ranks) {
    const worth =
      kind === "stamina"
        ? Math.min(-amount, rank.least) * pointWorth(rank)
        : kind === "stun"
          ? rank.threat
          : 0;
    best = Math.max(best, worth);
    sum += worth * rank.count;
  }
  return reach === "each" ? sum : best;
}

/** What a card's action does, less its cost. Outside combat there are no ranks. */
export function actionWorth(
  sheets: Sheets,
  power: Power,
  ranks: readonly Rank[] | null,
  pointWorth: (rank: Rank) => number,
): number {
  let sum = 0;
  for (const deed of lineAt(sheets, power).deeds) {
    if (deed.foes) sum += worthAgainstFoes(deed, ranks ?? [], pointWorth);
    // In a fight, time spent on healing gives the opponents another go.
    else
      sum +=
        worthToHeroes(sheets, deed, power.who, ranks !== null) *
        (ranks && deed.kind === "stamina" ? 0.7 : 1);
  }
  return sum - powerCost(sheets, power);
}

/** Whether an action's card leaves the players guessing what it is for. */
export function isMystery(sheets: Sheets, power: Power): boolean {
  const member = itemAt(sheets.members, power.who);
  return lineAt(sheets, power).deeds.every(
    ({ kind, foes, card }) =>
      kind === "other" || (kind === "card" && (foes || cardWorth(sheets.face(card), member) === 0)),
  );
}
