import type { Adventure } from "../ir/adventure.ts";
import { STATUS } from "./failure.ts";
import { type Loaded, load } from "./load.ts";
import { textReport } from "./reports/text.ts";

export interface Sound extends Loaded {
  adventure: Adventure;
}

/**
 * For the commands that need adventures without errors. Where there are any, it reports them on
 * standard error, sets the exit status and returns null.
 */
export function loadSound(paths: string[], { showWarnings = false } = {}): Sound[] | null {
  const findings = load(paths);
  if (findings.errors > 0 || (showWarnings && findings.warnings > 0))
    process.stderr.write(textReport(findings));
  if (findings.errors === 0)
    return findings.loaded.filter((each): each is Sound => !!each.adventure);
  process.exitCode = STATUS.faults;
  return null;
}
