import type { Result } from "../../ir/terms.ts";
import { known, type Script } from "../../runtime/game/script.ts";
import { sizeOf, type Series } from "./batch.ts";
import { statementsOf } from "./contents.ts";
import { drawKey, drawnVariables } from "./draws.ts";
import { endingKey } from "./recorder.ts";
import { difference, wilson, type Difference, type Interval, type Sample } from "./statistics.ts";
import { addTally, emptyTally, rowOf, type Tally } from "./tally.ts";

/** A series with the tally of its games. */
export interface Played {
  series: Series;
  tally: Tally;
}

interface Named {
  id: string;
  title: string;
}

/** A mean over no games at all is null. */
type Mean = number | null;

/** What one series shows, or several together. Counts are of games, unless they say otherwise. */
export interface Findings {
  games: number;
  wins: number;
  unfinished: number;
  /** The defeat in which the whole party is down has no title. */
  endings: { result: Result; title: string | null; games: number }[];
  /** Stamina and Fate are means for one hero, when the party first enters the scene. */
  scenes: (Named & {
    reached: number;
    stamina: Mean;
    staminaShare: Mean;
    fate: Mean;
    knockouts: number;
    defeats: number;
    unfinished: number;
  })[];
  combats: (Named & { fought: number; turns: Mean; longest: number; partyDowns: number })[];
  /** `cost` is the win rate lost by taking the action, in the games where it was offered. */
  narratorActions: (Named & { taken: number; declined: number; cost: Difference | null })[];
  /** `edge` is the win rate of parties with the hero, less that of parties without. */
  heroes: (Named & { games: number; wins: number; knockouts: Mean; edge: Difference | null })[];
  /** Those that are set at random. A game counts for the first value that it drew. */
  variables: {
    id: string;
    values: (Named & Sample & { winRate: Mean; interval: Interval | null })[];
  }[];
}

const mean = (sum: number, count: number): Mean => (count === 0 ? null : sum / count);

function endingsOf({ adventure }: Script, total: Tally): Findings["endings"] {
  const written = statementsOf(adventure, "end").map(({ node }) => node);
  const endings = new Map<string, Findings["endings"][number]>();
  for (const { result, title } of [...written, { result: "defeat" as const, title: null }]) {
    const key = endingKey(result, title);
    endings.set(key, { result, title, games: rowOf(total, "endings", key).games });
  }
  return [...endings.values()];
}

function scenesOf(
  { adventure }: Script,
  total: Tally,
  played: readonly Played[],
): Findings["scenes"] {
  return adventure.scenes.map(({ id, title }) => {
    const { reached, stamina, fullStamina, fate, ...losses } = rowOf(total, "scenes", id);
    let heroes = 0;
    for (const { series, tally } of played)
      heroes += sizeOf(series) * (tally.scenes.get(id)?.reached ?? 0);
    return {
      id,
      title,
      reached,
      stamina: mean(stamina, heroes),
      staminaShare: mean(stamina, fullStamina),
      fate: mean(fate, heroes),
      ...losses,
    };
  });
}

function actionsOf(
  script: Script,
  total: Tally,
  played: readonly Played[],
): Findings["narratorActions"] {
  return statementsOf(script.adventure, "narrator-action").map(({ node }) => {
    const key = known(script.numbers, node);
    const { taken, declined } = rowOf(total, "actions", key);
    const pairs = played.map(({ tally }) => {
      const row = rowOf(tally, "actions", key);
      return [
        { wins: row.declinedWins, games: row.declined },
        { wins: row.takenWins, games: row.taken },
      ] as const;
    });
    return { id: node.id, title: node.title, taken, declined, cost: difference(pairs) };
  });
}

function heroesOf(
  { adventure }: Script,
  total: Tally,
  played: readonly Played[],
): Findings["heroes"] {
  return adventure.heroes.flatMap(({ id, title }) => {
    const { games, wins, seats, knockouts } = rowOf(total, "heroes", id);
    const pairs = played.map(({ tally }) => {
      const row = rowOf(tally, "heroes", id);
      return [row, { wins: tally.wins - row.wins, games: tally.games - row.games }] as const;
    });
    return games === 0
      ? []
      : [{ id, title, games, wins, knockouts: mean(knockouts, seats), edge: difference(pairs) }];
  });
}

function variablesOf(
  { adventure }: Script,
  total: Tally,
  played: readonly Played[],
): Findings["variables"] {
  // Each mode is played with the same dice, so a further mode is no further sample.
  const modes = new Set(played.map(({ series }) => series.mode)).size;
  return drawnVariables(adventure).map(({ id: variable, values }) => ({
    id: variable,
    values: values.map(({ id, title }) => {
      const { games, wins } = rowOf(total, "draws", drawKey({ variable, value: id }));
      const interval = games === 0 ? null : wilson({ games: games / modes, wins: wins / modes });
      return { id, title, games, wins, winRate: mean(wins, games), interval };
    }),
  }));
}

export function findingsOf(script: Script, played: readonly Played[]): Findings {
  const total = emptyTally();
  for (const { tally } of played) addTally(total, tally);
  const scenes = scenesOf(script, total, played);
  return {
    games: total.games,
    wins: total.wins,
    unfinished: scenes.reduce((sum, scene) => sum + scene.unfinished, 0),
    endings: endingsOf(script, total),
    scenes,
    combats: statementsOf(script.adventure, "combat").map(({ node }) => {
      const { fought, turns, ...rest } = rowOf(total, "combats", known(script.numbers, node));
      return { id: node.id, title: node.title, fought, turns: mean(turns, fought), ...rest };
    }),
    narratorActions: actionsOf(script, total, played),
    heroes: heroesOf(script, total, played),
    variables: variablesOf(script, total, played),
  };
}
