import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect } from "vitest";
import { runPlaytest } from "../../analysis/playtest/run.ts";
import { compile } from "../../compiler/compile.ts";
import { loadScript } from "../../runtime/game/script.ts";

const ROOT = join(import.meta.dirname, "../..");

function adventureOf({ adventure, diagnostics }) {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  expect(errors.map(({ line, message }) => `${line}: ${message}`)).toEqual([]);
  return adventure;
}

export function compileSource(text) {
  return adventureOf(
    compile("test.adv", { read: (path) => (path === "test.adv" ? text : { failure: "missing" }) }),
  );
}

export function compileProjectFile(path, appended = "") {
  const read = (file) => readFileSync(join(ROOT, file), "utf8") + (file === path ? appended : "");
  return adventureOf(compile(path, { read }));
}

/** The adventures beneath a folder of the project, by their paths from its root. */
export function adventuresIn(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(".adv"))
    .map((name) => relative(ROOT, join(ROOT, folder, name)).replaceAll("\\", "/"))
    .filter((path) => /^adventure\b/m.test(readFileSync(join(ROOT, path), "utf8")))
    .sort();
}

export function dedent(text, indent = "") {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const depth = Math.min(...lines.map((line) => line.search(/\S/)));
  return lines.map((line) => `${indent}${line.slice(depth)}\n`).join("");
}

const HEROES = ["Ann", "Ben", "Cat", "Dan"]
  .map((name) => `hero ${name} "${name}"\n  stamina 5, fate 5\n  skills 10\n`)
  .join("");

/**
 * An adventure of four plain heroes (ann, ben, cat and dan: Stamina 5, Fate 5, every skill 10)
 * and the given declarations. Its last scene, `rest`, asks "Stay" or "Leave" and ends with "Home".
 */
export function sourceWith(declarations, head = "") {
  const rest = `scene rest\n  choice "Well?"\n    option "Stay"\n    option "Leave"\n  end victory "Home"\n`;
  return `adventure test "Test"\n${head && dedent(head, "  ")}${HEROES}${dedent(declarations)}${rest}`;
}

/** Runs playtest steps, split by lines or semicolons. The party is ann and ben unless they name one. */
export function playSteps(declarations, steps, head = "") {
  const lines = steps
    .split(/[\n;]/)
    .map((step) => step.trim())
    .filter(Boolean);
  if (!lines[0]?.startsWith("party")) lines.unshift("party ann, ben");
  const adventure = compileSource(
    `${sourceWith(declarations, head)}playtest "t"\n${lines.map((line) => `  ${line}\n`).join("")}`,
  );
  return runPlaytest(loadScript(adventure), adventure.playtests[0]);
}

/** Asserts that the steps pass, and returns the game as they leave it. */
export function passes(declarations, steps, head = "") {
  const { failure, game } = playSteps(declarations, steps, head);
  expect(failure && `expected ${failure.expected}, found ${failure.found}`).toBeNull();
  return game;
}

/** Asserts that every step passes but the last, which the game does not take. */
export function refusesLast(declarations, steps) {
  const { failure, playtest } = playSteps(declarations, steps);
  expect(failure?.node, `expected ${failure?.expected}, found ${failure?.found}`).toBe(
    playtest.steps.at(-1),
  );
}
