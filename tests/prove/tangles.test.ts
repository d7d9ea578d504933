import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { prove } from "../../analysis/prove/prove.ts";
import { compileText } from "../../compiler/compile.ts";
import { failedReplays } from "./compare.ts";

const textOf = (name) => readFileSync(new URL(`tangles/${name}.adv`, import.meta.url), "utf8");
const proofOf = (text, effort) => prove(compileText(text).adventure, { effort });

// Less effort means less time spent on the whole model before variables are left out.
describe("leaving variables out", () => {
  test.each([
    ["dungeon", 0.3],
    ["heist", 0.1],
  ])("proves the %s, with a witness for each ending", (name, effort) => {
    const proof = proofOf(textOf(name), effort);
    expect(proof).toMatchObject({ verdict: "proved", bug: null });
    expect(proof.witnesses.filter(({ playtest }) => playtest)).toHaveLength(4);
    expect(failedReplays(textOf(name), proof)).toEqual([]);
  });

  test("does not hide a runaway if the whole crew can be captured", () => {
    const text = textOf("heist").replace("pick a random hero", "for each hero");
    expect(proofOf(text, 0.1).reasons).toMatchObject([{ claim: "no-runaway", certain: true }]);
  });
});

describe("a playtest as a witness", () => {
  const story = `adventure "Door"
  for 1 heroes
use standard
scene hall
  choice "Now?"
    option "Wait"
      go to hall
    option "Leave"
      end victory "Out"
`;
  const waits = '  choose "Wait"\n'.repeat(40);
  const witnessWith = (head, tail = "") => {
    const text = `${story}playtest "mine"\n${head}\n${waits}  choose "Leave"\n${tail}`;
    const proof = proofOf(text, 1);
    expect(failedReplays(story, proof)).toEqual([]);
    return proof.witnesses[0].playtest;
  };

  test("is shown under the ending's name, and expects that ending", () => {
    const { title, steps } = witnessWith("  party bruna\n  expect scene hall");
    expect(title).toBe("victory: Out");
    expect(steps).toHaveLength(42);
    expect(steps.at(-1)).toMatchObject({ expectation: { result: "victory", title: "Out" } });
  });

  test.each([
    ["has a given", "  party bruna\n  given bruna gold 9"],
    ["starts at a scene", "  party bruna\n  start at hall"],
    ["has too large a party", "  party bruna, wick"],
    ["has an override", "  party bruna\n  narrator sets bruna gold 9"],
    ["fails", "  party bruna", "  expect defeat\n"],
  ])("is not used if it %s", (_, head, tail) => {
    expect(witnessWith(head, tail).steps.length).toBeLessThan(40);
  });
});

test("an unknown names the scene and the flags on which the steps ran out, not the largest scene", () => {
  const lamps = Array.from({ length: 30 }, (_, index) => index);
  const flip = (index) =>
    `\n      if f${index % 30}\n        clear f${index % 30}\n      else\n        set f${index % 30}`;
  const levers = lamps.map((at) => `\n    option "Lever ${at}"${flip(at)}${flip(at * 7 + 3)}`);
  const pairs = lamps.slice(15).map((at) => `(f${at} or not f${at - 15})`);
  const text = `adventure "Lamps"
use standard
scene porch "The Porch"${"\n  set wet\n  clear wet".repeat(200)}
scene hall "The Hall"
  choice "Which?"${levers.join("")}
    option "Door" if f0 and ${pairs.join(" and ")}
      end victory
  go to hall
`;
  const { verdict, reasons } = proofOf(text, 0.01);
  expect(verdict).toBe("unknown");
  for (const { message, node } of reasons) {
    expect(message).toMatch(/ran out in The Hall, on the combinations of `f\d+`, /);
    expect(node).toMatchObject({ id: "hall" });
  }
});
