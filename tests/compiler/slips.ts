import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { compileWith, EXAMPLES } from "./examples.ts";

function splice(text, at, length, put = "") {
  return text.slice(0, at) + put + text.slice(at + length);
}

function replaceOne(line, pattern, pick, change) {
  const found = [...line.matchAll(pattern)];
  if (found.length === 0) return line;
  const { 0: text, index } = pick(found);
  return splice(line, index, text.length, change(text));
}

function misspell(word, pick) {
  const at = pick([...word].map((_, index) => index));
  const letter = pick([..."abcdefghijklmnopqrstuvwxyz"]);
  return pick([
    splice(word, at, 1),
    splice(word, at, 0, letter),
    splice(word, at, 1, letter),
    splice(word, at, 2, word.charAt(at + 1) + word[at]),
  ]);
}

const SLIPS = {
  misspelt: (line, pick) =>
    replaceOne(line, /[a-z][a-z-]+/gi, pick, (word) => misspell(word, pick)),
  dropped: (line, pick) => replaceOne(line, /\S+ ?/g, pick, () => ""),
  "left open": (line, pick) => replaceOne(line, /["\])]/g, pick, () => ""),
  indented: (line, pick) => {
    const depth = line.length - line.trimStart().length;
    return " ".repeat(Math.max(0, depth + pick([-4, -2, -1, 1, 2, 4]))) + line.trimStart();
  },
};

/** Makes one slip at a time in the examples, and gives those that are errors. */
export function makeSlips(seed, count) {
  const random = xoroshiro128plus(seed);
  const pick = (items) => items[uniformInt(random, 0, items.length - 1)];
  const results = [];
  while (results.length < count) {
    const file = pick(Object.keys(EXAMPLES));
    const lines = EXAMPLES[file].split("\n");
    const at = uniformInt(random, 0, lines.length - 1);
    const kind = pick(Object.keys(SLIPS));
    const slipped = SLIPS[kind](lines[at], pick);
    if (slipped.trim() === "" || slipped === lines[at]) continue;
    const { diagnostics } = compileWith(file, lines.with(at, slipped).join("\n"));
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    if (errors.length === 0) continue;
    const next = lines.findIndex((line, index) => index > at && line.trim() !== "");
    const [{ file: where, line }] = errors;
    const good = errors.length === 1 && where === file && [at + 1, next + 1].includes(line);
    results.push({ kind, file, line: at + 1, slipped, errors, good });
  }
  return results;
}
