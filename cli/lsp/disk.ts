import { readdirSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { WatchedDisk } from "../../editor/server/server.ts";
import { fileHost } from "../files/host.ts";
import { isInside, relativePath, TYPED_IN } from "../files/place.ts";
import { orNull } from "../files/read.ts";
import { isIgnored, isScript } from "../files/scripts.ts";

/** How many parent folders are searched for a script that uses an open file. */
const FOLDERS_UP = 3;
/** The search is limited, since an editor may have a whole home folder open. */
const MAX_FOLDERS = 2_000;

/** The scripts under a folder. Unlike `scriptsAt`, this skips what it cannot read. */
function scriptsIn(top: string, maxFolders: number): string[] {
  const scripts: string[] = [];
  const folders = [top];
  for (const folder of folders) {
    for (const entry of orNull(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      if (isIgnored(entry.name)) continue;
      const path = join(folder, entry.name);
      if (!entry.isDirectory()) {
        if (isScript(path)) scripts.push(path);
      } else if (folders.length < maxFolders) folders.push(path);
    }
  }
  return scripts.sort();
}

/** Null if the URI is not a file, as for an unsaved document. */
function pathOf(uri: string): string | null {
  return orNull(() => fileURLToPath(uri));
}

/** Files for the language server. The editor's open folders stand in for the working folder. */
export function openDisk(folderUris: string[]): WatchedDisk {
  const folders = folderUris.flatMap((uri) => pathOf(uri) ?? []);
  // Paths are relative to this, so that messages show short ones.
  const base = folders[0] ?? TYPED_IN;
  const listings = new Map<string, string[]>();
  const folderOf = (path: string): string | undefined =>
    folders.find((folder) => isInside(folder, resolve(base, path)));

  function listing(folder: string, maxFolders: number): string[] {
    const key = `${maxFolders} ${folder}`;
    const scripts =
      listings.get(key) ?? scriptsIn(folder, maxFolders).map((path) => relativePath(base, path));
    listings.set(key, scripts);
    return scripts;
  }

  return {
    fileAt(uri) {
      const path = pathOf(uri);
      return path === null ? encodeURIComponent(uri) : relative(base, path).replaceAll(sep, "/");
    },
    uriOf: (file) => pathToFileURL(resolve(base, file)).href,
    clearListings: () => listings.clear(),
    hostFor(mainFile) {
      const host = fileHost(resolve(base, mainFile), folderOf(mainFile));
      return {
        read: (path) => host.read(resolve(base, path)),
        identify: (path) => host.identify(resolve(base, path)),
        checkImage: (path) => host.checkImage(resolve(base, path)),
      };
    },
    stamp(path) {
      const stats = orNull(() => statSync(resolve(base, path)));
      return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : "";
    },
    near(path) {
      const open = folderOf(path);
      const lists = open ? [listing(open, MAX_FOLDERS)] : [];
      let folder = dirname(resolve(base, path));
      for (let up = 0; up <= FOLDERS_UP; up++, folder = dirname(folder))
        lists.push(listing(folder, up === 0 && !open ? MAX_FOLDERS : 1));
      return lists.flat();
    },
  };
}
