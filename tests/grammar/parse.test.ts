import { expect, test } from "vitest";
import { compileText } from "../../compiler/compile.ts";
import { story } from "../../diagnostics/entry.ts";
import { parse } from "../../grammar/parse.ts";
import { LineParser } from "../../grammar/parser.ts";

test("the grammar passes Chevrotain's own checks", () => {
  expect(() => new LineParser(true)).not.toThrow();
});

test("the tree keeps every line, with its tokens and comments", () => {
  const { lines, roots } = parse("a.adv", "// One\nscene a: // Two\n\n\t>  Text // three");
  expect(lines.map(({ kind, comment }) => [kind, comment])).toEqual([
    ["comment", "// One"],
    ["code", "// Two"],
    ["blank", null],
    ["aloud", null],
  ]);
  expect(roots[0].tokens.map(({ image }) => image)).toEqual(["scene", "a", ":"]);
  expect(roots[0].children).toEqual([lines[3]]);
});

test.each([
  ["eahc hero gains 1 fate", "each hero gains 1 fate"],
  ["each hero gans 1 fate", "each hero gains 1 fate"],
  ["each hero 1 fate", null],
  ["go start", "go to start"],
  ["challenge strength [4", "challenge strength [4]"],
  ["challenge ranged combt [4]", "challenge ranged combat [4]"],
  ["If you go on, the door opens.", "> If you go on, the door opens."],
  ["and the door opens wide", "> and the door opens wide"],
  ["![A map](map.png)", "> ![A map](map.png)"],
])("%j gets one message, whose fix gives %j", (typed, mended) => {
  const { diagnostics } = compileText(story(typed));
  expect(diagnostics).toHaveLength(1);
  const [{ column, endColumn, fix }] = diagnostics;
  const result =
    fix === undefined ? null : typed.slice(0, column - 3) + fix + typed.slice(endColumn - 3);
  expect(result).toBe(mended);
});

test("two slips on one line are both reported", () => {
  const { diagnostics } = compileText(story("chalenge percepton [4]\n  success\n    > Yes."));
  expect(diagnostics.map(({ fix }) => fix)).toEqual(["challenge", "perception"]);
});

test("a broken header does not make its block or its uses report again", () => {
  const { diagnostics } = compileText(
    story("one hero gains rope", '?? rope "Rope"\n  +1 die on climbing\n  > Long.'),
  );
  expect(diagnostics.map(({ line }) => line)).toEqual([3]);
});
