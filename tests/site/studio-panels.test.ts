import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check } from "../../analysis/check.ts";
import { movesOf, replayOf } from "../../analysis/playtest/replay.ts";
import { runPlaytests } from "../../analysis/playtest/run.ts";
import { memoryHost } from "../../compiler/host.ts";
import { starter } from "../../compiler/starter.ts";
import { withTheme } from "../../site/apps/studio/panels/publish/theme-line.ts";
import { sagaAdventures } from "../../site/apps/studio/panels/saga-adventures.ts";
import { smallAdventure } from "../support/adventures.ts";

const compiled = (text: string) =>
  check("a.adv", { read: memoryHost({ "a.adv": text }).read }).adventure;

test.each(["under-dairy", "last-call", "overdue"])(
  "stepping through each playtest of %s ends where running it does",
  (name) => {
    const adventure = compiled(readFileSync(`adventures/${name}/adventure.adv`, "utf8"));
    const results = runPlaytests(adventure);
    expect(results.length).toBeGreaterThan(0);
    for (const { playtest, game } of results) {
      const sessions = [...replayOf(adventure, playtest)];
      expect(sessions).toHaveLength(movesOf(playtest).length + 1);
      const { scene, ending, members } = game.state;
      expect(sessions.at(-1).game.state).toMatchObject({ scene, ending, members });
    }
  },
);

test("a replay ends at a move that no longer fits, and has no start without its heroes", () => {
  const text = starter("goose");
  const [playtest] = compiled(text).playtests;
  const edited = compiled(
    text.replace('option "Up the water wheel"', 'option "By boat"').replace(/\nplaytest[^]*/, ""),
  );
  expect([...replayOf(edited, playtest)]).toHaveLength(1);
  expect([...replayOf(compiled(smallAdventure()), playtest)]).toEqual([]);
});

test.each([
  ['adventure "A"', 'adventure "A"\n  theme noir'],
  ['// Mine.\nAdventure "A"\n    > Hi.', '// Mine.\nAdventure "A"\n    theme noir\n    > Hi.'],
  [
    'adventure "A"\n  > theme park\n\n// Why not?\n  theme dungeon // dark',
    'adventure "A"\n  > theme park\n\n// Why not?\n  theme noir // dark',
  ],
])("a theme is written into %j", (header, wanted) => {
  for (const newline of ["\n", "\r\n"]) {
    const [before, after] = [header, wanted].map((each) =>
      smallAdventure({ header: each }).replaceAll("\n", newline),
    );
    expect(withTheme(before, "noir")).toBe(after);
    expect(compiled(after).theme).toBe("noir");
  }
});

test("only a saga has adventures to choose from", () => {
  const files = new Map([
    ["saga.adv", '// Ours.\nsaga "S"'],
    ["cards.adv", "// For the adventure below."],
    ["b.adv", smallAdventure()],
  ]);
  expect(sagaAdventures(files, "saga.adv")).toEqual(["b.adv"]);
  expect(sagaAdventures(files, "b.adv")).toEqual([]);
});
