import type { Namespace } from "../../compiler/compilation.ts";
import { whyReserved } from "../../compiler/reserved.ts";

const LONGEST_TITLE = 160;

/** Words as an id, which may be empty or start with a digit. */
export function slugOf(words: string): string {
  const parts = words
    .toLowerCase()
    .normalize()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  return parts?.join("-") ?? "";
}

/** Hands out ids that differ from each other and cannot be misread in these namespaces. */
export class Names {
  private readonly counts = new Map<string, number>();
  private readonly namespaces: Namespace[];

  constructor(...namespaces: Namespace[]) {
    this.namespaces = namespaces;
  }

  /** `prefix` goes before words that cannot be an id by themselves. */
  add(words: string, prefix: string): string {
    const short = slugOf(words)
      .replace(/^(the|an?)-(?=\p{L})/u, "")
      .split("-", 5)
      .join("-");
    const slug = [...short.slice(0, 120)].slice(0, 50).join("").replace(/-$/, "");
    const isUsable =
      /^(?!d\d+$)\p{L}/u.test(slug) && !this.namespaces.some((space) => whyReserved(space, slug));
    const base = isUsable ? slug : [prefix, slug].filter(Boolean).join("-");
    let [id, count] = [base, this.counts.get(base) ?? 1];
    while (this.counts.has(id)) id = `${base}-${++count}`;
    this.counts.set(id, 1).set(base, count);
    return id;
  }
}

export function fitsTitle(words: string): boolean {
  return words.length <= LONGEST_TITLE;
}

/** Words in quotes, with nothing in them that the script would read as its own. */
export function titled(words: string): string {
  const line = words.replace(/[\s\p{Cc}\ufffc]+/gu, " ").trim();
  const short = fitsTitle(line)
    ? line
    : `${line.slice(0, LONGEST_TITLE).replace(/ \S*$/, "").toWellFormed()}…`;
  const safe = short
    .replace(/(?<=^|[ (])"/g, "“")
    .replaceAll('"', "”")
    .replaceAll("{", "(")
    .replaceAll("}", ")")
    .replaceAll("\\", "/");
  return `"${safe || "…"}"`;
}
