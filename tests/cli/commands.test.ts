import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/fresh.ts";
import { smallAdventure } from "../support/adventures.ts";
import { BIN, folderWith, tableread } from "../support/cli.ts";

const cwd = folderWith({
  "good.adv": smallAdventure(),
  "warned.adv": smallAdventure().replace("skills 10", "strength 10"),
  "typos.adv": smallAdventure({
    lines: [
      "chalenge strength [3]",
      "challenge strenght [3]",
      "each hero gains lanp",
      "go to stat",
    ],
  }).concat('\nitem lamp "Lamp"\n'),
  "wrong.adv": `${smallAdventure()}\nplaytest "too hopeful"\n  party ada\n  expect ada fate 9\n`,
});

describe("check", () => {
  test("gives four typos four messages, each with its line, a caret and the likely word", () => {
    const { status, stdout } = tableread(["check", "typos.adv"], { cwd });
    expect(status).toBe(1);
    const messages = stdout.split("\n\n").slice(0, -1);
    expect(messages).toHaveLength(4);
    for (const [index, word] of ["challenge", "strength", "lamp", "start"].entries())
      expect(messages[index]).toMatch(
        new RegExp(`^typos.adv:${8 + index}:.*\\^.*hint: .*${word}`, "si"),
      );
  });

  test("fails on a warning only with --strict", () => {
    expect(tableread(["check", "warned.adv"], { cwd }).status).toBe(0);
    expect(tableread(["check", "warned.adv", "--strict"], { cwd }).status).toBe(1);
  });

  test("writes JSON with exactly the published fields", () => {
    const report = JSON.parse(
      tableread(["check", "typos.adv", "--format", "json"], { cwd }).stdout,
    );
    expect(report.version).toBe(1);
    expect(Object.keys(report.diagnostics[0]).join(" ")).toBe(
      "code severity message hint file line column endLine endColumn",
    );
  });
});

describe("test", () => {
  test("passes the examples, but for the goals that tune.adv leaves to `tune`", () => {
    expect(tableread(["test", "tests/examples"])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(
        /tune\.adv\n(?: +FAIL.*\n(?: {8}.*\n)+){3}[^]*\n27 passed, 3 failed\n$/,
      ),
    });
  });

  test("fails with the line, what was expected and what was found", () => {
    const { status, stdout } = tableread(["test", "wrong.adv"], { cwd });
    expect(status).toBe(1);
    expect(stdout).toMatch(/wrong.adv:13:3: expect ada fate 9\n +expected: .*9.*\n +found: .*5/);
  });

  test("fails when there is no playtest", () => {
    expect(tableread(["test", "good.adv"], { cwd }).status).toBe(1);
  });
});

describe("compile", () => {
  test("prints IR that the published JSON Schema accepts, and the schema refuses other things", () => {
    const ir = JSON.parse(tableread(["compile", "tests/browser/everything.adv"]).stdout);
    const published = JSON.parse(readFileSync(join(ROOT, "dist/adventure.schema.json"), "utf8"));
    const schema = z.fromJSONSchema(published);
    expect(schema.safeParse(ir).success).toBe(true);
    ir.scenes[0].body[0].kind = "song";
    expect(schema.safeParse(ir).success).toBe(false);
  });

  test("prints nothing but the faults, on standard error, for a faulty script", () => {
    expect(tableread(["compile", "typos.adv"], { cwd })).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("4 errors"),
    });
  });

  test("says nothing when its reader stops early", () => {
    const long = folderWith({
      "a.adv": smallAdventure({ lines: Array(3000).fill("each hero gains 1 gold") }),
    });
    const pipeline = 'set -o pipefail; "$0" "$1" compile a.adv | head -c 1';
    expect(
      spawnSync("bash", ["-c", pipeline, process.execPath, BIN], { cwd: long, encoding: "utf8" }),
    ).toMatchObject({ status: 0, stdout: "{", stderr: "" });
  });
});

describe("the program", () => {
  test.each([
    [[]],
    [["chek", "good.adv"]],
    [["check", "good.adv", "--format", "yaml"]],
    [["check", "missing.adv"]],
    [["build", "good.adv"]],
    [["compile", "tests/examples"]],
  ])("a usage error has exit code 2 and no stack trace: %j", (args) => {
    const { status, stderr } = tableread(args);
    expect(status).toBe(2);
    expect(stderr).toMatch(/hint: |Usage: /);
    expect(stderr).not.toMatch(/^\s+at |itself went wrong/m);
  });

  test("an old Node is told what to do", () => {
    const pretend =
      'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"22.9.0"})';
    const { status, stderr } = spawnSync(
      process.execPath,
      ["--import", pretend, BIN, "--version"],
      { encoding: "utf8" },
    );
    expect(status).toBe(2);
    expect(stderr).toMatch(/needs Node 22.23.4 or newer, and this is Node 22.9.0.\nhint: Install/);
  });

  test("npm run tableread reads paths from where it was typed", () => {
    const args = ["run", "-s", "--prefix", ROOT, "tableread", "--", "check", "good.adv"];
    expect(execFileSync("npm", args, { cwd, encoding: "utf8" })).toBe(
      "No faults in 1 adventure.\n",
    );
  });

  test("the INIT_CWD of someone else's npm script is ignored", () => {
    const env = { INIT_CWD: ROOT, npm_lifecycle_event: "tableread" };
    expect(tableread(["check", "good.adv"], { cwd, env }).status).toBe(0);
  });
});
