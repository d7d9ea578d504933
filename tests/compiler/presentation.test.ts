import { expect, test } from "vitest";
import { compileText } from "../../compiler/compile.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { ownersOf } from "../../ir/walk.ts";
import { structureHash } from "../../runtime/saves/structure.ts";
import { PIXEL, smallAdventure } from "../support/adventures.ts";

const FILES = { "art/cover.png": PIXEL, "art/face.woff2": "font", "notes.txt": "Notes" };

function compileHeader(lines: string[], files = {}) {
  const header = ['adventure "A"', ...lines].join("\n  ");
  return compileText(smallAdventure({ header }), { ...FILES, ...files });
}

const EVERY_LINE = [
  'cover "art/cover.png"',
  "theme noir",
  'colour "#7A1F1F"',
  'style "mine.css"',
  "lasts 2 to 3 hours",
  'licence "CC BY 4.0"',
  "credits",
  "  > Thanks.",
  'address "https://example.org/ferry/index.html"',
];

test("each line is in the IR, and none is in a save's hashes", () => {
  const { adventure, images } = compileHeader(EVERY_LINE, { "mine.css": "a{}" });
  expect(adventure).toMatchObject({
    cover: { path: "art/cover.png" },
    theme: "noir",
    colour: "#7a1f1f",
    style: ["a{}"],
    lasts: { min: 2, max: 3, unit: "hours" },
    licence: "CC BY 4.0",
    credits: [{ children: ["Thanks."] }],
    blurb: [],
    address: "https://example.org/ferry/",
  });
  expect(images).toEqual(["art/cover.png"]);
  const plain = compileHeader([]).adventure;
  expect(plain).not.toHaveProperty("theme");
  expect(ownersOf(adventure).map(structureHash)).toEqual(ownersOf(plain).map(structureHash));
});

test("American spellings and the singular are read too", () => {
  expect(compileHeader(['color "#abc"', 'license "MIT"', "lasts 1 hour"]).adventure).toMatchObject({
    colour: "#abc",
    licence: "MIT",
    lasts: { min: 1, max: 1, unit: "hours" },
  });
});

test.each([
  ['cover "gone.png"', "missing-image"],
  ['cover "notes.txt"', "not-an-image"],
  ['cover "../cover.png"', "image-outside"],
  ['colour "red"', "bad-colour"],
  ['colour "#12345"', "bad-colour"],
  ["lasts 3 to 2 hours", "out-of-range"],
  ["lasts 0 minutes", "out-of-range"],
  ["credits", "empty-credits"],
  ['address "ftp://example.org"', "bad-address"],
  ['address "https://example.org/?page=1"', "bad-address"],
  ['address "https://example.org:port/"', "bad-address"],
  [`address "https://example.org/${"x".repeat(300)}"`, "bad-address"],
  ['style "gone.css"', "missing-file"],
  ['style "notes.txt"', "bad-style"],
  ['style "../mine.css"', "bad-style"],
  ['style "mine.css"', "bad-style", " ".repeat(LIMITS.styleBytes + 1)],
  ['style "mine.css"', "bad-style", PIXEL],
  ['style "mine.css"', "missing-file-in-style", "a{background:url(gone.png)}"],
  ['style "mine.css"', "bad-file-in-style", "a{background:url(notes.txt)}"],
  ['style "mine.css"', "bad-file-in-style", "a{background:url(//example.org/a.png)}"],
  ['style "mine.css"', "bad-file-in-style", 'a{}@import "other.css";'],
])("%s gives %s on its line", (line, code, css = "") => {
  expect(compileHeader([line], { "mine.css": css }).diagnostics).toMatchObject([{ code, line: 2 }]);
});

test("a wrong theme gets a hint, and a second one is refused", () => {
  const [{ message, hint }] = compileHeader(["theme dungon"]).diagnostics;
  expect(message + hint).toContain("dungeon");
  expect(compileHeader(["theme noir", "theme noir"]).diagnostics).toMatchObject([
    { code: "said-twice", line: 3 },
  ]);
});

test("a style sheet's files are found from its own folder, and comments name none", () => {
  const css = `/* url(no.png) @import */a{b:image-set(URL( "cover.png" ) 1x);c:url(data:,x);src:url(face.woff2?v=2)}`;
  expect(compileHeader(['style "art/mine.css"'], { "art/mine.css": css }).adventure.style).toEqual([
    "/* url(no.png) @import */a{b:image-set(",
    { kind: "link", path: "art/cover.png" },
    " 1x);c:url(data:,x);src:",
    { kind: "link", path: "art/face.woff2" },
    "}",
  ]);
});

test("the new keywords are still names", () => {
  const words = "cover theme colour style lasts licence credits address noir dungeon hours".split(
    " ",
  );
  const lines = words.flatMap((word) => [`set ${word}`, `if ${word}`, "  > Yes."]);
  expect(compileText(smallAdventure({ lines })).adventure.flags).toEqual(words);
});
