import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compile, compileText } from "../../compiler/compile.ts";
import { memoryHost } from "../../compiler/host.ts";
import { exampleScript } from "../../diagnostics/entry.ts";
import { BLANK_SVG, PIXEL } from "../support/adventures.ts";
import { faults, first } from "./script.ts";

const inline = (text) => first(`> ${text}`).prose[0].children;

test("neighbouring lines are one passage, and a bare marker breaks the paragraph", () => {
  expect(
    first("> One\n// A remark.\n> two.\n>\n> Three. // Not a remark.\n\n> Four.").prose,
  ).toEqual([
    { kind: "paragraph", children: ["One two."] },
    { kind: "paragraph", children: ["Three. // Not a remark."] },
  ]);
});

test("raw HTML stays text", () => {
  expect(inline("<script>alert(1)</script> <b>x</b>")).toEqual([
    "<script>alert(1)</script> <b>x</b>",
  ]);
});

test("braces are filled in, but not after a backslash or in code", () => {
  expect(inline("*{heroes * 2}* \\{hero} `{nobody}`")).toEqual([
    {
      kind: "emphasis",
      children: [{ kind: "number", value: { kind: "x", left: { kind: "heroes" }, right: 2 } }],
    },
    " {hero} ",
    { kind: "code", text: "{nobody}" },
  ]);
});

test.each(["javascript:alert(1)", "JaVa&#9;Script:x", "data:text/html,x", "//example.org"])(
  "the link %s is refused",
  (url) => {
    expect(faults(`> [a](${url})`)).toEqual(["bad-link"]);
  },
);

test.each(["https://example.org/a", "mailto:a@example.org", "rules.html#a:b"])(
  "the link %s is kept",
  (url) => {
    expect(inline(`[a](${url})`)).toEqual([{ kind: "link", url, children: ["a"] }]);
  },
);

test("a picture's path starts from its file, and ends up relative to the adventure", () => {
  const files = {
    "part/a.adv": "item map\n  > ![Map](../art/old%20map.png)",
    "art/old map.png": PIXEL,
  };
  expect(compileText(exampleScript("", 'use "part/a.adv"'), files).images).toEqual([
    "art/old map.png",
  ]);
});

test.each(["../a.png", "/a.png", "https://example.org/a.png", "a/../../a.png", "..%2Fa.png"])(
  "the picture %s is outside",
  (url) => {
    expect(faults(`> ![a](${url})`)).toEqual(["image-outside"]);
  },
);

test("text that skips the Markdown parser comes out as if it had not", () => {
  const line = fc.string({ unit: fc.constantFrom(..."ab 1.)-+#=~>!\t:é'•霧\v"), maxLength: 6 });
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 4 }), (lines) => {
      const text = lines.map((words) => `> ${words}`).join("\n");
      expect(first(`> *a*\n>\n> b\n>\n${text}`).prose.slice(2)).toEqual(
        first(`> b\n>\n${text}`).prose.slice(1),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

const passage = (...lines) => first(lines.map((line) => `> ${line}`).join("\n")).prose;

test.each(["• ", "•\t", "◦ ", "・", "\uf0b7\t", "-\u00a0"])(
  "%j starts an item of a list",
  (mark) => {
    const list = (bullet) => passage("You find:", `${bullet}a rope`, `${bullet}a lamp`);
    expect(list(mark)).toEqual(list("- "));
  },
);

test.each([
  "Roll 2*3 or 4*5 dice.",
  "Roll 2*d6 or 3*d6.",
  "Pay heroes*2, or 3*heroes, or (1 + 2)*4.",
  "Qui va là\u00a0? «\u202fMoi\u202f», pour 10\u00a0000 écus.",
  "• • •",
  "・・・そうか。",
  "Yes | no",
  "He said [sic](and so on).",
])("%j stays as it is typed", (text) => {
  expect(inline(text)).toEqual([text]);
  expect(faults(`> ${text}`)).toEqual([]);
});

test("emphasis still works beside numbers", () => {
  expect(inline("*5* and **2*3**")).toEqual([
    { kind: "emphasis", children: ["5"] },
    " and ",
    { kind: "strong", children: ["2*3"] },
  ]);
});

test("Japanese wraps with no space and takes emphasis, and Korean keeps its space", () => {
  expect(passage("霧が沼に", "かかる。", "**「止まれ」**と声がした。")[0].children).toEqual([
    "霧が沼にかかる。",
    { kind: "strong", children: ["「止まれ」"] },
    "と声がした。",
  ]);
  expect(passage("안개가", "끼었다")[0].children).toEqual(["안개가 끼었다"]);
});

test("fenced code is left as it is typed", () => {
  const [{ children }] = passage("```", "• 2*3", "```", "• one");
  expect(children).toEqual([{ kind: "code", text: "• 2*3" }]);
});

test("a table has rows and cells, and one with no rule under its head is warned of", () => {
  const [table] = passage("| Roll | Find |", "| --: | --- |", "| 1 | {heroes} ropes |");
  expect(table).toMatchObject({ kind: "table", align: ["right", null] });
  expect(table.children[1].children[1].children).toEqual([
    { kind: "number", value: { kind: "heroes" } },
    " ropes",
  ]);
  expect(faults("> | 1 | A rope |\n> | 2 | A lamp |")).toEqual(["unread-table"]);
});

test("a table pasted from a spreadsheet, and a drawing with no fence, are warned of", () => {
  expect(faults("! Roll\tFind\n! 1\trope")).toEqual(["unread-table"]);
  expect(faults("> One\ttab is only a space.\n> So it flows.")).toEqual([]);
  expect(faults("> #####\n> #   +")).toEqual(["unread-drawing"]);
  expect(faults("> ```\n> +--+\n\n> +--+\n> ```")).toEqual(["unread-drawing"]);
});

test.each([
  [
    ["1. rope", "3. lamp", "4. oil", "6. sword"],
    [
      [1, 1],
      [3, 2],
      [6, 1],
    ],
  ],
  [
    ["3. Mai: Regen", "3. Mai: Schnee", "12. Mai: Sonne"],
    [
      [3, 1],
      [3, 1],
      [12, 1],
    ],
  ],
  [["1. rope", "1. lamp"], [[1, 2]]],
  [["2) rope", "3) lamp"], [[2, 2]]],
])("the list %j keeps its numbers", (rows, runs) => {
  expect(passage(...rows).map(({ start, children }) => [start, children.length])).toEqual(runs);
});

test("a sign before a number stays, on a row of its own", () => {
  const BREAK = { kind: "break" };
  expect(passage("Roll:", "+ 2 dice if armed", "- 1 die if dark", "> 5 wins")).toEqual([
    {
      kind: "paragraph",
      children: ["Roll:", BREAK, "+ 2 dice if armed", BREAK, "- 1 die if dark", BREAK, "> 5 wins"],
    },
  ]);
  expect(passage("- 2 torches", "- 1 rope")).toMatchObject([{ kind: "list" }]);
  expect(inline("2*W6 or 3*W6")).toEqual(["2*W6 or 3*W6"]);
});

describe("files", () => {
  const FILES = {
    "art/old map.svg": BLANK_SVG,
    "art/letter.txt": "",
    "ein Gruß.txt": "",
    "letter (1).txt": "",
    "art/cafe\u0301.png": PIXEL,
    ".env": "",
  };
  const compiled = (text) => {
    const { images, diagnostics } = compileText(exampleScript(`> ${text}`), FILES);
    return [...images, ...diagnostics.map(({ severity, code }) => `${severity} ${code}`)];
  };

  test.each([
    ["![Map](art/old map.svg)", ["art/old map.svg"]],
    ["![Map](art/old%20map.svg “As drawn”)", ["art/old map.svg"]],
    ["![Café](art/cafe\u0301.png)", ["art/café.png"]],
    ["![Map](art/new map.svg)", ["warning unread-picture"]],
    ["![[old map.svg]]", ["warning unread-picture"]],
    ['<img src="art/old map.svg">', ["warning unread-picture"]],
    ["`![Map](art/old map.svg)` !\\[Map](a b)", []],
    ["[Letter](art/letter.txt#end) [Map](art/old map.svg)", ["art/letter.txt", "art/old map.svg"]],
    ["[Gruß](ein Gruß.txt) [Copy](letter (1).txt)", ["ein Gruß.txt", "letter (1).txt"]],
    ["[Answer](art/answer.txt)", ["warning broken-link"]],
    ["[Answer](../answer.txt)", ["warning broken-link"]],
    ["[Site](www.example.org)", ["warning broken-link"]],
    ["[Secrets](.env)", ["warning broken-link"]],
    ["[Heroes](heroes/) [Book](book/index.html#a) [Next](../sequel/) [Top](#top)", []],
  ])("%s gives %j", (text, wanted) => {
    expect(compiled(text)).toEqual(wanted);
  });

  test("a name in the wrong letter case is warned of where the system finds the file", () => {
    const files = memoryHost({
      "story.adv": exampleScript("> ![Map](Art/map.png)", 'use "Cast.adv"\nuse "cast2.adv"'),
      "cast.adv": "",
      "cast2.adv": "",
      "art/map.png": PIXEL,
    });
    const { diagnostics } = compile("story.adv", {
      read: (path) => files.read(path.toLowerCase()),
      checkImage: (path) => files.checkImage(path.toLowerCase()),
      identify: (path) => `C:\\Tales\\${path.toLowerCase().replaceAll("/", "\\")}`,
    });
    expect(diagnostics).toMatchObject([
      { code: "wrong-letter-case", severity: "warning", hint: "Write `cast.adv`." },
      { code: "wrong-letter-case", severity: "warning", hint: "Write `art/map.png`." },
    ]);
  });
});
