import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { declares } from "../../compiler/sniff.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { CallError } from "../failure.ts";
import { TYPED_IN } from "./place.ts";
import { readFile } from "./read.ts";
import { scriptsAt } from "./scripts.ts";

/** The words that make a file stand alone, rather than be used by another. */
const OPENERS = ["adventure", "saga"];

/** A file that is too large to look into counts, so that it is reported and not passed over. */
function standsAlone(file: string): boolean {
  const bytes = readFile(resolve(TYPED_IN, file), LIMITS.fileBytes);
  return "failure" in bytes || OPENERS.some((opener) => declares(opener, bytes));
}

function entriesAt(path: string): string[] {
  const { isFolder, files } = scriptsAt(path);
  const entries = isFolder ? files.filter(standsAlone) : files;
  if (entries.length > 0) return entries;
  throw new CallError(
    `There is no adventure in ${path}.`,
    'An adventure is a file whose name ends in .adv (not .adv.txt), with a line such as: adventure "The Ferry"',
  );
}

/** The file of each adventure that these PATHs stand for, once. */
export function findEntries(paths: string[]): string[] {
  const seen = new Set<string>();
  return paths.flatMap(entriesAt).filter((entry) => {
    const real = realpathSync.native(resolve(TYPED_IN, entry));
    return !seen.has(real) && seen.add(real);
  });
}
