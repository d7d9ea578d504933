import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { folderWith, tableread } from "../support/cli.ts";

test("every command of the starter's workflow passes on the starter", () => {
  const parent = folderWith();
  expect(tableread(["init", "Mön Stories/2"], { cwd: parent }).status).toBe(0);
  const cwd = join(parent, "Mön Stories/2");
  const { steps } = parse(readFileSync(join(cwd, ".github/workflows/tableread.yml"), "utf8")).jobs
    .check;
  const calls = steps.flatMap(({ run }) =>
    run?.startsWith("npx --no tableread ") ? [run.split(" ").slice(3)] : [],
  );
  expect(calls.map(([command]) => command)).toEqual(["check", "test", "prove", "build"]);
  for (const call of [...calls, ["fmt", ".", "--check"]])
    expect(tableread(call, { cwd }), call.join(" ")).toMatchObject({ status: 0 });
  expect(readdirSync(join(cwd, steps.at(-1).with.path))).toContain("play.html");
});

test("each starter has an id of its own", () => {
  const ids = [folderWith(), folderWith()].map((cwd) => {
    tableread(["init", "Café Noir"], { cwd });
    return /^adventure (\S+)/m.exec(readFileSync(join(cwd, "Café Noir/adventure.adv"), "utf8"))[1];
  });
  expect(ids[0]).toMatch(/^cafe-noir-[0-9a-f]{6}$/);
  expect(ids[0]).not.toBe(ids[1]);
});

test("it never overwrites a file", () => {
  const cwd = folderWith({ "package.json": "mine", "old/adventure.adv": "mine" });
  expect(tableread(["init"], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("kept   package.json"),
  });
  expect(tableread(["init", "old"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nothing was written"),
  });
  expect(tableread(["init", "package.json"], { cwd }).status).toBe(2);
  expect(
    ["package.json", "old/adventure.adv"].map((file) => readFileSync(join(cwd, file), "utf8")),
  ).toEqual(["mine", "mine"]);
  expect(readdirSync(join(cwd, "old"))).toEqual(["adventure.adv"]);
});
