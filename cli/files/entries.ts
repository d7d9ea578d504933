import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { distance } from "fastest-levenshtein";
import { LIMITS } from "../../diagnostics/limits.ts";
import { CallError } from "../failure.ts";
import { TYPED_IN } from "./place.ts";
import { readFile } from "./read.ts";
import { scriptsAt } from "./scripts.ts";

/** The words that make a file stand alone, each with the slips of spelling that it is known through. */
const OPENERS = { adventure: 2, saga: 1 };

/**
 * Whether a file is meant to stand alone rather than to be used by another. One that is misspelt,
 * wrongly encoded or too large counts, so that its fault is reported instead of passed over.
 */
function standsAlone(file: string): boolean {
  const bytes = readFile(resolve(TYPED_IN, file), LIMITS.fileBytes);
  if ("failure" in bytes) return true;
  // Without the zeros of UTF-16 and whatever else is not ASCII, every encoding spells a keyword alike.
  const text = bytes.toString("latin1").replace(/[^\t\n\r -~]+/g, "");
  const first = /^[ \t]*([a-z]+)/im.exec(text)?.[1] ?? "";
  const words = new Set([first, ...(text.match(/^[a-z]+/gim) ?? [])]);
  return Object.entries(OPENERS).some(([opener, slips]) =>
    [...words].some((word) => distance(word.toLowerCase(), opener) <= slips),
  );
}

function entriesAt(path: string): string[] {
  const { isFolder, files } = scriptsAt(path);
  const entries = isFolder ? files.filter(standsAlone) : files;
  if (entries.length > 0) return entries;
  throw new CallError(
    `There is no adventure in ${path}.`,
    'An adventure is an .adv file with a line such as: adventure "The Ferry"',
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
