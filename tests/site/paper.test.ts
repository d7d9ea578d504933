import { expect, test } from "vitest";
import { rulesOf } from "../../ir/rules.ts";
import { createBook } from "../../site/book/book.ts";
import { copiesNeeded } from "../../site/book/copies.ts";
import { HowToPlay } from "../../site/book/how-to-play.tsx";
import { alwaysLeaves } from "../../site/book/leaves.ts";
import { hasRecord, onceLabel, onceOptions } from "../../site/book/record.tsx";
import { html } from "../../site/book/render.ts";
import { compileSource, sourceWith } from "../support/scripts.ts";

const DECLARATIONS = `item lamp
condition wet
opponent rat
  defense 2, stamina 1
  horde
`;

const adventureWith = (lines: string) =>
  compileSource(sourceWith(`${DECLARATIONS}scene first\n${lines.replace(/^/gm, "  ")}\n`));

test.each([
  ["one hero gains lamp", 1],
  ["one hero gains lamp\none hero gains lamp", 2],
  ["each hero gains lamp", 3],
  ["challenge each strength [3]\n  success\n    the hero gains lamp", 3],
  ['shop "Stall"\n  sell lamp for 1 gold', 3],
  ['choice "A"\n  option "B"\n    one hero gains lamp\n    go to first\n  option "C"', 3],
  ['choice "A"\n  option "B" once\n    one hero gains lamp\n    go to first\n  option "C"', 1],
  ["each hero gains lamp\n".repeat(5), 6],
  ["each hero gains wet\n".repeat(5), 3],
])("for three heroes, %j needs %i cards", (lines, copies) => {
  const adventure = adventureWith(lines);
  const card = adventure.cards.find(({ id }) => lines.includes(id));
  expect(copiesNeeded(adventure, card, 3)).toBe(copies);
});

test("nobody is told to read on after a choice whose options all jump", () => {
  const leaves = (last: string) => {
    const adventure = adventureWith(
      `choice "A"\n  option "B"\n    go to rest\n  option "C"\n    ${last}`,
    );
    return alwaysLeaves(adventure, adventure.scenes[0].body);
  };
  expect([leaves("end defeat"), leaves("> On.")]).toEqual([true, false]);
});

test("the record has a box for each option that can be taken once", () => {
  const adventure = adventureWith('choice "A"\n  option "Ring" once\n  option "Wait"');
  expect(hasRecord(adventure)).toBe(true);
  const labels = onceOptions(adventure).map((each) => onceLabel(createBook(adventure), each));
  expect(labels).toEqual(["Scene 1: Ring"]);
});

test("the rules in brief are those that can come up, and mention no console", () => {
  const rules = (lines: string) => {
    const adventure = adventureWith(lines);
    return html(HowToPlay, { book: createBook(adventure), node: rulesOf(adventure) });
  };
  const fighting = rules("combat rats\n  fight 5 rat");
  expect(fighting).toMatch(/Each 5 or 6.*Combat\..*divided by Defense.*Hordes.*Defence/);
  expect(fighting).not.toMatch(/console|\btap\b|board|flag/i);
  expect(rules("> Peace.")).not.toMatch(/Hordes|Combat\./);
});
