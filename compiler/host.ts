import { LIMITS } from "../diagnostics/limits.ts";
import type { SyntaxTree } from "../grammar/tree.ts";

export interface ReadFailure {
  failure: "missing" | "outside" | "too-large" | "unreadable";
}

/** How the compiler reaches files. Paths have forward slashes, and are shown to the author. */
export interface Host {
  read(path: string): Uint8Array | string | ReadFailure;
  /** A canonical name for the file, such as its real path. */
  identify?(path: string): string;
  /** For pictures and linked files. Without this, they are assumed to exist. */
  checkImage?(path: string): ReadFailure | null;
  /** With this, what is in a picture is checked too. */
  readImage?(path: string): Uint8Array | string | ReadFailure;
  /**
   * A cache of each file's last syntax tree, for editors. With it, only changed lines are parsed
   * again, and the IR is not validated against its schema.
   */
  trees?: Map<string, SyntaxTree>;
}

/** A host that knows only the given files, whether the accents in their names are composed or not. */
export function memoryHost(files: Record<string, string | Uint8Array>): Host {
  const known = new Map(Object.entries(files).map(([path, file]) => [path.normalize(), file]));
  const read: Host["read"] = (path) => known.get(path.normalize()) ?? { failure: "missing" };
  return {
    read,
    readImage: read,
    checkImage(path) {
      const file = known.get(path.normalize());
      if (file === undefined) return { failure: "missing" };
      return file.length > LIMITS.imageBytes ? { failure: "too-large" } : null;
    },
  };
}
