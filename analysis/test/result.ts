import type { Script } from "../../runtime/game/script.ts";
import type { PlaytestFailure } from "../playtest/run.ts";
import type { Series } from "../simulate/batch.ts";
import type { Played } from "../simulate/findings.ts";

/** How a playtest, or a balance goal for one party size, came out. */
export interface TestResult {
  title: string;
  failure: PlaytestFailure | null;
  /** The IR node whose line is reported, unless the failure names another. */
  node?: object;
}

export type PlaySeries = (script: Script, allSeries: readonly Series[]) => Promise<Played[]>;
