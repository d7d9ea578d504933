import { availableParallelism } from "node:os";
import type { Tinypool } from "tinypool";
import { batchesOf, type Series } from "../../analysis/simulate/batch.ts";
import type { Played } from "../../analysis/simulate/findings.ts";
import { countGames, playAll } from "../../analysis/simulate/series.ts";
import type { Script } from "../../runtime/game/script.ts";
import { PACKAGE_ROOT } from "../package-files.ts";
import { progressBar } from "./progress.ts";

/** With fewer games than this, a thread takes longer to start and warm up than it saves. */
const GAMES_PER_THREAD = 1000;

async function startPool(script: Script, threads: number): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  return new Tinypool({
    filename: new URL("dist/simulate-worker.js", PACKAGE_ROOT).href,
    workerData: JSON.stringify(script.adventure),
    minThreads: threads,
    maxThreads: threads,
  });
}

/** Plays every series to its end, on as many threads as are of use. */
export async function playSeries(
  script: Script,
  allSeries: readonly Series[],
  wantedThreads: number | null = null,
): Promise<Played[]> {
  const games = countGames(allSeries);
  const batches = allSeries.flatMap(batchesOf).length;
  const usefulThreads = Math.min(availableParallelism(), Math.floor(games / GAMES_PER_THREAD));
  const threads = Math.max(1, Math.min(batches, wantedThreads ?? usefulThreads));
  const pool = threads > 1 ? await startPool(script, threads) : undefined;
  const bar = progressBar(games);
  try {
    return await playAll(script, allSeries, {
      play: pool && ((batch) => pool.run(batch)),
      threads,
      onPlayed: bar.advance,
    });
  } finally {
    bar.clear();
    await pool?.destroy();
  }
}
