import { statSync } from "node:fs";
import { resolve } from "node:path";
import { beside } from "../../compiler/paths.ts";
import { TYPED_IN } from "../files/place.ts";
import { scriptsAt } from "../files/scripts.ts";
import type { Findings } from "../load.ts";

function attempt(look: () => unknown): unknown {
  try {
    return look();
  } catch {
    return null;
  }
}

/** Every file that a check has read. */
export function filesOf({ sources, loaded }: Findings): string[] {
  return [
    ...sources.keys(),
    ...loaded.flatMap(({ entry, images }) => images.map((image) => beside(entry, image))),
  ];
}

/**
 * Text that changes whenever one of the files does, or a script comes or goes. Asking again and
 * again, unlike the system's notices, also works on shared drives and for editors that save by renaming.
 */
export function stampOf(path: string, files: readonly string[]): string {
  const scripts = (attempt(() => scriptsAt(path).files) as string[] | null) ?? [];
  const stamps = [...new Set([...scripts, ...files])].map((file) =>
    attempt(() => {
      const { ino, size, mtimeMs } = statSync(resolve(TYPED_IN, file));
      return [file, ino, size, mtimeMs];
    }),
  );
  return JSON.stringify(stamps);
}
