import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { check } from "../../analysis/check.ts";
import { memoryHost } from "../../compiler/host.ts";
import { importBook } from "../../import/index.ts";

export const BOOKS = join(import.meta.dirname, "books");

function examined(draft) {
  const scripts = [...draft.files].filter(([name]) => name.endsWith(".adv"));
  const script = scripts.map(([, text]) => text).join("\n");
  const checked = check("adventure.adv", memoryHost(Object.fromEntries(draft.files)));
  const errors = checked.diagnostics.filter(({ severity }) => severity === "error");
  return { ...draft, ...checked, scripts, script, errors };
}

export async function draftOf(text: string | Uint8Array, name = "book.md", host?) {
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
  return examined(await importBook(name, bytes, host));
}

export function draftOfFile(path: string) {
  const read = (name) => {
    const picture = join(dirname(path), name);
    return existsSync(picture) ? readFileSync(picture) : { failure: "missing" };
  };
  return draftOf(readFileSync(path), basename(path), { read });
}

/** The lines that are neither text nor comments, with their indentation. */
export function statementsIn(script: string): string[] {
  return script.split("\n").filter((line) => /^ *[^\s>!/]/.test(line));
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
