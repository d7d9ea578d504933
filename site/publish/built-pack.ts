// The built files as one archive, from which the studio's workers make sites as the command does.
import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from "fflate";
import { type App, SITE_APPS } from "./bundles.ts";
import type { BuiltFiles } from "./files.ts";
import { MODIFIED } from "./zip.ts";

const PACKED_APPS: App[] = [...SITE_APPS, "game-frame"];

function isPacked(name: string): boolean {
  const bundle = /^(.*)\.(js|css)$/.exec(name)?.[1];
  return bundle ? PACKED_APPS.some((app) => app === bundle) : name !== "studio-licences.txt";
}

/** In Base64, since a page that is opened from disk can load data only as a script. */
export function packBuiltFiles(built: BuiltFiles): string {
  const entries: Zippable = {};
  for (const [name, content] of built)
    if (isPacked(name))
      entries[name] = [
        typeof content === "string" ? strToU8(content) : content,
        { level: /\.(woff2|png)$/.test(name) ? 0 : 1 },
      ];
  return btoa(strFromU8(zipSync(entries, { mtime: MODIFIED }), true));
}

export function unpackBuiltFiles(pack: string): BuiltFiles {
  return new Map(Object.entries(unzipSync(strToU8(atob(pack), true))));
}
