import { PHASE_TEXTS, type Phase } from "../../analysis/prove/proof.ts";
import { escapeControls } from "../../diagnostics/render.ts";
import { drawStatus, type Terminal } from "../status-line.ts";

const QUIET_SECONDS = 2;

/** Says what a proof is at, once it has taken long enough for anyone to wonder. */
export function proofProgress(
  file: string,
  terminal: Terminal = process.stderr,
  now = (): number => performance.now(),
): { show: (phase: Phase) => void; clear: () => void } {
  const start = now();
  let shown = "";
  const draw = (line: string): void => {
    if (line !== shown) drawStatus(terminal, (shown = line));
  };
  const show = (phase: Phase): void => {
    const seconds = Math.floor((now() - start) / 1000);
    if (seconds >= QUIET_SECONDS)
      draw(`${seconds} s, ${PHASE_TEXTS[phase]}: ${escapeControls(file)}`);
  };
  return { show, clear: () => draw("") };
}
