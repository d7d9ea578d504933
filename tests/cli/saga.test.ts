import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { saga } from "../../ir/saga/saga.ts";
import { irSchema } from "../../scripts/ir-schema.ts";
import { folderWith, tableread } from "../support/cli.ts";
import { edited, STOLEN_TIDE } from "../support/saga-files.ts";

const run = (files, ...args) => tableread(args, { cwd: folderWith({ ...STOLEN_TIDE, ...files }) });

test("check finds the saga in a folder, and names the rule that a set-up breaks", () => {
  const { status, stdout } = run(edited("saga.adv", "mentor hob", "mentor heron"), "check", ".");
  expect(status).toBe(1);
  expect(stdout).toContain("The mentor must be of the hero's people");
  expect(stdout).toContain(" in 1 adventure and 1 saga.");
}, 60_000);

test("test runs a saga's playtests, and points at the step that fails", () => {
  const { status, stdout } = run(
    edited("playtests.adv", "expect xp 6", "expect xp 60"),
    "test",
    "saga.adv",
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(/playtests\.adv:\d+:3: expect xp 60/);
  expect(stdout).toContain("3 passed, 1 failed");
}, 60_000);

test("compile prints the saga of a folder, with its adventure inside", () => {
  const ir = saga.parse(JSON.parse(run({}, "compile", ".").stdout));
  expect([ir.id, ir.adventures[0].adventure.id]).toEqual(["stolen-tide", "low-saint-orrin"]);
  expect(Object.keys(JSON.parse(irSchema("saga")).properties)).toEqual(Object.keys(ir));
}, 60_000);

test("a command for adventures refuses a saga that names none", () => {
  const cwd = folderWith({ "saga.adv": 'saga "Free"\n  mode incarnation\n' });
  expect(tableread(["simulate", "."], { cwd }).status).toBe(2);
}, 60_000);

test("build takes a saga", () => {
  const cwd = folderWith(STOLEN_TIDE);
  expect(tableread(["build", "saga.adv", "--out", "out"], { cwd }).status).toBe(0);
  expect(existsSync(join(cwd, "out/index.html"))).toBe(true);
}, 120_000);
