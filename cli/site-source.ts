import { posix } from "node:path";
import { harmless } from "../diagnostics/render.ts";
import type { SiteSource } from "../site/publish/plan.ts";
import type { AdventureSource } from "../site/publish/volume.ts";
import { CallError, STATUS } from "./failure.ts";
import { adventuresOf, loadWorks, type Sound } from "./sound.ts";

function withImages({ adventure, entry, host, images }: Sound): AdventureSource {
  const read = (image: string): [string, Uint8Array] => {
    const path = posix.join(posix.dirname(entry), image);
    const content = host.readImage(path);
    if ("failure" in content)
      throw new CallError(`Cannot read the image ${path}.`, "Put it back, and build again.");
    return [image, content];
  };
  return { adventure, images: new Map(images.map(read)) };
}

/** Two adventures with one id would share a folder, and narrators' saves. */
function reportTwins(sound: Sound[]): boolean {
  const twins = [...Map.groupBy(sound, (each) => each.adventure.id)].filter(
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
  const sound = works && adventuresOf(works);
  return sound && !reportTwins(sound) ? { adventures: sound.map(withImages) } : null;
}
