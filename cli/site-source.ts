import { escapeControls } from "../diagnostics/render.ts";
import type { SiteSource } from "../site/publish/render.ts";
import { sourceOf } from "../site/publish/source.ts";
import { CallError, STATUS } from "./failure.ts";
import type { Loaded } from "./load.ts";
import { loadWorks, withoutBattles } from "./load-works.ts";

function readImage({ host }: Loaded, path: string): Uint8Array {
  const content = host.readImage(path);
  if ("failure" in content)
    throw new CallError(`Cannot read ${path}.`, "Put it back, and build again.");
  return content;
}

/** A message for each id that is used twice: those works would share a folder and narrators' saves. */
export function duplicateIdErrors(works: Loaded[]): string[] {
  const byId = Map.groupBy(withoutBattles(works), (work) => (work.adventure ?? work.saga)?.id);
  return [...byId]
    .filter(([, sharing]) => sharing.length > 1)
    .map(([id, sharing]) => {
      const files = sharing.map(({ entry }) => entry).join(" and ");
      const error = escapeControls(`${files} have the same id, "${id}".`);
      const hint = 'Give each an id of its own, before the title: adventure the-ferry "The Ferry"';
      return `error: ${error}\nhint: ${hint}\n`;
    });
}

/** The IR and the images of works that have no errors. */
export function siteSourceOf(works: Loaded[]): SiteSource {
  return sourceOf(
    withoutBattles(works).map((work) => ({ ...work, readImage: (path) => readImage(work, path) })),
  );
}

/** The source of the site for a PATH. If there are errors, it reports them and returns null. */
export function loadSiteSource(path: string): SiteSource | null {
  const works = loadWorks([path], { showWarnings: true });
  if (!works) return null;
  const errors = duplicateIdErrors(works);
  if (errors.length === 0) return siteSourceOf(works);
  process.stderr.write(errors.join(""));
  process.exitCode = STATUS.faults;
  return null;
}
