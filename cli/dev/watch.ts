import { statSync } from "node:fs";
import { resolve } from "node:path";
import { resolvePath } from "../../compiler/paths.ts";
import { TYPED_IN } from "../files/place.ts";
import { orNull } from "../files/read.ts";
import { scriptsAt } from "../files/scripts.ts";
import { battlesOf } from "../load-works.ts";
import type { Findings } from "../load.ts";

/** Every file that a check has read, both as it was named and as the disk spells it. */
export function filesRead({ loaded }: Findings): string[] {
  return loaded
    .flatMap((work) => [work, ...battlesOf(work)])
    .flatMap(({ entry, host, sources, images, styleFile }) =>
      [
        ...sources.keys(),
        ...(styleFile ? [styleFile] : []),
        ...images.map((image) => resolvePath(entry, image)),
      ].flatMap((file) => [file, host.identify(file)]),
    );
}

/**
 * Text that changes whenever one of the files does, or a script comes or goes. Polling this, unlike
 * `fs.watch`, also works on shared drives and for editors that save by renaming.
 */
export function changeSignature(path: string, files: readonly string[]): string {
  const scripts = orNull(() => scriptsAt(path).files) ?? [];
  const states = [...new Set([...scripts, ...files])].map((file) =>
    orNull(() => {
      const { ino, size, mtimeMs } = statSync(resolve(TYPED_IN, file));
      return [file, ino, size, mtimeMs];
    }),
  );
  return JSON.stringify(states.filter(Boolean));
}
