import type { Muster } from "./answers.ts";
import { armiesOf } from "./army.ts";
import { actOf, characterOf, heroOf, rivalOf, scenarioOf, unknown, type Book } from "./book.ts";
import { cannotPlay, fighterOf } from "./fighter.ts";
import { cannotCarry } from "./kit.ts";
import { refuseIf, type Refusal } from "./refusal.ts";
import { opensAct3 } from "./scenario-order.ts";

/** Why a character cannot come to this battle, beside those who are in the company already. */
export function cannotCome(book: Book, character: string, company: string[]): Refusal[] {
  const hero = heroOf(book, book.campaign.turn);
  const { journey } = hero;
  if (!journey) return [{ rule: "adventure-only" }];
  const friend = characterOf(book, character);
  const cast = [journey.shadow.character, ...hero.shadowsKilled, ...company];
  const barred = cannotPlay(friend, hero, cast);
  if (barred.length > 0 || character === journey.mentor) return barred;
  const actual = company.filter((id) => id !== journey.mentor).length + 1;
  return [
    ...refuseIf(journey.act === 1, { rule: "act-1-allies", who: friend.title }),
    ...refuseIf(journey.act === 3 && actual > 1, { rule: "act-3-allies", limit: 1, actual }),
  ];
}

/** Why this cannot be the last battle before Act 3. */
export function cannotBeLast(book: Book): Refusal[] {
  const { journey } = heroOf(book, book.campaign.turn);
  const scenario = scenarioOf(book);
  if (journey?.act !== 2 || !scenario) return [{ rule: "last-battle" }];
  return refuseIf(!opensAct3(book, [...journey.won, scenario.id]), { rule: "act-3-closed" });
}

function checkCompany(book: Book, { company }: Muster): Refusal[] {
  const ids = company.map(({ character }) => character);
  return company.flatMap(({ character, followers }, index) => [
    ...cannotCome(book, character, ids.slice(0, index)),
    ...refuseIf(followers > 0 && actOf(book, book.campaign.turn) === 1, {
      rule: "act-1-followers",
      who: characterOf(book, character).title,
    }),
  ]);
}

function checkRival(book: Book, { rival, company }: Muster): Refusal[] {
  if (!rival) return [];
  const player = rivalOf(book, book.campaign.turn);
  if (player === null) return [{ rule: "no-other-hero" }];
  const fighter = fighterOf(book, heroOf(book, player));
  const { journey } = heroOf(book, book.campaign.turn);
  const fielded = company.map(({ character }) => character);
  if (journey?.act === 3) fielded.push(journey.shadow.character);
  return [
    ...refuseIf(fielded.includes(fighter.id), { rule: "one-part", who: fighter.title }),
    ...cannotCarry(book, fighter, rival.carry),
  ];
}

function checkLimits(book: Book, muster: Muster): Refusal[] {
  const limits = muster.limits ?? scenarioOf(book)?.limits;
  if (!limits) return [];
  const armies = armiesOf(book, muster);
  return (["hero", "shadow"] as const).flatMap((army) => {
    const [limit, actual] = [limits[army], armies[army].total];
    return refuseIf(actual > limit, { rule: "army-limit", army, limit, actual });
  });
}

export function checkMuster(book: Book, muster: Muster): Refusal[] {
  const company = muster.company.map(({ character }) => character);
  const strangers = unknown(book, "characters", company);
  if (strangers.length > 0) return strangers;
  return [
    ...cannotCarry(book, fighterOf(book, heroOf(book, book.campaign.turn)), muster.carry),
    ...checkCompany(book, muster),
    ...checkRival(book, muster),
    ...checkLimits(book, muster),
    ...(muster.last ? cannotBeLast(book) : []),
  ];
}
