import { countGames, playAll } from "../../../../../analysis/simulate/series.ts";
import type { PlaySeries } from "../../../../../analysis/test/result.ts";
import { WORDS } from "../words.ts";
import type { JobContext } from "./project.ts";

/** Plays simulated games in this worker, and reports how far they are. */
export function playingIn({ report }: JobContext): PlaySeries {
  return (script, allSeries) => {
    const total = countGames(allSeries);
    let done = 0;
    const onPlayed = (games: number): void => {
      done += games;
      report({ text: WORDS.job.games(done, total), share: done / total });
    };
    onPlayed(0);
    return playAll(script, allSeries, { onPlayed });
  };
}
