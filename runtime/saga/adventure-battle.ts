import type { Adventure } from "../../ir/adventure.ts";
import type { Hero } from "../../ir/cast.ts";
import { MAX_PARTY } from "../game/limits.ts";
import { withGuests } from "../saves/guests.ts";
import { cardOf, heroOf, scenarioOf, sideOf, type Book } from "./book.ts";
import { worthOf } from "./costs.ts";
import { fighterOf, type Fighter } from "./fighter.ts";
import { carrying } from "./kit.ts";
import { shadowOf } from "./shadow-rules.ts";

/** The battle that awaits its report, ready for `loadScript` and `startGame`. */
export interface AdventureBattle {
  /** The stand-ins have the names and the cards of those they stand for. */
  adventure: Adventure;
  /** In seat order. The saga's hero is first. `ap` is what each is worth if eliminated. */
  party: { hero: string; ap: number }[];
  /** The opponent that is the shadow. */
  shadow: string | null;
}

/** None where the scenario names no adventure, or where a rival has joined: it has no stand-in. */
export function adventureBattle(book: Book): AdventureBattle | null {
  const { saga, campaign } = book;
  const casting = campaign.battle?.sides.length === 1 ? scenarioOf(book)?.casting : null;
  const base = saga.adventures.find((each) => each.adventure.id === casting?.adventure)?.adventure;
  const hero = heroOf(book, campaign.turn);
  if (!casting || !base || !hero.journey) return null;

  const { company, carry } = sideOf(book, campaign.turn);
  const { mentor } = hero.journey;
  const parts = new Map([[casting.hero, carrying(book, fighterOf(book, hero), carry)]]);
  const places = [...casting.allies];
  for (const who of company) {
    const standIn = who === mentor ? casting.mentor : places.shift();
    if (standIn) parts.set(standIn, fighterOf(book, hero, who));
  }

  // The adventure's own card of the same name wins, so that its script can ask who has it.
  const { cards } = withGuests(base, { heroes: [], cards: saga.adventureCards });
  const dressed = (standIn: Hero, fighter: Fighter): Hero => {
    const acting = fighter.cards.map((held) => cardOf(book, held.card).actsAs);
    const known = acting.flatMap((id) => cards.find((card) => card.id === id)?.id ?? []);
    return { ...standIn, title: fighter.title, cards: [...standIn.cards, ...known] };
  };
  const heroes = base.heroes.map((standIn) => {
    const fighter = parts.get(standIn.id);
    return fighter ? dressed(standIn, fighter) : standIn;
  });

  const shadow = hero.journey.act === 3 ? casting.shadow : null;
  const foe = shadowOf(book, hero.journey);
  const opponents = base.opponents.map((each) =>
    each.id === shadow ? { ...each, title: foe.title, ap: worthOf(book, foe) } : each,
  );
  const named = [...parts].map(([id, fighter]) => ({ hero: id, ap: worthOf(book, fighter) }));
  const party = [...named, ...casting.followers].slice(0, MAX_PARTY);
  return { adventure: { ...base, heroes, opponents, cards }, party, shadow };
}
