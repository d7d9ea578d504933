// A stat block as YAML in a code fence, as Obsidian's Fantasy Statblocks has it.
const ENTRY = /^(\s*(?:- )?)([\w ]{1,40}):(?: +(.*))?$/;

const unquoted = (value: string): string =>
  value.trim().replace(/^(["'])(.*)\1$|^[|>][+-]?$/, "$2");

/** Its name, and the rest in the words of any other stat block. Null if it has no `name:`. */
export function wordsOfFence(lines: string[]): { name: string; words: string } | null {
  let name = "";
  const fields: string[] = [];
  const nested: string[] = [];
  for (const line of lines) {
    const [, indent, key = "", typed = ""] = ENTRY.exec(line.trimEnd()) ?? [];
    const value = unquoted(typed);
    if (indent === undefined) nested.push(line.trim());
    else if (indent && key === "name") nested.push(`| ${value.replace(/\.$/, "")}.`);
    else if (indent) nested.push(key === "desc" ? value : `| ${key}: ${value}`);
    else if (/^name$/i.test(key)) name = value;
    else if (value) fields.push(`${key.replaceAll("_", " ")}: ${value}`);
  }
  // The fields come first, so that no number in an action's words is taken for one of them.
  const words = [fields.join(", "), ...nested].join(" ").replace(/\s+/g, " ").trim();
  return name ? { name, words } : null;
}

/** Whether it only names an opponent of a bestiary that is not in the book. */
export function refersToBestiary(lines: string[]): boolean {
  return lines.some((line) => /^(monster|creature): \S/i.test(line));
}
