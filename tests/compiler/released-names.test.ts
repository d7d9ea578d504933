import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bodyOf, irOf, scriptOf } from "./script.ts";

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const SCRIPT = read("released-names.adv");
const RELEASED = read("released-names.json");

/** Words that are new since 0.1.0, or have a new meaning. */
const WORDS =
  `a as back came counts d6 draw else end ending hurt if immune items like needs neutral nobody number
  only party phrase random repeat secret starts total character fog handout icon map picture place
  reveal says show shown cover theme style credits unless variable visited whenever`.split(/\s+/);
const KINDS = ["flag", "counter", "card", "scene", "hero", "opponent"];

test.each(WORDS)("a script that uses `%s` as a name has the IR that it had in 0.1.0", (word) => {
  // No hero could ever be called `party`.
  for (const kind of KINDS.filter((kind) => kind !== "hero" || word !== "party")) {
    const renamed = (text) => text.replaceAll(`my-${kind}`, word);
    expect(irOf(renamed(SCRIPT)), kind).toStrictEqual(JSON.parse(renamed(RELEASED)));
  }
});

test.each([
  "a",
  "only",
  "secret",
  "random",
  "draw",
  "repeat",
  "go",
  "show",
  "reveal",
  "icon",
  "at",
])("a companion may be called `%s`", (name) => {
  const { scenes, opponents } = irOf(
    scriptOf(`${name} leaves`, `companion ${name}|opponent cub like wolf|  targets ${name}`),
  );
  expect(scenes[0].body[0].who).toEqual({ kind: "companion", companion: name });
  expect(opponents[1].targets).toEqual({ kind: "companion", companion: name });
});

test("`{end}` is a counter outside an `{if}`, and closes one inside", () => {
  const counter = { kind: "number", value: { kind: "counter", counter: "end" } };
  expect(bodyOf("> {end}{if met}Hello{end}{end}", "counter end")[0].prose[0].children).toEqual([
    counter,
    { kind: "if", condition: { kind: "flag", flag: "met" }, children: ["Hello"], otherwise: [] },
    counter,
  ]);
});

test("`1d6` is dice even beside a counter `d6`", () => {
  expect(bodyOf("add [1d6 + d6] to noise", "counter d6")[0].amount).toEqual({
    kind: "+",
    left: { kind: "dice", dice: 1, sides: 6 },
    right: { kind: "counter", counter: "d6" },
  });
});

test("`{hero}` in a title asks nothing of the scene that plays its interlude", () => {
  const [play] = bodyOf("play rest", 'interlude rest|  choice "Well, {hero}?"|    option "Sleep"');
  expect(play).toEqual({ kind: "play", interlude: "rest" });
});
