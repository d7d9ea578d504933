import { escapeRegExp } from "es-toolkit";
import type { Files } from "../projects/files.ts";

export interface Match {
  file: string;
  line: number;
  column: number;
  /** The line around the match: before it, itself, and after it. */
  excerpt: [string, string, string];
}

export const MAX_MATCHES = 200;

/** The first match on each line of each text, in any letter case. */
export function search(files: Files, wanted: string): Match[] {
  const pattern = new RegExp(escapeRegExp(wanted), "iu");
  const matches: Match[] = [];
  for (const [file, content] of files) {
    if (typeof content !== "string" || wanted.trim() === "") continue;
    for (const [index, text] of content.split("\n").entries()) {
      const found = pattern.exec(text);
      if (!found) continue;
      const [before, end] = [text.slice(0, found.index).trimStart(), found.index + found[0].length];
      const start = before.length > 24 ? `…${before.slice(-24)}` : before;
      const excerpt: Match["excerpt"] = [start, found[0], text.slice(end, end + 60)];
      matches.push({ file, line: index + 1, column: found.index + 1, excerpt });
      if (matches.length === MAX_MATCHES) return matches;
    }
  }
  return matches;
}
