import { progressText } from "../../analysis/tune/text.ts";
import type { TunePhase } from "../../analysis/tune/tuning.ts";
import { drawStatus, type Terminal } from "../status-line.ts";

/** Says what `tune` is at. How many games it needs is not known beforehand. */
export function tuneProgress(terminal: Terminal = process.stderr): {
  show: (phase: TunePhase, games: number) => void;
  clear: () => void;
} {
  return {
    show: (phase, games) => drawStatus(terminal, progressText(phase, games)),
    clear: () => drawStatus(terminal, ""),
  };
}
