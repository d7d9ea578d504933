import type { Effect, HeroSet, OpponentSet, Who } from "../../ir/effect.ts";
import type { Formula } from "../../ir/formula.ts";
import { amountText } from "./formula.ts";
import type { Phrasing, Which } from "./phrasing.ts";

function narrowed(
  { words, name }: Phrasing,
  who: string,
  { filter }: HeroSet | OpponentSet,
): string {
  return filter ? words.holding(who, name("cards", filter.card), filter.held) : who;
}

/** `each other hero with Lamp`, `one Bog Warden` */
export function setText(phrasing: Phrasing, which: Which, set: HeroSet | OpponentSet): string {
  const { words, opponents } = phrasing;
  if (set.kind === "opponents" && set.sole && set.opponent !== null)
    return phrasing.name("opponents", set.opponent);
  if (set.kind === "opponents") return narrowed(phrasing, opponents(which, set.opponent), set);
  const who =
    which === "random"
      ? words.randomHero(set.others, set.conscious)
      : words.heroes(which === "each", set.others, set.conscious);
  return narrowed(phrasing, who, set);
}

/** `1 to 3 conscious heroes` or, with no count, `heroes with Lamp`. */
export function severalText(
  phrasing: Phrasing,
  set: HeroSet,
  count?: { least: Formula; most: Formula },
): string {
  const { words } = phrasing;
  const least = count ? amountText(phrasing, count.least) : "";
  const most = count ? amountText(phrasing, count.most) : "";
  const range = least === most ? most : words.range(least, most);
  return narrowed(phrasing, words.severalHeroes(range, set.others, set.conscious), set);
}

function whoText(phrasing: Phrasing, who: Who): string {
  if ("of" in who) return setText(phrasing, who.kind, who.of);
  if (who.kind === "party") return phrasing.words.party;
  if (who.kind === "companion") return phrasing.name("companions", who.companion);
  if (who.kind === "start-player") return phrasing.words.startPlayer;
  return who.kind === "the-hero" ? phrasing.rules.theHero : phrasing.rules.theOpponent;
}

/** `gains 3 Stamina` */
export function changeText(phrasing: Phrasing, effect: Effect): string {
  const { words, rules, name } = phrasing;
  switch (effect.kind) {
    case "gain":
    case "lose": {
      const amount = words.amountOf(amountText(phrasing, effect.amount), rules.stat[effect.stat]);
      return effect.kind === "gain" ? words.gains(amount) : words.loses(amount);
    }
    case "gain-skill":
    case "lose-skill": {
      const amount = words.amountOf(amountText(phrasing, effect.amount), rules.skill(effect.skill));
      return effect.kind === "gain-skill" ? words.gains(amount) : words.loses(amount);
    }
    case "gain-card": {
      const card = name("cards", effect.card);
      return effect.until ? words.gainsUntil(card, words.until[effect.until]) : words.gains(card);
    }
    case "receive-card":
      return words.gainsFromHero(name("cards", effect.card));
    case "lose-card":
      return words.loses(name("cards", effect.card));
    case "lose-all":
      return words.loses(
        effect.card === null ? words.allItems : words.allCopies(name("cards", effect.card)),
      );
    default:
      return words.effect[effect.kind];
  }
}

/** `one hero gains 3 Stamina` */
export function effectText(phrasing: Phrasing, line: { who: Who; effect: Effect }): string {
  return phrasing.words.clause(whoText(phrasing, line.who), changeText(phrasing, line.effect));
}
