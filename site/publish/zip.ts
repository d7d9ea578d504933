import { strToU8, zipSync } from "fflate";
import type { SiteFiles } from "./files.ts";

/** An archive stores local times. This one names no zone, so it reads the same in each. */
export const MODIFIED = "2020-01-15T12:00:00";

/** A site as one archive, with `index.html` at its top. The same files give the same bytes. */
export function zipSite(files: SiteFiles): Uint8Array {
  const entries = [...files]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, content]) => [path, typeof content === "string" ? strToU8(content) : content]);
  return zipSync(Object.fromEntries(entries) as Record<string, Uint8Array>, { mtime: MODIFIED });
}
