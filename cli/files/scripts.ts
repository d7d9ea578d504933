import { accessSync, constants, readdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { CallError, systemReason } from "../failure.ts";
import { isBeneath, shownPath, TYPED_IN } from "./place.ts";

const isScript = (name: string): boolean => /\.adv$/i.test(name);

function attempt<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new CallError(
      `Cannot read ${shownPath(path)}: ${systemReason(error) ?? "not a valid path"}.`,
      "Check the spelling and your right to read it. Paths start from the folder that you are in.",
    );
  }
}

/** Where a link leads; nothing for a broken one, unless it stands in for a script. */
function follow(link: string): string | null {
  try {
    return attempt(link, () => realpathSync.native(link));
  } catch (error) {
    if (isScript(link)) throw error;
    return null;
  }
}

function walk(top: string): string[] {
  const allowed = [top, TYPED_IN].map((folder) => realpathSync.native(folder));
  const scripts: string[] = [];
  const seen = new Set<string>();
  const folders = [top];
  for (const folder of folders) {
    const real = attempt(folder, () => realpathSync.native(folder));
    if (seen.has(real)) continue;
    seen.add(real);
    for (const entry of attempt(folder, () => readdirSync(folder, { withFileTypes: true }))) {
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      const path = join(folder, entry.name);
      const target = entry.isSymbolicLink() ? follow(path) : join(real, entry.name);
      if (target === null) continue;
      const inside = allowed.some((each) => isBeneath(each, target));
      if (!inside && isScript(path))
        throw new CallError(
          `${shownPath(path)} is a link that leads out of this folder.`,
          "Copy the file here, or run the command from a folder that holds both.",
        );
      const kind = entry.isSymbolicLink() ? statSync(target) : entry;
      if (inside && kind.isDirectory()) folders.push(path);
      else if (kind.isFile() && isScript(path)) scripts.push(path);
    }
  }
  return scripts.sort();
}

/**
 * What a PATH stands for: itself, or every .adv file beneath it, leaving out node_modules and
 * whatever has a dot in front. Each is a file that can be read.
 */
export function scriptsAt(path: string): { isFolder: boolean; files: string[] } {
  if (path === "") throw new CallError("A path is empty.", "Name an .adv file or a folder.");
  const absolute = resolve(TYPED_IN, path);
  const stats = attempt(path, () => statSync(absolute));
  if (!stats.isFile() && !stats.isDirectory())
    throw new CallError(
      `${path} is neither a file nor a folder.`,
      "Name an .adv file or a folder.",
    );
  const files = stats.isFile() ? [absolute] : walk(absolute);
  for (const file of files) attempt(file, () => accessSync(file, constants.R_OK));
  return { isFolder: stats.isDirectory(), files: files.map(shownPath) };
}
