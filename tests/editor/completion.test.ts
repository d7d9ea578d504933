import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check } from "../../analysis/check.ts";
import { memoryHost } from "../../compiler/host.ts";
import { complete } from "../../editor/service/completion.ts";
import { withTexts } from "../../editor/service/project.ts";
import { ROOT } from "../../scripts/fresh.ts";

const HEAD = `adventure "A"
hero oda
  stamina 4, fate 5, skills 10
companion mule
  stamina 3, skills 8
item lamp
opponent eel
  defense 2, stamina 1
counter Noise
interlude rest
  set warned
scene pond
  combat brawl
    action splash
      > Splash.
`;

/** The offers at the end of the text. */
function offers(tail: string, kind: string) {
  const lines = (HEAD + tail).split("\n");
  const host = memoryHost({ "a.adv": HEAD + tail });
  const cursor = { file: "a.adv", line: lines.length, column: (lines.at(-1) ?? "").length + 1 };
  const found = complete(
    { entry: "a.adv", host, compilation: check("a.adv", host) },
    cursor,
  ).suggestions;
  return found.flatMap((offer) => (offer.kind === kind ? offer.label : [])).sort();
}

describe("names", () => {
  test.each([
    ["  go to ", ["pond"]],
    ["  GO TO po", ["pond"]],
    ["  play ", ["rest"]],
    ["  each hero gains ", ["Noise", "lamp"]],
    ["  each hero with ", ["lamp"]],
    ["  for each hero\n    the hero gives ", ["lamp"]],
    ["  add 1 to ", ["Noise"]],
    ["  set ", ["Noise", "warned"]],
    ["  if [", ["Noise"]],
    ["  if not ", ["eel", "mule", "warned"]],
    ["  challenge strength [min(1, ", ["Noise"]],
    ["  challenge ", []],
    ["    fight 2 ", ["eel"]],
    ["  > It is {no", ["Noise"]],
    ["  > It is no", []],
    ['  choice "go to ', []],
    ["scene ", []],
    ['playtest "a"\n  party oda, ', ["oda"]],
    ['playtest "a"\n  party oda\n  oda does ', ["splash"]],
    ['playtest "a"\n  party oda\n  oda attacks ', ["eel"]],
    ['playtest "a"\n  party oda\n  ', ["mule", "oda"]],
    ['playtest "a"\n  party oda\n  expect ', ["eel", "mule", "oda", "warned"]],
  ])("%j", (tail, names) => expect(offers(tail, "name")).toEqual(names));
});

describe("keywords", () => {
  test.each([
    ["", "scene", "option"],
    ["  ", "go to", "scene"],
    ["    ", "ends when", "option"],
    ["  challenge ", "close combat", "success"],
    ["  challenge strength [4]\n    su", "success", "challenge"],
    ["  challenge strength [4] ", "with", "or"],
    ["  the hero ", "regains all stamina", "option"],
    ["  the hero ", "gives", "rounded"],
    ["  the hero gives lamp ", "to another", "until"],
    ["  add [heroes / 2 ", "rounded", "down"],
    ["  add [heroes / 2 rounded ", "down", "rounded"],
    ["opponent pike\n  targets every ", "hero", "each"],
    ["item rope\n  ", "boost", "challenge"],
    ['playtest "a"\n  party oda\n  oda ', "rolls", "gains"],
    ['playtest "a"\n  mode ', "hardcore", "rolls"],
    ["scenario one\n  ", "must be won", "boost"],
  ])("%j offers %s, not %s", (tail, wanted, unwanted) => {
    expect(offers(tail, "keyword")).toContain(wanted);
    expect(offers(tail, "keyword")).not.toContain(unwanted);
  });
});

test("after `// ignore` come the codes of warnings, and no error's", () => {
  expect(offers("  // ignore ", "code")).not.toEqual([]);
  expect(offers("  // ignore ", "code")).not.toContain("unknown-scene");
  expect(offers("  // go to ", "name")).toEqual([]);
});

test.each([
  "tests/examples/set-piece.adv",
  "docs/cookbook/mystery.adv",
  "docs/cookbook/lock.adv",
  "adventures/stolen-tide/saga.adv",
])("wherever %s uses a name, that name is offered", (entry) => {
  const disk = { read: (file: string) => readFileSync(join(ROOT, file), "utf8") };
  const { symbols, sources } = check(entry, disk);
  const linesOf = (file: string) => sources.get(file)?.split("\n") ?? [];
  const uses = symbols.filter(
    ({ role, span }) => role === "reference" && !span.file.startsWith("<"),
  );
  // One use for each kind of name after each word.
  const samples = new Map(
    uses.map((use) => {
      const before = linesOf(use.span.file)[use.span.line - 1]?.slice(0, use.span.column - 1) ?? "";
      return [
        `${use.namespace} ${/\S*\s*$/.exec(before)?.[0].replace(/.*,/, ",")}`,
        { ...use, before },
      ];
    }),
  );
  expect(samples.size).toBeGreaterThan(10);
  const missed = [...samples.values()].filter(({ id, span, before }) => {
    const host = withTexts(
      disk,
      new Map([
        [
          span.file,
          linesOf(span.file)
            .with(span.line - 1, before)
            .join("\n"),
        ],
      ]),
    );
    const found = complete({ entry, host, compilation: check(entry, host) }, span).suggestions;
    return !found.some(({ label, kind }) => label === id && kind === "name");
  });
  expect(missed.map(({ before, id }) => before + id)).toEqual([]);
});

test("a goal offers its clauses, and a variable after `for each`", () => {
  const after = (typed: string) => {
    const text = `adventure "A"\n  ${typed}\nvariable culprit\n  moss\nscene a\n  set culprit at random\n  end victory`;
    const host = memoryHost({ "a.adv": text });
    const project = { entry: "a.adv", host, compilation: check("a.adv", host) };
    const cursor = { file: "a.adv", line: 2, column: typed.length + 3 };
    return complete(project, cursor).suggestions.map(({ label }) => label);
  };
  expect(after("balance 5% to 9% for ")).toEqual(expect.arrayContaining(["each", "ending"]));
  expect(after("balance 5% to 9% for each ")).toEqual(["culprit"]);
  expect(offers('playtest "t"\n  party oda\n  expect not ', "keyword")).toEqual(
    expect.arrayContaining(["offered", "locked", "hidden"]),
  );
});

test("the themes are offered after `theme`", () => {
  expect(offers('adventure "B"\n  theme ', "keyword")).toEqual([
    "classic",
    "dungeon",
    "noir",
    "starship",
    "storybook",
  ]);
});
