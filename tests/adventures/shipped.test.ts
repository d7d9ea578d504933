import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runPlaytests } from "../../analysis/playtest/run.ts";
import { load } from "../../cli/load.ts";

const adventures = readdirSync("adventures")
  .map((folder) => `adventures/${folder}/adventure.adv`)
  .filter((file) => existsSync(file));
const recipes = readdirSync("docs/cookbook").filter((file) => file.endsWith(".adv"));

describe.each([...adventures, ...recipes.map((file) => `docs/cookbook/${file}`)])("%s", (file) => {
  const { diagnostics, loaded } = load([file]);
  const adventure = loaded[0]?.adventure;
  const results = adventure ? runPlaytests(adventure) : [];

  test("has no diagnostics", () => {
    expect(diagnostics).toEqual([]);
  });

  test("passes its playtests", () => {
    expect(results.filter(({ failure }) => failure).map(({ failure }) => failure)).toEqual([]);
  });

  test("has a playtest from the first scene to an ending", () => {
    expect(results.some(({ playtest, game }) => !playtest.start && game?.state.ending)).toBe(true);
  });
});

test("the cookbook links to each recipe, and to no other", () => {
  const links = readFileSync("docs/cookbook.md", "utf8").matchAll(/\]\(cookbook\/(.+?)\)/g);
  expect([...links].map(([, file]) => file).sort()).toEqual(recipes.toSorted());
});
