// Whatever the input, a draft compiles, is tidy, ends, and has every word; or the file is refused.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { formatScript } from "../../editor/format/format.ts";
import { ImportError } from "../../import/index.ts";
import { BOOKS, draftOf, wordsIn } from "./drafts.ts";

const RUNS = Number(process.env.IMPORT_RUNS ?? 1);
const SEED = Number(process.env.IMPORT_SEED ?? 18);

/** Each @ becomes a word that stands nowhere else, so that no other can make up for its loss. */
const SENTENCES = [
  "@ @ @.", "You see @ @.", "@ @", "@ @:", "“@,” says @.", "The @ @", "@ {@} {if @} }", "// @ ignore @", "! @", "TODO(import): @",
  "@ \\ | @ & ` @", '@ "@" «@» @\\', "@ 2*3 _ @ [@ ] ~ #", "é@ 日本@ שלום@ 🎲",
  "Each hero must pass a Climbing [4] challenge.", "To @, the heroes face a joint Stealth [Number of heroes x 3] challenge.",
  "A hero may @ with a @ [2] challenge.", "Make a DC 13 Dexterity check or take 2d6 @ damage.", "DC 15 Wisdom (@) check", "A DC 9 @ check.",
  "Strength [0] or Running [999999 x 999999] @.", "an Attack [3] challenge", "Success:", "Failure: @", "Success by 2: @", "Failure by 0:", "Critical success: @",
  "If they fail, @.", "A hero who fails loses 1 Stamina. @.", "If @ @, each hero gains 2 Fate.", "If @,", "Otherwise, @.", "Either way @.",
  "Each hero loses 1 Stamina point.", "The hero gains 3 gold.", "Each @ loses 2 Stamina.", "The Rat loses 1 Stamina.",
  "Rat", "Attack 3 (vs. Willpower), Damage 1 (@), Defense 2, Stamina Number of heroes", "@: Attack 0 vs @, Defense 0, Stamina 0", "Defense 2", "Stamina 4 (@)",
  "Armor Class 12 (@)", "Hit Points 9 (2d8)", "@. Melee Weapon Attack: +3 to hit, @. Hit: 4 (1d6 + 1) @ damage.", "Two @ (AC 11, 5 hp, @) attack.",
  "Three rats attack.", "The heroes must fight 900 rats.", "Roll initiative.", "One more rat arrives.", "After the fight, @.",
  "Special action 1: @ @ (once, @).", "Special actions", "Narrator action: @ (worth 2 Fate).", "At the start of turn 2, @.", "Turn 0:", "Events",
  "Read aloud:", "Read aloud: @", "GM note: @", "Roll a d6 for @:", "1-3: @", "4-6: @", "1", "2", "Turn to 1.", "If you @, turn to 2.", "To @, turn to 77 @.",
  "Act 1: @", "Chapter Two @", "Scene 2: @", "Rules", "Appendix @", "Victory", "by Z@", "THE END", "You have won!", "The adventure ends if @.",
  "No DC 10 Strength check is needed to @.", "Do not turn to 1 @.", "Perception (3): @.", "@: AC 4 [15], hp 9", "He attacks with two rats.", "An adventure for 5-6 players", "For 2 to 12 heroes",
]; // prettier-ignore
const MARKDOWN = ["**@**", "*@ @.*", "[[1|@]]", "[[@]]", "[@](#2)", "[@](https://example.org)", "[@](javascript:x)", "![](../x.png)", "`@`", "<@>", "<b>@</b>", "%%@%%", "%% @", "@[^1]", "[^1]: @", "@.^[@ @]", "[[1|@. Z@]]"]; // prettier-ignore
const TWINE = [
  "[[@->P1]]", "[[P0]]", "[[@|P2][$n to 2]]", "[[@]]", "(set: $on to true)", "(set: $n to it - 1)", '(set: $w to "@")', "(if: $on)[", "(if: $n > 1 and)[", "(else:)[", "]", "(else-if: $w is \"x\")[",
  "<<set $n += 1>>", "<<if not $on>>", "<<elseif $n lt 3>>", "<<else>>", "<</if>>", '<<goto "P1">>', '(go-to: "P0")', '<<link "@" "P1">>', "<</link>>", "<<odd>>", "$n", "$none", "''@''", "//@//", "/* @ */",
]; // prettier-ignore

const sentencesOf = (more: string[]) =>
  fc.array(fc.constantFrom(...SENTENCES, ...more), { minLength: 1, maxLength: 3 });
const joined = (more: string[]) =>
  fc.tuple(sentencesOf(more), fc.constantFrom(" ", " ", "\n")).map(([all, gap]) => all.join(gap));
const several = <T>(one: fc.Arbitrary<T>) =>
  fc.array(one, { minLength: 1, maxLength: 25, size: "max" });

const cell = fc.constantFrom(
  "1-3",
  "4-6",
  "d6",
  "@",
  "Defense",
  "Stamina",
  "2",
  "Turn to 1.",
  "Each hero loses 1 Fate.",
);
const table = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 3 });
const markdown = several(
  fc.oneof(
    {
      weight: 12,
      arbitrary: fc
        .tuple(
          fc.constantFrom("", "", "", "", "# ", "## ", "### ", "> ", "- ", "1. ", "83. ", "    "),
          joined(MARKDOWN),
        )
        .map((parts) => parts.join("")),
    },
    {
      weight: 1,
      arbitrary: table.map((rows) =>
        rows
          .map((row) => `| ${row.join(" | ")} |`)
          .toSpliced(1, 0, "|-|-|")
          .join("\n"),
      ),
    },
    { weight: 1, arbitrary: joined([]).map((words) => `~~~\n${words}\n~~~`) },
  ),
).map((blocks) => blocks.join("\n\n"));

const passages = fc.array(fc.array(joined([...TWINE, ...TWINE]), { maxLength: 8 }), {
  minLength: 1,
  maxLength: 4,
});
const xml = (words: string) => words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const twee = passages.map((all) =>
  all.map((lines, index) => `:: P${index}\n${lines.join("\n")}`).join("\n\n"),
);
const published = passages.map((all) => {
  const data = all.map(
    (lines, index) =>
      `<tw-passagedata pid="${index + 1}" name="P${index}">${xml(lines.join("\n"))}</tw-passagedata>`,
  );
  return `<tw-storydata name="@" startnode="1">${data.join("")}</tw-storydata>`;
});

const LOOKS = [
  "",
  "",
  "",
  '<w:pStyle w:val="Heading1"/>',
  '<w:pStyle w:val="Heading2"/>',
  '<w:shd w:fill="DDDDDD"/>',
];
const word = several(
  fc.tuple(fc.constantFrom(...LOOKS), fc.constantFrom("", "", "<w:b/>", "<w:i/>"), joined([])),
).map((all) => {
  const paragraphs = all.map(
    ([looks, style, words]) =>
      `<w:p><w:pPr>${looks}</w:pPr><w:r><w:rPr>${style}</w:rPr><w:t>${xml(words).replaceAll("\n", "</w:t><w:br/><w:t>")}</w:t></w:r></w:p>`,
  );
  return `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${paragraphs.join("")}</w:body></w:document>`;
});

function expectSound({ errors, scripts, script, todos, diagnostics }): void {
  expect(errors).toEqual([]);
  for (const [name, text] of scripts)
    expect(`${formatScript(name, text).lines.join("\n")}\n`).toBe(text);
  expect(/^ +end\b/m.test(script) || script.includes("No ending is reached")).toBe(true);
  expect(diagnostics.filter(({ code }) => code === "import-todo")).toHaveLength(todos.length);
}

/** What the generators write as markup, which no reader of the book sees. */
const UNSEEN =
  /\]\([^()]*\)|\[\[1\||(->|\|)P\d\](\[.*?\])?|<\/?b>|^:: .*|<<.*?>>|\([\w-]+:.*?\)|\$\w+/gm;

test.each([
  ["book.md", markdown, 70],
  ["book.txt", markdown, 30],
  ["book.twee", twee, 40],
  ["book.html", published, 10],
  ["book.docx", word, 20],
])("any %s gives a sound draft with every word of its text", async (name, books, runs) => {
  const holds = async (template: string) => {
    let count = 0;
    const source = template.replaceAll(
      "@",
      () => `q${(++count).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}x`,
    );
    const isWord = name.endsWith(".docx");
    const draft = await draftOf(
      isWord ? zipSync({ "word/document.xml": strToU8(source) }) : source,
      name,
    );
    expectSound(draft);
    const text =
      isWord || name.endsWith(".html")
        ? source
            .replace(/<[^<>]*>/g, " ")
            .replaceAll("&lt;", "<")
            .replaceAll("&amp;", "&")
        : source;
    const kept = new Set(wordsIn(draft.script));
    expect(wordsIn(text.replace(UNSEEN, " ")).filter((one) => !kept.has(one))).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(books, holds), { seed: SEED, numRuns: runs * RUNS });
});

test("a damaged or random file gives a sound draft, or is refused with a reason", async () => {
  const names = [
    "weir.md",
    "brewery.md",
    "gamebook.txt",
    "sugarcube.twee",
    "harlowe.html",
    "writer.docx",
  ];
  const noise = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.string({ unit: "binary" }).map(strToU8),
    fc.string().map(strToU8),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(300), noise), { minLength: 1, maxLength: 4 });
  const seen = { drafts: 0, refusals: 0 };
  const holds = async (name: string, changes) => {
    const bytes = [...readFileSync(join(BOOKS, "first", name))];
    for (const [at, length, added] of changes)
      bytes.splice(at % (bytes.length + 1), length, ...added);
    const draft = await draftOf(Uint8Array.from(bytes), name).catch((error) => error);
    if (draft instanceof Error) expect(draft).toBeInstanceOf(ImportError);
    if (draft instanceof Error) expect(draft.message).not.toContain("Its draft");
    else expectSound(draft);
    seen[draft instanceof Error ? "refusals" : "drafts"]++;
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...names), edits, holds), {
    seed: SEED,
    numRuns: 50 * RUNS,
  });
  expect(Math.min(seen.drafts, seen.refusals)).toBeGreaterThan(5);
});
