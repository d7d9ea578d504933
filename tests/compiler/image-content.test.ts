import { expect, test } from "vitest";
import { compile } from "../../compiler/compile.ts";
import { memoryHost } from "../../compiler/host.ts";
import { exampleScript } from "../../diagnostics/entry.ts";
import { BLANK_SVG, PIXEL } from "../support/adventures.ts";

const DAMAGED = [["damaged-image", 4]];

test.each([
  ["a PNG", "a.png", PIXEL, []],
  ["a PNG that is called a JPEG", "a.jpg", PIXEL, []],
  ["an SVG after a long comment", "a.SVG", `<!-- ${"x".repeat(5000)} -->${BLANK_SVG}`, []],
  ["an SVG in UTF-16", "a.svg", Buffer.from(`\ufeff${BLANK_SVG}`, "utf16le"), []],
  ["an empty file", "a.png", "", DAMAGED],
  ["a PDF", "a.png", "%PDF-1.7\n", DAMAGED],
  ["an SVG that is called a PNG", "a.png", '<svg width="1" height="1"/>', DAMAGED],
  ["a PNG that is called an SVG", "a.svg", PIXEL, DAMAGED],
  ["an SVG with no namespace", "a.svg", "<svg/>", DAMAGED],
  ["a heavy PNG", "a.png", Buffer.concat([PIXEL], 5_000_001), [["heavy-image", 4]]],
])("%s is warned of once if it would not show well", (_, name, content, wanted) => {
  const script = exampleScript(`> ![A map](${name})\n\n> ![Again](${name})`);
  const { diagnostics } = compile("s.adv", memoryHost({ "s.adv": script, [name]: content }));
  expect(diagnostics.map(({ code, line }) => [code, line])).toEqual(wanted);
});
