import { describe, expect, test } from "vitest";
import { check } from "../../analysis/check.ts";
import { readManual } from "../../cli/studio/manual.ts";
import { memoryHost } from "../../compiler/host.ts";
import { headerOf, impliedId, withId } from "../../site/apps/studio/projects/header.ts";
import { withFileMoved } from "../../site/apps/studio/projects/moving.ts";
import { template } from "../../site/apps/studio/projects/templates.ts";
import { WORDS } from "../../site/apps/studio/words.ts";
import {
  changesOf,
  INSERTABLE,
  insertion,
  jumpInsertion,
  pictureInsertion,
  scenesIn,
} from "../../site/apps/studio/writing/insertions.ts";
import { entryFor } from "../../site/apps/studio/writing/manual-entry.ts";
import { search } from "../../site/apps/studio/writing/search.ts";
import { entriesOf } from "../../site/publish/manual.ts";
import { PIXEL } from "../support/adventures.ts";

const MAIN = "adventure.adv";
const SETS = Object.keys(WORDS.ruleSets);
const checked = (text, entry = MAIN) =>
  check(entry, memoryHost({ [entry]: text, "art/a.png": PIXEL }));
const faultsIn = (text) =>
  checked(text).diagnostics.map(({ line, severity, message }) => `${severity} ${line}: ${message}`);
const filesOf = (text) => new Map([[MAIN, text]]);

function inserted(text, what, cursor) {
  const made =
    what === "picture"
      ? pictureInsertion("art/a.png", filesOf(text), MAIN, cursor)
      : insertion(what, filesOf(text), MAIN, cursor);
  const { changes, fields } = changesOf(text, made);
  const result = changes.reduceRight(
    (all, { from, to, insert }) => all.slice(0, from) + insert + all.slice(to),
    text,
  );
  return { text: result, fields: fields.map(({ from, to }) => result.slice(from, to)) };
}

test.each(Object.keys(WORDS.genres))("the template %s has no fault under any rules", (genre) => {
  for (const set of SETS) {
    const title = 'The "Odd" {One}';
    const text = template(genre, set, title);
    expect(faultsIn(text), set).toEqual([]);
    const { id, title: compiled } = checked(text).adventure;
    expect([id, compiled]).toEqual([expect.stringMatching(/^the-odd-one-\w{6}$/), title]);
    expect(headerOf(text)).toMatchObject({ id, title });
  }
});

describe("Insert", () => {
  const kinds = [
    ...INSERTABLE.filter((what) => what !== "victory" && what !== "defeat"),
    "picture",
  ];

  test.each(SETS)("writes nothing faulty under the rules %s", (set) => {
    const text = kinds.reduce(
      (all, what) => inserted(all, what, all.split("\n").length - 1).text,
      template("blank", set, "T"),
    );
    expect(faultsIn(text)).toEqual([]);
  });

  test("finds a place that is no error, wherever the cursor is", () => {
    const text = template("dungeon", "pools", "T");
    for (const cursor of text.split("\n").keys())
      for (const what of ["scene", "combat", "picture"]) {
        const errors = faultsIn(inserted(text, what, cursor).text).filter((fault) =>
          fault.startsWith("error"),
        );
        expect(errors, `${what} at ${cursor}`).toEqual([]);
      }
  });

  test("ends the cursor's block with a jump, in place of the line that left it before", () => {
    const text =
      'adventure a\nscene one “The Quay”\n  choice "?"\n    option "On"\n      > Hi.\n  end victory\nscene two\n';
    expect(scenesIn(filesOf(text))).toEqual([
      { id: "one", title: "The Quay" },
      { id: "two", title: "two" },
    ]);
    expect(jumpInsertion("two", filesOf(text), MAIN, 3)).toEqual({
      after: 4,
      lines: ["      go to two"],
    });
    expect(inserted("scene a\n  end victory\n    > Paid.\n", "defeat", 0).text).toContain(
      "end victory\n    > Paid.",
    );
    expect(inserted(text, "defeat", 1).text).toContain(
      '> Hi.\n  end defeat "A Sorry Ending"\nscene two',
    );
  });

  test("marks what to fill in, and hands the ending on to a new scene", () => {
    const text = "adventure a\nscene one\n  > Hi.\n  end victory\n";
    expect(inserted(text, "scene", 2).text).toMatch(
      /> Hi\.\n\nscene scene-2 .*\n {2}> .*\n {2}end victory\n$/,
    );
    expect(inserted(text, "handout", 2).fields).toEqual(["A Letter", "What it says."]);
    expect(inserted(text, "picture", 0).text).toContain('adventure a\n  cover "art/a.png"\n');
    expect(inserted(text, "picture", 1).text).toContain('scene one\n  picture "art/a.png"\n');
  });
});

test.each([
  ["mine.adv", "", "mine"],
  ["The Ferry/adventure.adv", "", "the-ferry"],
])("the id that is stated for %s is the one that the command gave it", (entry, folder, id) => {
  const text = 'adventure "T"\nuse standard\nscene a\n  end victory\n';
  expect(checked(text, entry).adventure.id).toBe(id);
  expect(withId(text, impliedId(entry, folder))).toBe(text.replace("adventure", `adventure ${id}`));
});

test("a renamed file is renamed in the scripts, and its own paths follow it", () => {
  const files = new Map([
    [MAIN, 'use "two.adv"\n'],
    ["two.adv", '  picture "art/a.png"\n  > ![A](art/a.png)\n'],
    ["art/a.png", new Uint8Array()],
  ]);
  expect(Object.fromEntries(withFileMoved(files, "two.adv", "acts/2.adv"))).toEqual({
    [MAIN]: 'use "acts/2.adv"\n',
    "acts/2.adv": '  picture "../art/a.png"\n  > ![A](../art/a.png)\n',
    "two.adv": undefined,
  });
});

test("a search takes its words as typed, in any case", () => {
  expect(search(filesOf("a\n  challenge Wits [3]"), "wits [")).toEqual([
    { file: MAIN, line: 2, column: 13, excerpt: ["challenge ", "Wits [", "3]"] },
  ]);
});

test("each line leads to its entry in the manual", () => {
  const entries = entriesOf(readManual(() => {}));
  const lines = [
    ["adventure a", "declarations#adventure"],
    ["  for 2 to 5 heroes", "declarations#for--heroes"],
    ["use standard", "declarations#use-standard"],
    ["opponent rat", "opponents#opponent"],
    ["  attack 3 vs reflexes, damage 1", "opponents#attack"],
    ['scene a "If Only"', "declarations#scene"],
    ["  > Go to bed.", "text#reading-aloud"],
    ["  // set", "lines#comments"],
    ["  challenge each wits [3]", "challenges#challenge-each"],
    ["    failure", "challenges#success-and-failure"],
    ["      the hero loses 1 stamina", "gains#stamina-fate-gold-and-xp"],
    ["      go to a", "flow#go-to"],
    ["  combat c", "combats#combat"],
    ['    action run "Run"', "combats#action"],
    ["  end victory", "flow#end"],
    ['playtest "p"', "playtests#playtest"],
    ["  wick rolls 3", "playtests#rolls-and-pushes"],
  ];
  const found = lines.map(([line], index) => {
    const { page, id } = entryFor(
      entries,
      lines.map(([text]) => text),
      index,
      false,
    );
    return [line, `${page.replace(/^language\/|\.html$/g, "")}#${id}`];
  });
  expect(found).toEqual(lines);
});
