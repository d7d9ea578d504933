import { isScript } from "../projects/files.ts";
import type { ProjectFiles } from "./props.ts";

const declares = (file: string | Uint8Array | undefined, pattern: RegExp): boolean =>
  typeof file === "string" && pattern.test(file);

/**
 * The main scripts of the adventures beside a saga, and none for any other project. This is asked
 * at each key, so it reads the lines and does not compile them.
 */
export function sagaAdventures(files: ProjectFiles, entry: string): string[] {
  if (!declares(files.get(entry), /^saga\b/im)) return [];
  return [...files.keys()]
    .filter((path) => isScript(path) && declares(files.get(path), /^adventure\b/im))
    .sort();
}
