import type { FoeName, GameEvent } from "../game/events.ts";
import type { AdventureBattle } from "./adventure-battle.ts";
import type { Report } from "./answers.ts";
import type { Book } from "./book.ts";
import { sum } from "./costs.ts";
import { blankReport } from "./report-rules.ts";

/** The saga's hero has the first seat. */
const HERO = 0;
const EXCEPTIONAL = 2;

/** Whether what follows this event is the hero's doing. Most events leave that as it was. */
function heroActs(event: GameEvent, before: boolean): boolean {
  switch (event.kind) {
    case "hit":
    case "special":
    case "card-used":
      return event.who === HERO;
    case "rolled":
      return before && event.who === HERO && event.test !== "defence";
    case "turn":
    case "ally":
    case "struck":
    case "waited":
    case "revived":
    case "combat":
    case "set":
      return false;
    default:
      return before;
  }
}

/** Each opponent that went down and stayed down, and whether the hero felled it. */
function fallenIn(events: GameEvent[]): { opponent: string; byHero: boolean }[] {
  const fallen = new Map<string, { opponent: string; byHero: boolean }>();
  let combats = 0;
  let byHero = false;
  const key = ({ opponent, number }: FoeName): string => `${combats} ${opponent} ${number}`;
  for (const event of events) {
    byHero = heroActs(event, byHero);
    if (event.kind === "combat") combats += 1;
    if (!("subject" in event) || typeof event.subject === "number") continue;
    const foe = key(event.subject);
    if (event.kind === "woke") fallen.delete(foe);
    if ((event.kind === "fell" || event.kind === "removed") && !fallen.has(foe)) {
      fallen.set(foe, { opponent: event.subject.opponent, byHero });
    }
  }
  return [...fallen.values()];
}

/** The hero's hits, given or taken, that cost 2 Stamina or more. The loss is the next event. */
function wounds(events: GameEvent[], kind: "hit" | "struck"): number {
  return events.filter((event, index) => {
    const loss = events[index + 1];
    const attack = event.kind === kind && event.who === HERO && event.damage >= EXCEPTIONAL;
    return attack && loss?.kind === "stat" && loss.change <= -EXCEPTIONAL;
  }).length;
}

/** How far a member's Stamina has moved, and where it stands. */
function staminaOf(events: GameEvent[], who: number): { change: number; down: boolean } {
  const changes = events.flatMap((event) =>
    event.kind === "stat" && event.stat === "stamina" && event.subject === who ? event : [],
  );
  return { change: sum(changes.map(({ change }) => change)), down: changes.at(-1)?.value === 0 };
}

/** The report as a whole game's events leave it, for the players to confirm or correct. */
export function reportFromAdventure(
  book: Book,
  { adventure, party, shadow }: AdventureBattle,
  events: GameEvent[],
): Report {
  const blank = blankReport(book);
  const fallen = fallenIn(events);
  const apOf = (id: string): number => adventure.opponents.find((each) => each.id === id)?.ap ?? 0;
  const down = (who: number): boolean => staminaOf(events, who).down;
  const ending = events.findLast((event) => event.kind === "ended");
  const killed = ending?.result === "defeat" && down(HERO);
  const lastBlow = events.findLast((event) => event.kind === "struck" && event.who === HERO);
  const byShadow = lastBlow?.kind === "struck" && lastBlow.foe.opponent === shadow;
  const slain = fallen.find(({ opponent }) => opponent === shadow);
  const fate = slain ? (slain.byHero ? "hero" : "other") : "alive";
  return {
    ...blank,
    won: shadow === null ? ending?.result === "victory" : fate === "hero",
    shadow: fate,
    hero: {
      ...blank.hero,
      enemies: sum(fallen.map(({ opponent, byHero }) => (byHero ? apOf(opponent) : 0))),
      friends: sum(party.map(({ ap }, who) => (who !== HERO && down(who) ? ap : 0))),
      woundsGiven: wounds(events, "hit"),
      woundsTaken: wounds(events, "struck"),
      unwounded: staminaOf(events, HERO).change >= 0,
      killedBy: killed ? (byShadow ? "character" : "fighter") : null,
    },
  };
}
