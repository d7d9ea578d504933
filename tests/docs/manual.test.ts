import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../../analysis/check.ts";
import { runPlaytests } from "../../analysis/playtest/run.ts";
import { stuckJudge } from "../../analysis/prove/stuck.ts";
import { runSagaPlaytest } from "../../analysis/saga/playtest.ts";
import { memoryHost } from "../../compiler/host.ts";
import { ROOT } from "../../scripts/fresh.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

function examplesIn(language) {
  const fence = new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm");
  return PAGES.flatMap((page) =>
    [...textOf(page).matchAll(fence)].map(([, code], index) => [
      `${page}, example ${index + 1}`,
      code,
    ]),
  );
}

test.each(examplesIn("adv"))("%s has no fault, and its playtests pass", (_, code) => {
  const { diagnostics, adventure, saga } = check(
    "example.adv",
    memoryHost({ "example.adv": code }),
  );
  expect(diagnostics).toEqual([]);
  const failures = saga
    ? saga.playtests.map((playtest) => runSagaPlaytest(saga, playtest))
    : runPlaytests(adventure, { isStuck: stuckJudge(adventure) }).map(({ failure }) => failure);
  expect(failures.filter(Boolean)).toEqual([]);
});

test.each(examplesIn("js"))("%s prints what its last comment says", (_, input) => {
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    cwd: ROOT,
    input,
    encoding: "utf8",
  });
  expect(`// ${stdout}${stderr}`).toBe(input.slice(input.lastIndexOf("// ")));
});

test("the README lists every page", () => {
  expect(PAGES.slice(1).filter((page) => !textOf("README.md").includes(`](${page})`))).toEqual([]);
});

test("the manual names every export of the library", async () => {
  const names = Object.keys(await import("../../index.ts"));
  expect(names.filter((name) => !textOf("docs/library.md").includes(`\`${name}`))).toEqual([]);
});
