import { expect, test } from "vitest";
import { compileText } from "../../compiler/compile.ts";
import { exampleScript } from "../../diagnostics/entry.ts";
import { bodyOf, irOf, messagesOf, scriptOf } from "./script.ts";

const DECLARED = "number toll 4|variable culprit|  moss";

/** Prose in short: `paragraph(…)`, `if a(…;…)`. */
function outline(prose) {
  const one = (node) => {
    if (typeof node === "string") return node;
    if (node.kind === "if")
      return `if ${node.condition.flag}(${outline(node.children)};${outline(node.otherwise)})`;
    return node.children ? `${node.kind}(${outline(node.children)})` : `<${node.kind}>`;
  };
  return prose.map(one).join("");
}

const rows = (text) => text.replace(/^/gm, "> ");

test.each([
  ["A {if a}b{else}c{end}.", "paragraph(A if a(b;c).)"],
  ["{if a}b{if c}d{end}{else if e}f{else}g{end}", "paragraph(if a(bif c(d;);if e(f;g)))"],
  ["{if a}*Stop!*{end}", "paragraph(if a(emphasis(Stop!);))"],
  ["*{if a}b{end}* `{if c}`", "paragraph(emphasis(if a(b;)) <code>)"],
  ["{if a}b\n\nc{else}d{end}", "if a(paragraph(b)paragraph(c);paragraph(d))"],
  ["{if a}\n\nb\n\n{end}", "if a(paragraph(b);)"],
  ["{if a}\n- b\n- c\n{end}", "if a(list(item(paragraph(b))item(paragraph(c )));)"],
  ["- {if a}b{end}\n- c", "list(item(paragraph(if a(b;)))item(paragraph(c)))"],
  ["| a |\n| - |\n| {if b}c{end} |", "table(row(cell(a))row(cell(if b(c;))))"],
  ["{culprit}", "paragraph(<variable>)"],
])("the text %j", (text, wanted) => {
  const { scenes } = irOf(exampleScript(rows(text), "variable culprit\n  moss"));
  expect(outline(scenes[0].body[0].prose)).toBe(wanted);
});

test("a condition in braces reads as it does on a line", () => {
  const condition = "xp-1 or [noise-1 > heroes-1] and culprit is moss";
  const [text, branch] = bodyOf(`> {if ${condition}}Hm.{end}|if ${condition}`, DECLARED);
  expect(text.prose[0].children[0].condition).toEqual(branch.branches[0].condition);
});

test("a number has its forms", () => {
  const [{ prose }] = bodyOf('> {noise x 2 "penny", “pence”}');
  expect(prose[0].children).toMatchObject([{ kind: "number", forms: ["penny", "pence"] }]);
});

test.each([
  ["{if a}b", "unbalanced-if", "no `{end}`"],
  ["b{end}", "unbalanced-if", "no `{if …}`"],
  ["b{else}c{end}", "unbalanced-if", "no `{if …}`"],
  ["{if a}b{else}c{else}d{end}", "unbalanced-if", "after the `{else}`"],
  ["a {if b}c\n\nd{end}", "unbalanced-if", "only a part"],
  ["- a\n- {if b}c\n- d{end}", "unbalanced-if", "only a part"],
  ["{if a}".repeat(60) + "{end}".repeat(60), "unbalanced-if", "more than 50"],
  ["{if a}b{endif}", "bad-placeholder", "{endif}"],
  ["{if a}b{/if}", "bad-placeholder", "{/if}"],
  ["{if noise > 2}b{else}c{end}", "bad-placeholder", "{if noise > 2}"],
  ["{if a}b{else if}c{else}d{end}", "bad-placeholder", "{else if}"],
  ["{if the hero has rope}b{end}", "no-hero", "the hero has"],
  ['{noise "penny}', "bad-placeholder", "penny"],
])("the text %j gives %s", (text, code, words) => {
  expect(messagesOf(rows(text))).toMatchObject([{ code, message: expect.stringContaining(words) }]);
});

test.each([
  ["{if noise > 2}b{end}", "{if [noise > 2]}"],
  ["{if a}b{elif c}d{else}e{end}", "{else if c}"],
  ["{unless a}b{end}", "{if not a}"],
  ["{if a}b{endif}", "{end}"],
  ["{noise 'penny', 'pence'}", '{noise "penny", "pence"}'],
])("the text %j is offered %j", (text, fix) => {
  expect(messagesOf(rows(text))).toMatchObject([{ code: "bad-placeholder", fix }]);
});

test("the titles of choices, options, questions, actions and endings are filled in", () => {
  const title = '"Pay {toll "penny", "pence"}"';
  const { scenes, cards } = irOf(
    scriptOf(
      `choice ${title}|  option ${title}|conversation chat|  ask ${title}|combat den|  action pay ${title}
narrator action tax ${title}|end ${title}`,
      `${DECLARED}|item purse|  action ${title}`,
    ),
  );
  const [choice, { asks }, { actions }, ...rest] = scenes[0].body.slice(0, -1);
  for (const titled of [choice, ...choice.options, ...asks, ...actions, ...rest, ...cards[1].lines])
    expect(titled).toMatchObject({
      title: title.slice(1, -1),
      titleProse: ["Pay ", { kind: "number", forms: ["penny", "pence"] }],
    });
});

test.each([
  ["*{culprit}* {sigh}", "*<variable>* {sigh}", []],
  ["Go{if a} back{end}", "Goif a( back;)", []],
  ["\\{toll} is {toll}", "{toll} is <number>", []],
  ["Say {nothing at all} {} {", undefined, []],
  ["The {end}", undefined, []],
  ["Pay {tol}", undefined, ["{toll}"]],
  ["Hello, {hero}", undefined, [undefined]],
  ["Pay {toll x}", undefined, [undefined]],
  ["Go{if a} back", undefined, [undefined]],
  ["Roll {d6}", undefined, []],
])("the title %j", (title, wanted, fixes) => {
  const { adventure, diagnostics } = compileText(scriptOf(`end "${title}"`, DECLARED));
  const { titleProse } = adventure.scenes[0].body[0];
  expect(titleProse && outline(titleProse)).toBe(wanted);
  expect(diagnostics.map(({ code, fix }) => [code, fix])).toEqual(
    fixes.map((fix) => ["unfilled-title", fix]),
  );
  expect(adventure.flags).toEqual(wanted?.includes("if a") ? ["a"] : []);
});

test("a name in a title is one symbol, at its place", () => {
  const text = scriptOf('end "\\"Pay\\" {toll}"', DECLARED);
  const uses = compileText(text).symbols.filter(
    ({ id, role }) => id === "toll" && role === "reference",
  );
  expect(
    uses.map(({ span }) =>
      text.split("\n")[span.line - 1].slice(span.column - 1, span.endColumn - 1),
    ),
  ).toEqual(["toll"]);
});

test("an `{if}` before the dash of a list means what it does after it", () =>
  expect(bodyOf("> {if met}- A glove{end}|> - A key")).toEqual(
    bodyOf("> - {if met}A glove{end}|> - A key"),
  ));
