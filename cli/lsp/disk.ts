import { type Dirent, readdirSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import type { WatchedDisk } from "../../editor/server/server.ts";
import { fileHost } from "../files/host.ts";
import { isBeneath, TYPED_IN } from "../files/place.ts";

const FOLDERS_UP = 3;
/** An editor may have a whole home folder open. */
const MOST_FOLDERS = 2_000;

function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Unlike a command, an editor passes over what it cannot read. */
function scriptsIn(top: string, mostFolders: number): string[] {
  const scripts: string[] = [];
  const folders = [top];
  for (const folder of folders) {
    for (const entry of entriesIn(folder)) {
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      const path = join(folder, entry.name);
      if (!entry.isDirectory()) {
        if (/\.adv$/i.test(path)) scripts.push(path);
      } else if (folders.length < mostFolders) folders.push(path);
    }
  }
  return scripts.sort();
}

/** The disk as an editor sees it. An open folder stands for the one that a command is typed in. */
export function openDisk(folders: string[]): WatchedDisk {
  const base = folders[0] ?? TYPED_IN;
  const listings = new Map<string, string[]>();
  const folderOf = (path: string): string | undefined =>
    folders.find((folder) => isBeneath(folder, resolve(base, path)));

  function listing(folder: string, mostFolders: number): string[] {
    const key = `${mostFolders} ${folder}`;
    const scripts =
      listings.get(key) ??
      scriptsIn(folder, mostFolders).map((path) => relative(base, path).replaceAll(sep, "/"));
    listings.set(key, scripts);
    return scripts;
  }

  return {
    base,
    forgetListings: () => listings.clear(),
    hostFor(entry) {
      const host = fileHost(resolve(base, entry), folderOf(entry));
      return {
        read: (path) => host.read(resolve(base, path)),
        identify: (path) => host.identify(resolve(base, path)),
        checkImage: (path) => host.checkImage(resolve(base, path)),
      };
    },
    stamp(path) {
      try {
        const { ino, size, ctimeMs } = statSync(resolve(base, path));
        return `${ino} ${size} ${ctimeMs}`;
      } catch {
        return "";
      }
    },
    near(path) {
      const open = folderOf(path);
      const lists = open ? [listing(open, MOST_FOLDERS)] : [];
      let folder = dirname(resolve(base, path));
      for (let up = 0; up <= FOLDERS_UP; up++, folder = dirname(folder))
        lists.push(listing(folder, up === 0 && !open ? MOST_FOLDERS : 1));
      return lists.flat();
    },
  };
}
