import type { Skill } from "../../../../ir/terms.ts";
import type { Answer } from "../../../../runtime/game/answers.ts";
import { holds } from "../../../../runtime/game/party.ts";
import { itemAt } from "../../../../runtime/game/script.ts";
import type { Member } from "../../../../runtime/game/state.ts";
import type { Chance } from "../../../../runtime/odds/dice.ts";
import type { Sheets, ShopPrompt } from "../../sight/prompt.ts";
import { bestOf, cardWorth, priceWorth, skillWorth } from "./worth.ts";

/** A thing that does nothing is presumably on sale for a reason, so the party wants one. */
const CURIOSITY = 1.5;
const MOST_COPIES = 3;

function wareWorth(sheets: Sheets, card: string, member: Member): number {
  const face = sheets.face(card);
  const worth = cardWorth(face, member);
  if (worth === 0) return sheets.members.some((other) => holds(other, card)) ? 0 : CURIOSITY;
  const copies = member.cards.filter((held) => held.card === card).length;
  const usedUp = face.lines.some(({ limit }) => limit?.per === null);
  return copies >= (usedUp ? MOST_COPIES : 1) ? 0 : worth / (1 + copies);
}

/** The best bargain that anyone can afford, until nothing worth having is left. */
export function choosePurchase(sheets: Sheets, { offers }: ShopPrompt, chance: Chance): Answer {
  const lessonFor = (who: number, skills: readonly Skill[]): Skill | null =>
    bestOf(skills, (skill) => skillWorth(skill, itemAt(sheets.members, who)));
  const bargain = ({ who, cost, card, skills }: ShopPrompt["offers"][number]): number => {
    const member = itemAt(sheets.members, who);
    const skill = lessonFor(who, skills);
    const worth =
      card !== null ? wareWorth(sheets, card, member) : skill ? skillWorth(skill, member) : 0;
    if (cost.currency === "fate" && worth <= priceWorth(member, cost)) return 0;
    return (worth * (0.75 + chance() / 2)) / (cost.amount + 1);
  };
  const offer = bestOf(offers, bargain, 0);
  if (!offer) return { kind: "decline" };
  const { who, ware } = offer;
  const skill = lessonFor(who, offer.skills);
  return skill ? { kind: "train", who, ware, skill } : { kind: "buy", who, ware };
}
