import { posix } from "node:path";
import { harmless } from "../diagnostics/render.ts";
import type { SiteSource } from "../site/publish/plan.ts";
import { CallError, STATUS } from "./failure.ts";
import type { Loaded } from "./load.ts";
import { battlesOf, loadWorks } from "./sound.ts";

function imagesOf({ entry, host, images }: Loaded): Map<string, Uint8Array> {
  const read = (image: string): [string, Uint8Array] => {
    const path = posix.join(posix.dirname(entry), image);
    const content = host.readImage(path);
    if ("failure" in content)
      throw new CallError(`Cannot read the image ${path}.`, "Put it back, and build again.");
    return [image, content];
  };
  return new Map(images.map(read));
}

/** Two works with one id would share a folder, and narrators' saves. */
function reportTwins(works: Loaded[]): boolean {
  const twins = [...Map.groupBy(works, (each) => (each.adventure ?? each.saga)?.id)].filter(
    ([, all]) => all.length > 1,
  );
  for (const [id, all] of twins) {
    const files = all.map((each) => each.entry).join(" and ");
    console.error(harmless(`error: ${files} have the same id, "${id}".`));
    console.error(
      'hint: Give each an id of its own, before the title: adventure the-ferry "The Ferry"',
    );
    process.exitCode = STATUS.faults;
  }
  return twins.length > 0;
}

/** All that the site of a PATH is made from; null, once they are reported, if there are faults. */
export function loadSiteSource(path: string): SiteSource | null {
  const works = loadWorks([path], { showWarnings: true });
  if (!works) return null;
  // An adventure that a saga names is played in its campaign book, and has no pages of its own.
  const battles = new Set(works.flatMap(battlesOf).map(({ entry }) => entry));
  const published = works.filter(({ entry }) => !battles.has(entry));
  if (reportTwins(published)) return null;
  return {
    adventures: published.flatMap((work) =>
      work.adventure ? { adventure: work.adventure, images: imagesOf(work) } : [],
    ),
    sagas: published.flatMap((work) => {
      if (!work.saga) return [];
      const battleImages = new Map(
        battlesOf(work).map((battle) => [battle.file, imagesOf(battle)]),
      );
      return { saga: work.saga, images: imagesOf(work), battleImages };
    }),
  };
}
