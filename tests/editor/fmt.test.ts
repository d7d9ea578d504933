import { spawnSync } from "node:child_process";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/fresh.ts";
import { folderWith, tableread } from "../support/cli.ts";

const MESSY = "SCENE mühle:\n\t>Café 🎲\n";
const TIDY = "scene mühle\n  > Café 🎲\n";
const BROKEN = "scene   a\n  chalenge strength [4]\n";
const read = (folder: string, file: string) => readFileSync(join(folder, file), "utf8");

test("--check names what would change, and fmt changes it, parts of adventures included", () => {
  const cwd = folderWith({ "a.adv": TIDY, "parts/b.adv": MESSY, "notes.txt": MESSY });
  const checked = tableread(["fmt", "--check", "."], { cwd });
  expect(checked).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Not formatted: parts/b.adv"),
  });
  expect(read(cwd, "parts/b.adv")).toBe(MESSY);
  expect(tableread(["fmt", ".", "a.adv"], { cwd })).toMatchObject({
    status: 0,
    stdout: "Formatted parts/b.adv\n1 file formatted, 1 file already tidy.\n",
  });
  expect([read(cwd, "parts/b.adv"), read(cwd, "notes.txt")]).toEqual([TIDY, MESSY]);
  expect(readdirSync(join(cwd, "parts"))).toEqual(["b.adv"]);
  expect(tableread(["fmt", "--check", "."], { cwd }).status).toBe(0);
});

test("a file keeps its encoding, its mark and its line ends", () => {
  const forms = (text: string) => ({
    "bom.adv": Buffer.from(`\ufeff${text}`),
    "crlf.adv": Buffer.from(text.replaceAll("\n", "\r\n")),
    "cr.adv": Buffer.from(text.replaceAll("\n", "\r")),
    "le.adv": Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
    "be.adv": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  });
  const cwd = folderWith(forms(MESSY));
  expect(tableread(["fmt", "."], { cwd }).status).toBe(0);
  for (const [file, bytes] of Object.entries(forms(TIDY)))
    expect(readFileSync(join(cwd, file)), file).toEqual(bytes);
});

test("a file with a syntax error or in another encoding is left, with the reason", () => {
  const latin = Buffer.from("scene  café", "latin1");
  const cwd = folderWith({ "a.adv": BROKEN, "b.adv": latin, "c.adv": MESSY });
  const { status, stderr } = tableread(["fmt", "."], { cwd });
  expect(status).toBe(1);
  expect(stderr).toMatch(/a\.adv:2:3: error: .*chalenge[^]*b\.adv:.*wrong-encoding/);
  expect([read(cwd, "a.adv"), readFileSync(join(cwd, "b.adv")), read(cwd, "c.adv")]).toEqual([
    BROKEN,
    latin,
    TIDY,
  ]);
});

test("a link stays a link, and a file keeps its permissions", () => {
  const cwd = folderWith({ "real.txt": MESSY });
  chmodSync(join(cwd, "real.txt"), 0o660);
  symlinkSync("real.txt", join(cwd, "a.adv"));
  tableread(["fmt", "."], { cwd });
  expect(lstatSync(join(cwd, "a.adv")).isSymbolicLink()).toBe(true);
  expect([read(cwd, "real.txt"), statSync(join(cwd, "real.txt")).mode & 0o777]).toEqual([
    TIDY,
    0o660,
  ]);
});

test("a missing path, or a folder with no script, is a wrong call", () => {
  const cwd = folderWith();
  for (const path of [".", "missing.adv"]) expect(tableread(["fmt", path], { cwd }).status).toBe(2);
});

test("Prettier itself finds the plugin by the package's name", () => {
  const cwd = folderWith({
    ".prettierrc": '{ "plugins": ["tableread/prettier"] }\n',
    "a.adv": MESSY,
    "b.adv": BROKEN,
  });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/tableread"));
  const prettier = join(ROOT, "node_modules/prettier/bin/prettier.cjs");
  const { stderr } = spawnSync(process.execPath, [prettier, "--write", "."], {
    cwd,
    encoding: "utf8",
  });
  expect(stderr).toContain("chalenge");
  expect([read(cwd, "a.adv"), read(cwd, "b.adv")]).toEqual([TIDY, BROKEN]);
});
