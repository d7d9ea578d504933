// The built files as one archive, from which the studio's workers make sites as the command does.
import { strToU8, unzipSync, zipSync, type Zippable } from "fflate";
import type { App } from "./bundles.ts";
import type { BuiltFiles } from "./files.ts";
import { MODIFIED } from "./zip.ts";

/** The bundles that the site of an adventure or a saga may hold. */
const SITE_APPS: App[] = [
  "page",
  "themed",
  "worker",
  "reader",
  "search",
  "console",
  "screen",
  "campaign",
];

function isForSites(name: string): boolean {
  const bundle = /^(.*)\.(js|css)$/.exec(name)?.[1];
  return bundle === undefined || SITE_APPS.some((app) => app === bundle);
}

export function packBuiltFiles(built: BuiltFiles): Uint8Array {
  const entries: Zippable = {};
  for (const [name, content] of built)
    if (isForSites(name))
      entries[name] = [
        typeof content === "string" ? strToU8(content) : content,
        { level: /\.(woff2|png)$/.test(name) ? 0 : 1 },
      ];
  return zipSync(entries, { mtime: MODIFIED });
}

export function unpackBuiltFiles(pack: Uint8Array): BuiltFiles {
  return new Map(Object.entries(unzipSync(pack)));
}
