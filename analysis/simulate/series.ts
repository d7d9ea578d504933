import type { Script } from "../../runtime/game/script.ts";
import { batchesOf, playBatch, type Batch, type Series } from "./batch.ts";
import type { Played } from "./findings.ts";
import { addTally, emptyTally, type Tally } from "./tally.ts";

export const DEFAULT_POLICY = "sensible";

/** One series for each party in each mode. */
export function seriesOf(
  parties: readonly Series["party"][],
  modes: readonly Series["mode"][],
  { policy, seed, games }: Pick<Series, "policy" | "seed" | "games">,
): Series[] {
  return parties.flatMap((party) => modes.map((mode) => ({ party, mode, policy, seed, games })));
}

export function countGames(allSeries: readonly Series[]): number {
  return allSeries.reduce((sum, series) => sum + series.games, 0);
}

interface PlayOptions {
  /** For playing on other threads, with as many batches open at once as there are `threads`. */
  play?: (batch: Batch) => Promise<Tally>;
  threads?: number;
  /** Called after each batch, with the number of its games. */
  onPlayed(games: number): void;
}

/** Plays every series to its end. The number of threads makes no difference to the result. */
export async function playAll(
  script: Script,
  allSeries: readonly Series[],
  { play = async (batch) => playBatch(script, batch), threads = 1, onPlayed }: PlayOptions,
): Promise<Played[]> {
  const played = allSeries.map((series) => ({ series, tally: emptyTally() }));
  const queue = played
    .flatMap(({ series, tally }) => batchesOf(series).map((batch) => ({ batch, tally })))
    .values();
  const work = async (): Promise<void> => {
    for (const { batch, tally } of queue) {
      addTally(tally, await play(batch));
      onPlayed(batch.games);
    }
  };
  await Promise.all(Array.from({ length: threads }, work));
  return played;
}
