import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listFiles } from "../../cli/files/folder.ts";
import { BOOKS } from "../import/drafts.ts";
import { folderWith, tableread } from "../support/cli.ts";

test("import writes a draft that builds, and lists its counts and TODOs", () => {
  const cwd = folderWith();
  const { status, stdout } = tableread(
    ["import", join(BOOKS, "first/weir.md"), "--out", "new/weir"],
    { cwd },
  );
  expect(status).toBe(0);
  expect(stdout).toContain("2 acts, 4 scenes, 1 page of notes, 6 challenges, 2 opponents");
  expect(stdout).toMatch(
    /It has 1 TODO\..*\n {2}new\/weir\/adventure\.adv:\d+ {2}This looks like a gain.*\n {4}! A hero who drinks/,
  );
  expect(listFiles(cwd)).toEqual(["new/weir/adventure.adv", "new/weir/pictures/weir-map.png"]);
  expect(tableread(["build", "new/weir", "--out", "site"], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, "site/book/scene-towpath.html"), "utf8")).toContain(
    "since Tuesday",
  );
});

test("import writes nothing if a file or a link is in the way", () => {
  const book = { "book.md": "![](map.png)", "map.png": "new" };
  const cwd = folderWith({ ...book, "taken/pictures/map.png": "mine", "linked/a.txt": "" });
  symlinkSync(folderWith(), join(cwd, "linked/pictures"), "junction");
  const before = listFiles(cwd);
  for (const out of ["taken", "linked"]) {
    const { status, stderr } = tableread(["import", "book.md", "--out", out], { cwd });
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining(`There is already a ${out}/pictures`),
    ]);
  }
  expect(listFiles(cwd)).toEqual(before);
  expect(readFileSync(join(cwd, "taken/pictures/map.png"), "utf8")).toBe("mine");
});

test("import follows no link out of the book's folder", () => {
  const cwd = folderWith({
    "book/book.md": "![](art/private.png)",
    "other/private.png": "private",
  });
  symlinkSync(join(cwd, "other"), join(cwd, "book/art"), "junction");
  const { stdout } = tableread(["import", "book/book.md", "--out", "draft"], { cwd });
  expect(stdout).toContain("The picture art/private.png is outside the book's folder.");
  expect(listFiles(join(cwd, "draft"))).toEqual(["adventure.adv"]);
});

test("import refuses a PDF, and says why", () => {
  const cwd = folderWith({ "book.pdf": "%PDF-1.7" });
  const { status, stderr } = tableread(["import", "book.pdf"], { cwd });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^error: book.pdf cannot be imported. It is a PDF.*\nhint: /),
  ]);
});
