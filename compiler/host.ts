import type { SyntaxTree } from "../grammar/tree.ts";

export interface ReadFailure {
  failure: "missing" | "outside" | "too-large" | "unreadable";
}

/** How the compiler reaches files. Paths have forward slashes, and are shown to the author. */
export interface Host {
  read(path: string): Uint8Array | string | ReadFailure;
  /** The same text for every path to one file, such as its real path. */
  identify?(path: string): string;
  /** Without this, images are taken on trust. */
  checkImage?(path: string): ReadFailure | null;
  /**
   * For an editor, which wants the faults at each keystroke and plays nothing. Each file's last tree
   * is kept here, so that only changed lines are read again, and the IR is not held against its schema.
   */
  trees?: Map<string, SyntaxTree>;
}

/** A host that knows only the given files. */
export function memoryHost(files: Record<string, string | Uint8Array>): Host {
  const known = new Map(Object.entries(files));
  return {
    read: (path) => known.get(path) ?? { failure: "missing" },
    checkImage: (path) => (known.has(path) ? null : { failure: "missing" }),
  };
}
