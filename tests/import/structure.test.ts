import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { compileText } from "../../compiler/compile.ts";
import { plainText, runPlaytests } from "../../index.ts";
import { BOOKS, draftOf, draftOfFile, statementsIn } from "./drafts.ts";

const textOf = ({ adventure }) =>
  adventure.scenes
    .flatMap(({ body }) => body.filter(({ kind }) => kind === "text"))
    .map(({ aloud, prose }) => `${aloud ? ">" : "!"} ${plainText(prose).trim()}`);

test("boxed, italic and cued passages are read aloud, and then “you” alone is not", async () => {
  const draft = await draftOf(
    "> Quoted.\n\n*Slanted.*\n\nRead aloud: Cued.\n\nRead this:\n\nNext.\n\nYou may skip this.\n\n> [!tip]\n> Aside.",
  );
  expect(textOf(draft)).toEqual([
    "> Quoted.",
    "> Slanted.",
    "> Cued.",
    "> Next.",
    "! You may skip this.",
    "! Aside.",
  ]);
});

test("in a book that marks nothing, what addresses the players is read aloud", async () => {
  const draft = await draftOf(
    "You see a door.\n\nIt is locked.\n\nLet the players tell you how.",
    "book.txt",
  );
  expect(textOf(draft)).toEqual([
    "> You see a door.",
    "! It is locked.",
    "! Let the players tell you how.",
  ]);
});

test("Word's borders, shading and one-cell tables are boxes", async () => {
  const text = textOf(await draftOfFile(`${BOOKS}/first/writer.docx`));
  for (const start of ["Forty clocks", "Behind the counter", "The lodger unfolds"])
    expect(text).toContainEqual(expect.stringContaining(`> ${start}`));
});

test("words that look like script stay words", async () => {
  const lines = [
    "{hero} and {if x}",
    "// no comment",
    "> 3 - ! [a](b) <i> *x* \\ _y_ `z` &amp;",
    "# 1. | a |",
    "TODO(import): no",
  ];
  const html = lines.map(
    (line) => `<p>${line.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>`,
  );
  const draft = await draftOf(html.join(""), "book.html");
  expect(textOf(draft)).toEqual(lines.map((line) => `! ${line}`));
  expect(draft.todos).toEqual([
    expect.objectContaining({ wanted: expect.stringContaining("No ending") }),
  ]);
});

test("a paragraph and a table past the compiler's limits are cut into passages", async () => {
  const draft = await draftOf(
    `${"a **b** ".repeat(300)}\n\n${"long ".repeat(5000)}\n\n|a|b|\n|-|-|\n${"|*c*|*d*|\n".repeat(200)}`,
  );
  expect(draft.errors).toEqual([]);
  expect(textOf(draft).join(" ").match(/long/g)).toHaveLength(5000);
  expect(draft.script.match(/\*c\*/g)).toHaveLength(200);
});

test("headings are acts and scenes, and the rules are out of the way", async () => {
  const { adventure, script, diagnostics } = await draftOfFile(`${BOOKS}/first/weir.md`);
  expect(adventure.scenes.map(({ id, act }) => `${act} ${id}`)).toEqual([
    "1 towpath",
    "1 lock-house",
    "2 under-the-sluice",
    "2 home",
  ]);
  expect(adventure.interludes.map(({ id }) => id)).toEqual(["how-to-play"]);
  expect(script).toContain(
    "// “Each hero must pass a Climbing [4] challenge.”\n  challenge each climbing [4]",
  );
  expect(diagnostics.map(({ code }) => code)).toEqual(["import-todo"]);
});

test("special actions, narrator actions and events are parts of their combat", async () => {
  const { script } = await draftOfFile(`${BOOKS}/first/weir.md`);
  expect(
    statementsIn(script).filter((line) => /^ {4}(action|narrator action|at) /.test(line)),
  ).toEqual([
    '    action ring-the-bell "Ring the bell" from turn 2',
    '    action open-the-sluice "Open the sluice" once',
    '    narrator action water-rises "The water rises" worth 2 fate',
    "    at start of turn 3",
  ]);
});

test("a long book is split by act", async () => {
  const acts = [1, 2].map(
    (act) => `# Act ${act}\n\n## Part ${"AB"[act - 1]}\n\n${"Words.\n\n".repeat(300)}`,
  );
  const { files, errors } = await draftOf(acts.join(""));
  expect([...files.keys()]).toEqual(["adventure.adv", "act-1.adv", "act-2.adv"]);
  expect(errors).toEqual([]);
});

test("an ending that nothing leads to is no ending", async () => {
  const { todos } = await draftOf(":: Start\n[[Start]]\n\n:: Far\nYou have won!", "loop.twee");
  expect(todos.map(({ wanted }) => wanted)).toEqual([
    expect.stringContaining("No ending is reached"),
  ]);
});

// prettier-ignore
test.each([
  ["first/gamebook.txt", ['choose "If you want to try the cab"', "bruna rolls 2", "expect victory"]],
  ["first/sugarcube.twee", ['choose "Buy a ticket"', "expect [coins = 0]", 'expect hidden "Buy a ticket"', 'choose "Deck"', "bruna rolls 3", 'choose "Go below"', "expect victory"]],
  ["afresh/7-the-lantern-post.twee", ['choose "Set out"', 'choose "Take the drove road"', 'choose "Hurry"', 'expect read "very low"', 'choose "Read the letter"', 'choose "Go on"', 'expect hidden "Hold the lantern to your badge"', 'choose "Run for it"', 'expect ending "Snowed In"']],
])("%s plays as its links and variables say", async (name, steps) => {
  const { script } = await draftOfFile(`${BOOKS}/${name}`);
  const { adventure, diagnostics } = compileText(`${script}\nplaytest "Through"\n  ${["party bruna", ...steps].join("\n  ")}\n`);
  expect(diagnostics).toEqual([]);
  expect(runPlaytests(adventure).map(({ failure }) => failure)).toEqual([null]);
});

test("a published story starts at its start passage, and keeps its variables", async () => {
  const { script } = await draftOfFile(`${BOOKS}/first/harlowe.html`);
  const lines = statementsIn(script).map((line) => line.trim());
  expect(lines.find((line) => line.startsWith("scene"))).toBe('scene wall "Wall"');
  expect(lines).toEqual(
    expect.arrayContaining(["add 1 to pears", "if [pears >= 3]", "set seen", "if not seen"]),
  );
});

test("pictures are copied under safe names, and none is asked for outside the book's folder", async () => {
  const asked = [];
  const read = (path) => (asked.push(path), new Uint8Array([1]));
  const addresses = [
    "art/A%20Map.PNG",
    "a-map.png",
    "../up.png",
    "art/../../up.png",
    "%2e%2e/up.png",
    "..%5Cup.png",
    "/root.png",
    "C:/x.png",
    "https://example.org/x.png",
    "notes.txt",
    "data:image/png;base64,AQID",
  ];
  const draft = await draftOf(
    addresses.map((address) => `![x](${address})`).join("\n\n"),
    "book.md",
    { read },
  );
  expect(asked).toEqual(["art/A Map.PNG", "a-map.png"]);
  expect([...draft.files.keys()].slice(1)).toEqual([
    "pictures/map.png",
    "pictures/map-2.png",
    "pictures/picture-1.png",
  ]);
  expect(draft.files.get("pictures/picture-1.png")).toEqual(new Uint8Array([1, 2, 3]));
  expect(draft.todos.filter(({ wanted }) => wanted.startsWith("The picture"))).toHaveLength(8);
  expect(draft.errors).toEqual([]);
});

test("a picture inside a Word file is copied", async () => {
  expect([...(await draftOfFile(`${BOOKS}/first/pandoc.docx`)).files.keys()]).toContain(
    "pictures/picture-1.png",
  );
});

function bomb(understates: boolean) {
  const archive = zipSync({ "word/document.xml": new Uint8Array(31_000_000) }, { level: 1 });
  const view = new DataView(archive.buffer);
  if (understates)
    for (const at of [22, view.getUint32(archive.length - 6, true) + 24])
      view.setUint32(at, 10, true);
  return archive;
}

test.each([
  ["a.md", () => "%PDF-1.7", "It is a PDF"],
  ["a.doc", () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), "old .doc"],
  ["a.doc", () => "{\\rtf1", "RTF"],
  ["a.odt", () => zipSync({ "content.xml": strToU8("<a/>") }), "no Word document"],
  ["a.docx", () => zipSync({ "word/document.xml": strToU8("<a") }), "damaged"],
  ["big.docx", () => bomb(false), "unpacks to more than 30,000,000"],
  ["lying.docx", () => bomb(true), "unpacks to more than 30,000,000"],
  ["a.txt", () => Uint8Array.of(65, 10, 0xe9), "line 2 is not UTF-8"],
  ["a.txt", () => " \n", "no text"],
  ["long.txt", () => "a".repeat(3_000_001), "more than 3,000,000 characters"],
  ["a.html", () => "<div>".repeat(201), "nested more than 200"],
])("%s is refused with the reason (%#)", async (name, content, reason) => {
  await expect(draftOf(content(), name)).rejects.toThrow(reason);
});

test("SugarCube's comments and scripts are not read aloud", async () => {
  const draft = await draftOf(
    ":: Start\nHello. /* [[Draft]] */\n<<script>>go([1])<</script>>",
    "a.twee",
  );
  expect(textOf(draft)).toEqual(["> Hello."]);
  expect(draft.script).toContain("// “<<script>>go([1])<</script>>”");
});

test.each([
  ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
  ["a space at the end of each line", (text) => text.replaceAll("\n", " \n")],
  [
    "no-break spaces",
    (text) => text.replace(/^[#A-Z].*/gm, (line) => line.replaceAll(" ", "\u00a0")),
  ],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("%s changes nothing", async (_, saved) => {
  const text =
    "---\ntitle: Book\n---\n\n## The Wall\n\nIt is high. Each hero must pass a Climbing [4] challenge.\n";
  expect((await draftOf(saved(text))).script).toBe((await draftOf(text)).script);
});
