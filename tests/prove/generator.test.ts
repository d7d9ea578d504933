import { beforeAll, describe, expect, test } from "vitest";
import { compileText } from "../../compiler/compile.ts";
import { below, seededChance } from "../../runtime/odds/dice.ts";
import { bruteForce, stepsFrom } from "./brute-force.ts";
import { CHANCE_AND_SPLIT_SEED, firstSeeds, generate } from "./generator/index.ts";
import { newCoverage } from "./ir-coverage.ts";
import { stateKeys } from "./state-key.ts";

const MOST_STATES = 600;
/** For each range of seeds. `GENERATOR_SEEDS=5000` makes a long run. */
const SEARCHED_SEEDS = Number(process.env.GENERATOR_SEEDS ?? 160);
const COMPILED_SEEDS = Math.max(2000, SEARCHED_SEEDS);

function compiled(text) {
  const { adventure, diagnostics } = compileText(text);
  if (!adventure)
    throw new Error(`${diagnostics.map(({ message }) => message).join("\n")}\n${text}`);
  return adventure;
}

const search = (text) => bruteForce(compiled(text), MOST_STATES);
const share = (items, test) => items.filter(test).length / items.length;

const SEARCHED = firstSeeds(SEARCHED_SEEDS).length;

let all;
let searched;
beforeAll(() => {
  all = firstSeeds(COMPILED_SEEDS).map((seed) => {
    const { text, trapLine } = generate(seed);
    return { seed, text, trapLine, adventure: compiled(text) };
  });
  searched = all.slice(0, SEARCHED).flatMap((one) => {
    const truth = bruteForce(one.adventure, MOST_STATES);
    return truth ? { ...one, truth } : [];
  });
});

describe("the generator", () => {
  test("gives the same adventure for the same seed", () => {
    for (const { seed, text, trapLine } of searched)
      expect(generate(seed)).toEqual({ text, trapLine });
  });

  test("writes everything that the IR can say, in adventures that are searched in full", () => {
    const coverage = newCoverage();
    expect([...coverage.missing]).toEqual(
      expect.arrayContaining(["end-combat", "hook.moment = act-end", "guard.price is set"]),
    );
    for (const { adventure } of searched) coverage.add(adventure);
    for (const { adventure } of all.slice(SEARCHED)) {
      if (coverage.missing.size === 0) break;
      if (coverage.wouldGrow(adventure) && bruteForce(adventure, MOST_STATES))
        coverage.add(adventure);
    }
    // It needs a picture file, and shares its case in the model with `show`.
    expect([...coverage.missing]).toEqual(["reveal"]);
  });

  test("writes adventures of which most can be searched, about half are sound and few run away", () => {
    expect(searched.length / SEARCHED).toBeGreaterThanOrEqual(0.75);
    expect(share(searched, ({ truth }) => truth.isFlawless)).toBeGreaterThan(0.35);
    expect(share(searched, ({ truth }) => truth.isFaulty)).toBeGreaterThan(0.35);
    const halts = ({ vertices }) => vertices.some(({ game }) => game.state.halt);
    expect(share(searched, ({ truth }) => truth.graphs.some(halts))).toBeLessThan(0.05);
  });

  test("writes parties of one to three, with one sheet or two", () => {
    const parties = searched.flatMap(({ truth }) => truth.graphs.map(({ party }) => party));
    expect(new Set(parties.map((party) => party.length))).toEqual(new Set([1, 2, 3]));
    expect(new Set(parties.map((party) => new Set(party).size))).toEqual(new Set([1, 2]));
  });

  test("plants a trap in about one adventure in eight, of the seeds that plant any", () => {
    const planting = all.filter(({ seed }) => seed < CHANCE_AND_SPLIT_SEED);
    expect(share(planting, ({ trapLine }) => trapLine !== null)).toBeCloseTo(1 / 8, 1);
  });

  test("plants traps that leave a victory open, and that are gone without their line", () => {
    const planted = all.filter(({ trapLine }) => trapLine !== null).slice(0, SEARCHED_SEEDS);
    for (const { text, trapLine } of planted) {
      const { isFaulty, graphs } = search(text);
      expect(isFaulty && graphs.every(({ wins }) => wins), text).toBe(true);
      const lines = text.split("\n");
      const line = lines[trapLine - 1];
      const isPriced = /for \d gold/.test(line);
      const mended = isPriced
        ? line.replace(/for \d/, "for 0")
        : line.replace(/\S.*/, "> Nothing.");
      expect(search(lines.with(trapLine - 1, mended).join("\n")).isFlawless, text).toBe(true);
    }
  });
});

describe("the brute-force search", () => {
  test("merges only states that have the same steps", () => {
    for (const { seed, text, adventure, truth } of searched) {
      const chance = seededChance(seed);
      const keyOf = stateKeys(adventure);
      // A long random game soon leaves the very states that the search has kept.
      for (let round = 0; round < 4; round++) {
        let [vertex] = truth.graphs[below(chance, truth.graphs.length)].vertices;
        let { game } = vertex;
        for (let count = 0; count < 40 && vertex.next.length > 0; count++) {
          const steps = [...stepsFrom(game)];
          const real = steps.map(([to, isHealed]) => keyOf(to) + isHealed);
          const kept = vertex.next.map(([to, isHealed]) => keyOf(to.game) + isHealed);
          if (real.join() !== kept.join()) expect(real, text).toEqual(kept);
          const index = below(chance, steps.length);
          [game] = steps[index];
          [vertex] = vertex.next[index];
        }
      }
    }
  });

  const withScene = (...lines) =>
    [
      'adventure "Test"',
      "  for 1 hero",
      "hero ann",
      "  stamina 1, fate 0, skills 1",
      ...lines,
    ].join("\n");

  test("tells apart as many turns as the script does", () => {
    const fight = (condition) =>
      withScene("scene s", "  combat k", `    ends when ${condition}`, '  end victory "Out"');
    expect(search(fight("[turn = 9]")).isFlawless).toBe(true);
    expect(search(fight("[turn = 9] and [turn = 8]")).isFaulty).toBe(true);
    expect(search(fight("[turn / 3 = 4]")).isFlawless).toBe(true);
  });

  test("searches each mode only if there is a narrator action", () => {
    const modes = (...lines) =>
      search(withScene("scene s", ...lines, '  end victory "Out"')).graphs.map(({ mode, wins }) => [
        mode,
        wins,
      ]);
    expect(modes()).toEqual([["standard", true]]);
    expect(modes("  narrator action n", '    end defeat "Lost"')).toEqual([
      ["gentle", true],
      ["standard", true],
      ["hardcore", false],
    ]);
  });
});
