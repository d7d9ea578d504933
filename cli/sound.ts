import { beside } from "../compiler/paths.ts";
import type { Adventure } from "../ir/adventure.ts";
import { CallError, STATUS } from "./failure.ts";
import { type Loaded, load } from "./load.ts";
import { textReport } from "./reports/text.ts";

export interface Sound extends Loaded {
  adventure: Adventure;
}

/**
 * For the commands that need adventures and sagas without errors. Where there are any, it reports them on
 * standard error, sets the exit status and returns null.
 */
export function loadWorks(paths: string[], { showWarnings = false } = {}): Loaded[] | null {
  const findings = load(paths);
  if (findings.errors > 0 || (showWarnings && findings.warnings > 0))
    process.stderr.write(textReport(findings));
  if (findings.errors === 0) return findings.loaded;
  process.exitCode = STATUS.faults;
  return null;
}

export function battlesOf({ compiledSaga, entry, host }: Loaded): (Loaded & { file: string })[] {
  return [...(compiledSaga?.battles ?? [])].map(([file, battle]) => ({
    ...battle,
    file,
    entry: beside(entry, file),
    host,
  }));
}

/** The adventures among some works, and those that their sagas name. */
function adventuresOf(works: Loaded[]): Sound[] {
  const all = [...works, ...works.flatMap(battlesOf)];
  return all
    .filter((each, index) => all.findIndex(({ entry }) => entry === each.entry) === index)
    .filter((each): each is Sound => !!each.adventure);
}

/** As `loadWorks`, for the commands that work on adventures alone. */
export function loadSound(paths: string[], options = { showWarnings: false }): Sound[] | null {
  const works = loadWorks(paths, options);
  const sound = works && adventuresOf(works);
  if (sound?.length !== 0) return sound;
  throw new CallError(
    `There is no adventure in ${paths.join(" or ")}: the saga names none.`,
    "This command is for adventures. A saga is checked by tableread check and tableread test.",
  );
}
