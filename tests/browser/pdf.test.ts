import { existsSync } from "node:fs";
import { join } from "node:path";
import { partition } from "es-toolkit";
import { beforeAll, describe, expect, test } from "vitest";
import { blocksOfOwner, ownersOf } from "../../ir/walk.ts";
import { browserPath } from "../../scripts/browser-path.ts";
import { CHROMIUM } from "../../scripts/chromium.ts";
import { ROOT } from "../../scripts/root.ts";
import { appendicesOf } from "../../site/book/appendices.ts";
import { createBook } from "../../site/book/book.ts";
import { chapterTitle } from "../../site/book/chapter-title.ts";
import { statementsOf } from "../../site/book/nodes.ts";
import { hasRecord } from "../../site/book/record.tsx";
import { smallAdventure } from "../support/adventures.ts";
import { folderWith, tableread } from "../support/cli.ts";
import { loosely, readPdf } from "../support/pdf.ts";
import { compileProjectFile } from "../support/scripts.ts";

/** The top of the margin that holds the page's number, in points. */
const FOOT = 44;

async function print(path: string, ...options: string[]) {
  const out = join(folderWith(), "book.pdf");
  const env = { CHROME_PATH: browserPath(CHROMIUM) };
  const { status, stderr } = tableread(["pdf", path, "--out", out, ...options], { env });
  expect(status, stderr).toBe(0);
  return readPdf(out);
}

describe.each([
  ["adventures/gone-to-mothers/adventure.adv", "a4", 595],
  ["adventures/all-change/adventure.adv", "letter", 612],
  ["tests/browser/everything.adv", "a5", 420],
])("the book of %s on %s", (path, paper, width) => {
  const adventure = compileProjectFile(path);
  const chapters = [
    ...adventure.scenes.map(({ id, title }, index) => ({
      id,
      kind: "Scene",
      number: index + 1,
      title,
    })),
    ...adventure.interludes.map((each, index) => ({
      id: each.id,
      kind: "Interlude",
      number: index + 1,
      title: chapterTitle(adventure, each),
    })),
  ];
  let pages, bookmarks;
  beforeAll(async () => void ({ pages, bookmarks } = await print(path, "--paper", paper)));

  /** The one page after the contents on which these words are a heading. */
  function pageOf(heading: string) {
    const pattern = new RegExp(`(^|·\\s*)${loosely(heading)}$`, "im");
    const found = pages.slice(2).filter(({ text }) => pattern.test(text));
    expect(found, heading).toHaveLength(1);
    return found[0].number;
  }
  const pageOfChapter = ({ kind, number, title }) => pageOf(`${kind} ${number} ${title}`);

  test("each number in the contents, and each bookmark, is the page of its heading", () => {
    const others = [
      createBook(adventure).phrasing.dice.howToPlay,
      "How to read this book",
      ...(adventure.triggers ? ["Standing rules"] : []),
      ...(hasRecord(adventure) ? ["Narrator’s record"] : []),
    ];
    const entries = [
      ...chapters.map((each) => [`${each.number}. ${each.title}`, pageOfChapter(each)]),
      ...others.map((title) => [title, pageOf(title)]),
      ...appendicesOf(adventure)
        .map((part) => createBook(adventure).words[part])
        .map((title) => [title, pageOf(`At the back ${title}`)]),
    ];
    for (const [title, page] of entries) {
      const listed = new RegExp(`^${loosely(title)}\\s+(\\d+)$`, "m").exec(pages[1].text);
      expect(Number(listed?.[1]), title).toBe(page);
      expect(bookmarks).toContainEqual({ title, page });
    }
    const withoutActs = pages[1].text.replace(new RegExp(`^${loosely("Act")}\\s*\\d+$`, "gim"), "");
    expect(withoutActs.match(/^\d+$/gm)).toHaveLength(entries.length + 1);
  });

  test("each jump names the number and the title of the heading that it leads to", () => {
    const text = pages.map((page) => page.text).join("\n");
    const lead = ["Turn to", "read on:", "come back:"].map(loosely).join("|");
    const jumps = [
      ...text.matchAll(new RegExp(`(${lead})\\s*(Scene|Interlude)\\s*(\\d+)\\s*,`, "g")),
    ].map((found) => {
      const target = chapters.find(
        ({ kind, number }) => kind === found[2] && number === Number(found[3]),
      );
      expect(text.slice(found.index + found[0].length)).toMatch(
        new RegExp(`^\\s*${loosely(target.title)}`),
      );
      pageOfChapter(target);
      return { isGoTo: found[1].startsWith("T"), id: target.id };
    });
    expect(jumps).toHaveLength(text.match(new RegExp(lead, "g")).length);
    const written = statementsOf(
      ownersOf(adventure).flatMap(blocksOfOwner).flat(),
      "go-to",
    ).flatMap(({ scene }) => scene ?? []);
    expect(written.length).toBeGreaterThan(0);
    expect(jumps.flatMap(({ isGoTo, id }) => (isGoTo ? id : [])).sort()).toEqual(written.sort());
  });

  test("pages are numbered, no text leaves them, and no column ends with a heading", () => {
    const titles = statementsOf(ownersOf(adventure).flatMap(blocksOfOwner).flat(), "combat");
    const headings = [...chapters, ...titles].map(({ title }) => title);
    const heading = new RegExp(
      `^(${[...headings, "Success", "Failure", "Otherwise", "Challenge", "Choice", "Combat"].map(loosely).join("|")})$`,
      "i",
    );
    for (const page of pages.slice(2)) {
      expect(Math.abs(page.width - width)).toBeLessThan(2);
      const [foot, body] = partition(page.pieces, ({ y }) => y < FOOT);
      expect(foot.map(({ text }) => text)).toEqual([String(page.number)]);
      expect(body.filter(({ x, width }) => x < 38 || x + width > page.width - 38)).toEqual([]);
      for (const column of partition(body, ({ x }) => paper === "a5" || x < page.width / 2)) {
        const lowest = Math.min(...column.map(({ y }) => y));
        const last = column.filter(({ y }) => y < lowest + 3).map(({ text }) => text);
        expect(last.join(""), `page ${page.number}`).not.toMatch(heading);
      }
    }
  });
});

test("cards are printed for the party that is asked for", async () => {
  const folder = folderWith({
    "a.adv": smallAdventure({
      header: 'adventure "A"\nitem lamp "Lamp"',
      lines: ["each hero gains lamp"],
    }),
  });
  const { pages } = await print(folder, "--part", "cards", "--heroes", "7", "--paper", "letter");
  expect(pages).toMatchObject([{ width: 612, height: 792 }]);
  expect(pages[0].text.match(/^Lamp$/gm)).toHaveLength(7);
});

test.each(
  [
    [["a.adv"], { PATH: "" }, process.platform === "linux" ? "none of them was found" : null],
    [["a.adv"], { CHROME_PATH: "a.adv" }, "did not start"],
    [["a.adv", "--heroes", "9"], {}, "Give a number from 1 to 8."],
    [["a.adv", "--part", "handouts"], {}, "has no handouts or maps"],
    [["a.adv", "--out", "a.adv"], {}, "would overwrite a.adv"],
    [[join(ROOT, "adventures/stolen-tide")], {}, "is a saga"],
  ].filter(([, , message]) => message),
)("pdf %j with %j says why not", (args, env, message) => {
  const cwd = folderWith({ "a.adv": smallAdventure() });
  const { status, stderr } = tableread(["pdf", "--out", "a.pdf", ...args], { cwd, env });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(existsSync(join(cwd, "a.pdf"))).toBe(false);
});
