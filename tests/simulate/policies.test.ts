import { describe, expect, it } from "vitest";
import { GOAL_POLICY } from "../../analysis/simulate/goals.ts";
import { POLICIES, policyNamed } from "../../analysis/simulate/policies/index.ts";
import { adventuresIn, compileProjectFile } from "../support/scripts.ts";
import { simulate } from "../support/simulation.ts";

/** Authors' balance goals depend on these results. To change a policy, give it a new number. */
const PINNED = {
  "plain-1": { wins: 0, turns: 989, knockouts: 900 },
  "random-1": { wins: 21, turns: 2541, knockouts: 1006 },
  "sensible-1": { wins: 293, turns: 1461, knockouts: 177 },
};

describe.each([...POLICIES.keys()])("%s", (policy) => {
  it("plays the games that it always has", () => {
    const { wins, played, scenes } = simulate(compileProjectFile("tests/simulate/pinned.adv"), {
      party: 3,
      policy,
      games: 300,
    });
    const [{ turns }] = played.tally.combats.values();
    expect({ wins, turns, knockouts: scenes[1].knockouts }).toEqual(PINNED[policy]);
  });

  it.each(["adventures", "docs/cookbook", "tests/examples"].flatMap(adventuresIn))(
    "gives only legal answers in %s",
    (path) => {
      const adventure = compileProjectFile(path);
      for (const party of [adventure.party.min, adventure.party.max]) {
        const { games, unfinished } = simulate(adventure, {
          party,
          policy,
          games: policy === "plain-1" ? 1 : 6,
        });
        // That recipe cannot be finished without putting a thing down, which they never do.
        if (policy === "sensible-1") expect(unfinished).toBe(path.endsWith("drop.adv") ? games : 0);
        expect(games).toBeGreaterThan(0);
      }
    },
  );
});

it("takes a bare name for the newest policy, and pins goals to the first", () => {
  expect(["sensible", "Plain", "random-1", "plain-0", "sens"].map(policyNamed)).toEqual([
    "sensible-1",
    "plain-1",
    "random-1",
    null,
    null,
  ]);
  expect(GOAL_POLICY).toBe("sensible-1");
});
