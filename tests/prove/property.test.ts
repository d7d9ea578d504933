import { beforeAll, describe, expect, test } from "vitest";
import { compareOn } from "./compare.ts";
import { generateNarrow } from "./narrow.ts";

/** `PROVE_SEEDS=5000` makes a long run. */
const SEEDS = Number(process.env.PROVE_SEEDS ?? 60);
const MOST_STATES = 700;
const MOST_NARROW_STATES = 1000;
/** A search of endless reinforcements uses up all the steps that it is given. */
const NARROW_EFFORT = 0.05;

let cases: NonNullable<ReturnType<typeof compareOn>>[] = [];
beforeAll(() => {
  cases = Array.from({ length: SEEDS }, (_, seed) => compareOn(seed, MOST_STATES) ?? []).flat();
}, SEEDS * 3000);

const share = (test: (one: (typeof cases)[number]) => boolean) =>
  cases.filter(test).length / cases.length;

describe("on generated adventures", () => {
  test("the cases are of every sort", () => {
    expect(cases.length).toBeGreaterThan(SEEDS / 3);
    for (const fights of [true, false]) {
      for (const isSound of [true, false])
        expect(share((one) => one.fights === fights && one.isSound === isSound)).toBeGreaterThan(
          0.03,
        );
    }
    expect(share(({ isPlanted }) => isPlanted)).toBeGreaterThan(0.1);
  });

  test("prove never contradicts a search of the runtime, and every playtest replays", () => {
    expect(cases.filter(({ faults }) => faults.length > 0)).toEqual([]);
  });

  test("every real step is a may step, and every must path can be played", () => {
    expect(cases.filter(({ modelFaults }) => modelFaults.length > 0)).toEqual([]);
  });

  test("at least 95% are decided, and most by the model alone", () => {
    expect(share(({ verdict }) => verdict !== "unknown")).toBeGreaterThanOrEqual(0.95);
    expect(share(({ byModel }) => byModel)).toBeGreaterThanOrEqual(0.7);
  });

  test("nearly every ending that play can reach gets a witness", () => {
    expect(share(({ endings, shown }) => shown === endings)).toBeGreaterThanOrEqual(0.95);
  });
});

test(
  "prove never contradicts a search of the runtime where the way out is narrow",
  () => {
    const narrow = Array.from(
      { length: Math.ceil(SEEDS / 3) },
      (_, seed) => compareOn(seed, MOST_NARROW_STATES, generateNarrow, NARROW_EFFORT) ?? [],
    ).flat();
    expect(
      narrow.flatMap(({ seed, faults, modelFaults }) =>
        [...faults, ...modelFaults].map((fault) => `${seed}: ${fault}`),
      ),
    ).toEqual([]);
    for (const verdict of ["proved", "refuted"])
      expect(narrow.filter((one) => one.verdict === verdict).length).toBeGreaterThan(SEEDS / 20);
  },
  SEEDS * 3000,
);
