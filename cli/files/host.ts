import { readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Host, ReadFailure } from "../../compiler/host.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { isInside, TYPED_IN } from "./place.ts";
import { failureOf, orNull, readFile, withFile } from "./read.ts";

export interface FileHost extends Required<Omit<Host, "trees">> {
  readImage(path: string): Uint8Array | ReadFailure;
}

/**
 * Follows links, even to a missing file, so that messages never reveal what exists outside. A name
 * is found whether its accents are composed or not, since a Mac may have saved it either way.
 */
function realPath(path: string): string {
  const real = orNull(() => realpathSync.native(path));
  if (real !== null || dirname(path) === path) return real ?? path;
  const [folder, name] = [realPath(dirname(path)), basename(path)];
  const isAccented = name.normalize("NFC") !== name.normalize("NFD");
  const names = isAccented ? orNull(() => readdirSync(folder)) : null;
  const found = join(
    folder,
    names?.find((other) => other.normalize() === name.normalize()) ?? name,
  );
  return orNull(() => realpathSync.native(found)) ?? found;
}

/** Calls `use` with the real path, if that is inside one of the folders. */
function confined<T>(path: string, folders: string[], use: (real: string) => T): T | ReadFailure {
  try {
    const real = realPath(resolve(path));
    return folders.some((folder) => isInside(folder, real)) ? use(real) : { failure: "outside" };
  } catch (error) {
    return failureOf(error);
  }
}

/**
 * Reads files for the compiler. Once links are followed, a script must be inside the working
 * folder or the main file's folder, and an image inside the main file's folder.
 */
export function fileHost(mainFile: string, workingFolder = TYPED_IN): FileHost {
  const absolute = resolve(mainFile);
  const mainFolder = realPath(dirname(absolute));
  const allowed = [realPath(workingFolder), mainFolder, realPath(absolute)];
  return {
    read: (path) => confined(path, allowed, (real) => readFile(real, LIMITS.fileBytes)),
    identify: (path) => realPath(resolve(path)),
    checkImage: (path) =>
      confined(path, [mainFolder], (real) => withFile(real, LIMITS.imageBytes, () => null)),
    readImage: (path) => confined(path, [mainFolder], (real) => readFile(real, LIMITS.imageBytes)),
  };
}
