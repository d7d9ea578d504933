import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Host, ReadFailure } from "../../compiler/host.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { isBeneath, TYPED_IN } from "./place.ts";
import { failureOf, readFile, withFile } from "./read.ts";

const IMAGE_BYTES = 25_000_000;

export interface FileHost extends Required<Omit<Host, "trees">> {
  readImage(path: string): Uint8Array | ReadFailure;
}

/** Where a path would lead if it existed, so that no answer tells what exists outside. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

function confined<T>(path: string, folders: string[], use: (real: string) => T): T | ReadFailure {
  try {
    const real = realPath(resolve(TYPED_IN, path));
    return folders.some((folder) => isBeneath(folder, real)) ? use(real) : { failure: "outside" };
  } catch (error) {
    return failureOf(error);
  }
}

/**
 * The files that the script at `entry` may read: those beneath the folder that the command was
 * typed in or beneath its own, wherever links lead. Images must be beneath its own.
 */
export function fileHost(entry: string, typedIn = TYPED_IN): FileHost {
  const absolute = resolve(TYPED_IN, entry);
  const own = realPath(dirname(absolute));
  const scripts = [realPath(typedIn), own, realPath(absolute)];
  return {
    read: (path) => confined(path, scripts, (real) => readFile(real, LIMITS.fileBytes)),
    identify: (path) => realPath(resolve(TYPED_IN, path)),
    checkImage: (path) => confined(path, [own], (real) => withFile(real, IMAGE_BYTES, () => null)),
    readImage: (path) => confined(path, [own], (real) => readFile(real, IMAGE_BYTES)),
  };
}
