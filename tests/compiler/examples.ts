import { readdirSync, readFileSync } from "node:fs";
import { pickBy } from "es-toolkit";
import { compile } from "../../compiler/compile.ts";
import { memoryHost } from "../../compiler/host.ts";

const FOLDER = new URL("../examples/", import.meta.url);

const FILES = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER), "utf8")]),
);

export const EXAMPLES = pickBy(FILES, (_, name) => name.endsWith(".adv"));

export const ENTRIES = Object.keys(EXAMPLES).filter((name) => name !== "cast.adv");

/** Compiles the examples with one file's content replaced. */
export function compileWith(name, content) {
  const entry = name === "cast.adv" ? "challenges.adv" : name;
  return compile(entry, memoryHost({ ...FILES, [name]: content }));
}
