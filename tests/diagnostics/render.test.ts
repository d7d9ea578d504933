import { expect, test } from "vitest";
import { renderDiagnostics } from "../../diagnostics/render.ts";
import { diagnostic } from "../../diagnostics/reporter.ts";

function render(source, word) {
  const column = source.indexOf(word) + 1;
  const span = { file: "a.adv", line: 1, column, endLine: 1, endColumn: column + word.length };
  const found = diagnostic("misspelt-word", span, word, "to");
  return renderDiagnostics([found], new Map([["a.adv", source]])).split("\n");
}

test("a message shows its place, the source line, a caret and the hint", () => {
  expect(render("go ot gate", "ot")).toEqual([
    "a.adv:1:4: error: `ot` is not a word that fits here. [misspelt-word]",
    "  1 | go ot gate",
    "    |    ^^",
    "  hint: Did you mean `to`?",
  ]);
});

test.each([
  ["\tot", 4],
  ["門門 ot", 5],
  ["e\u0301 ot", 2],
  ["🎲 ot", 3],
])("the caret in %j stands %d cells in", (source, cells) => {
  expect(render(source, "ot")[2]).toBe(`    | ${" ".repeat(cells)}^^`);
});

test("a long line is clipped around the caret", () => {
  const [, text, caret] = render(`${"a".repeat(500)} ot ${"b".repeat(500)}`, "ot");
  expect(text.length).toBeLessThan(130);
  expect(caret.indexOf("^")).toBe(text.indexOf("ot"));
});

test("control characters never reach the terminal", () => {
  expect(render("\u001b[2J\u202e", "\u001b").join("")).not.toMatch(/[\p{Cc}\u202e]/u);
});
