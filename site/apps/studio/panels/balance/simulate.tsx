import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { thousands } from "../../../../../diagnostics/wording.ts";
import { percent } from "../../../../../runtime/odds/percent.ts";
import { useJob } from "../jobs/use-job.ts";
import type { PanelProps } from "../props.ts";
import { Tool } from "../status.tsx";
import { WORDS } from "../words.ts";
import { Sections } from "./sections.tsx";

const GAME_COUNTS = [100, 1000, 10_000];
/** As many as the command and a balance goal play. */
const USUAL_GAMES = 1000;

function adviceFor(winRate: number): string {
  if (winRate > 0.95) return WORDS.simulate.easy;
  return winRate < 0.5 ? WORDS.simulate.hard : "";
}

export function SimulateTool(props: PanelProps): JSX.Element {
  const words = WORDS.simulate;
  const job = useJob("simulate", props);
  const [games, setGames] = useState(USUAL_GAMES);
  const result = job.last?.result;
  return (
    <Tool
      title={words.title}
      about={words.about}
      help={`${props.root}manual/balance.html`}
      job={job}
      action={words.run}
      run={() => void job.run(games)}
      goTo={props.goTo}
      options={
        <label>
          {words.games}
          <select
            value={games}
            onChange={({ currentTarget }) => setGames(Number(currentTarget.value))}
          >
            {GAME_COUNTS.map((count) => (
              <option value={count}>{thousands(count)}</option>
            ))}
          </select>
        </label>
      }
      summary={
        result && (
          <p class={`panel-verdict ${result.unfinished ? "bad" : "good"}`}>
            {words.wins(percent(result.winRate))}{" "}
            {result.unfinished ? words.unfinished(result.unfinished) : adviceFor(result.winRate)}
          </p>
        )
      }
    >
      {result && <Sections sections={result.sections} />}
      {result && <p>{result.method}</p>}
    </Tool>
  );
}
