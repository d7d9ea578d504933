// What Obsidian, Word and plain text each have of their own.
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { BOOKS, draftOf, draftOfFile, statementsIn } from "./drafts.ts";

const BEES = `${BOOKS}/afresh/9-the-bees-of-saint-orrin.md`;
const TOLL = `${BOOKS}/afresh/10-the-toll-of-crooked-bridge.txt`;
const TRAIN = `${BOOKS}/afresh/11-last-train-to-varnholt.docx`;

const linesLike = (script, form) =>
  statementsIn(script)
    .map((line) => line.trim())
    .filter((line) => form.test(line));

test.each(["3. The Crypt", "Scene 3: The Crypt", "Run! If You Can"])(
  "a link to %j is one way out",
  async (title) => {
    const { script } = await draftOf(
      `# Book\n\n## Gate\n\n> A gate.\n\n- If they dig, go to [[#${title}]].\n- If they wait go to [[#${title}]].\n\n## ${title}\n\nDark.`,
    );
    expect(linesLike(script, /^option/)).toEqual(['option "If they dig"', 'option "If they wait"']);
  },
);

test("a statblock fence names its opponent, and a leader fights beside those it brings", async () => {
  const { script } = await draftOfFile(BEES);
  expect(linesLike(script, /^fight/)).toEqual([
    "fight 3 giant-bee",
    "fight 1 brother-pell",
    "fight 2 giant-bee",
  ]);
  expect(script).not.toContain("never speaks of more than one");
});

test("a fence that only names a monster gets a TODO", async () => {
  const { script } = await draftOf("```statblock\nmonster: Goblin\n```");
  expect(script).toContain("This looks like a stat block");
});

test("plain text has a title, an author, titled sections and options in words", async () => {
  const { script } = await draftOfFile(TOLL);
  expect(linesLike(script, /^(adventure|by|for|scene|option "(If|turn))/)).toEqual([
    'adventure toll-of-crooked-bridge "THE TOLL OF CROOKED BRIDGE"',
    'by "Martin Hale"',
    "for 4 to 6 heroes",
    'scene road "1. THE ROAD"',
    'option "If the party walks up to the bridge"',
    'option "If they try the ford"',
    'scene bridge "2. THE BRIDGE"',
    'option "If they win"',
    'option "If they flee"',
    'scene ford "3. THE FORD"',
    'scene under-the-arch "4. UNDER THE ARCH"',
  ]);
  expect(script).not.toContain("+4 to hit");
});

test("a titled section does not read on into the next, and a bare order is the last option", async () => {
  const { script } = await draftOf(
    "1. GATE\n\nIf you knock, turn to 2. Turn to 3.\n\n2. HALL\n\nDust.\n\n3. YARD\n\nMud.",
    "book.txt",
  );
  expect(linesLike(script, /^(option|end)/)).toEqual([
    'option "If you knock"',
    'option "Otherwise"',
    'end "HALL"',
    'end "YARD"',
  ]);
});

test("a Word footnote stands where it is cited", async () => {
  const { script } = await draftOfFile(TRAIN);
  expect(script).toContain("successes. (note 1)\n\n  ! Note 1: Halve this for two players.\n");
  expect(script).not.toContain("↑");
});

test("so do Word's endnotes and comments", async () => {
  const part = (name, inside) =>
    strToU8(
      `<w:${name} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${inside}</w:${name}>`,
    );
  const line = (words, mark = "") => `<w:p><w:r><w:t>${words}</w:t>${mark}</w:r></w:p>`;
  const body = [
    line("A bell.", '<w:endnoteReference w:id="2"/>'),
    line("A rope.", '<w:commentReference w:id="0"/>'),
    line("A door."),
  ];
  const file = zipSync({
    "word/document.xml": part("document", `<w:body>${body.join("")}</w:body>`),
    "word/endnotes.xml": part("endnotes", `<w:endnote w:id="2">${line("Brass.")}</w:endnote>`),
    "word/comments.xml": part("comments", `<w:comment w:id="0">${line("Frayed?")}</w:comment>`),
  });
  const { script } = await draftOf(file, "book.docx");
  expect(script).toMatch(
    /bell\. \(note 1\)\s+! Note 1: Brass\.\s+! A rope[^↑]*Frayed\?\s+! A door/,
  );
});

test("Markdown's footnotes are notes where they are cited, and are not read as rules", async () => {
  const { script, errors } = await draftOf(
    "## Hall\n\n> A bell.[^b] It rings.^[Twice.]\n\nEach hero gains 1 Fate.[^a] Type `[^a]`.\n\n[^a]: Each hero loses 2 Stamina.\n[^b]: Of brass\nand tin.\n\n    Cracked.\n\n[^c]: Uncited.\n\nAfter.",
  );
  expect(errors).toEqual([]);
  expect(linesLike(script, /gains|loses/)).toEqual(["each hero gains 1 fate"]);
  expect(script.match(/(?<=^ +[>!] ).*/gm)).toEqual([
    "A bell. (note 1) It rings. (note 2)",
    "Note 1: Of brass and tin.",
    "Cracked.",
    "Note 2: Twice.",
    "Each hero gains 1 Fate. (note 3)",
    "Note 3: Each hero loses 2 Stamina.",
    "Type `[^a]`.",
    "After.",
    "Note 4: Uncited.",
  ]);
});

test("private comments are comments, and part nothing", async () => {
  const { script } = await draftOf(
    "## Hall\n\nRead aloud:\n\n%%too long?%%\n\nA bell %%or gong%%.\n\n%%\nEach hero loses 1 Fate.\n\n## Cut\n%%\n\nIt is 100%% brass.",
  );
  expect(script.match(/(?<=^ +)([>!]|\/\/ “).*/gm)).toEqual([
    "// “Read aloud:”",
    "> A bell.",
    "// “too long?”",
    "// “or gong”",
    "// “Each hero loses 1 Fate. ## Cut”",
    "! It is 100%% brass.",
  ]);
});
