import { hasHeader, isScript } from "../projects/files.ts";
import type { ProjectFiles } from "./props.ts";

/**
 * The main scripts of the adventures beside a saga, and none for any other project. This is asked
 * at each key, so it reads the lines and does not compile them.
 */
export function sagaAdventures(files: ProjectFiles, entry: string): string[] {
  if (!hasHeader("saga", files, entry)) return [];
  return [...files.keys()]
    .filter((path) => isScript(path) && hasHeader("adventure", files, path))
    .sort();
}
