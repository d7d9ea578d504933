// Tableread beside inkjs, on generated stories of one shape.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { ENGINES } from "./parts/engines.ts";
import type { Measures } from "./parts/measure.ts";
import { figure, median, printTable, verdict } from "./parts/results.ts";

const SIZES = [100, 1000, 10_000];
const ROUNDS = 3;

function measure(engine: keyof typeof ENGINES, scenes: number): Measures {
  const args = [
    "--expose-gc",
    join(import.meta.dirname, "parts/measure.ts"),
    engine,
    String(scenes),
  ];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })) as Measures;
}

type Figures = Omit<Measures, "digest">;

function medians(all: readonly Measures[]): Figures {
  const of = (field: keyof Figures): number => median(all.map((one) => one[field]));
  return {
    kilobytes: of("kilobytes"),
    compileMs: of("compileMs"),
    collecting: of("collecting"),
    keptMegabytes: of("keptMegabytes"),
    peakMegabytes: of("peakMegabytes"),
    playMs: of("playMs"),
    scenesPlayed: of("scenesPlayed"),
    piecemealMs: of("piecemealMs"),
  };
}

// Each round takes every size in turn, so that a slow spell of the machine falls on all alike.
const taken = SIZES.map((scenes) => ({ scenes, ours: [] as Measures[], ink: [] as Measures[] }));
for (let round = 0; round < ROUNDS; round++) {
  for (const { scenes, ours, ink } of taken) {
    ours.push(measure("tableread", scenes));
    ink.push(measure("inkjs", scenes));
    if (ours[round]?.digest !== ink[round]?.digest)
      throw new Error(`The two engines tell the story of ${scenes} scenes differently.`);
  }
}
const runs = taken.map(({ scenes, ours, ink }) => ({
  scenes,
  ours: medians(ours),
  ink: medians(ink),
}));
type Run = (typeof runs)[number];

const both = (read: (figures: Figures) => number) => (run: Run) =>
  `${figure(read(run.ours))} / ${figure(read(run.ink))}`;
const ROWS: [string, (run: Run) => string][] = [
  ["Source, kB", both(({ kilobytes }) => kilobytes)],
  ["Compile, ms", both(({ compileMs }) => compileMs)],
  ["Of which garbage collection, %", both(({ collecting }) => 100 * collecting)],
  ["One playthrough, ms", both(({ playMs }) => playMs)],
  ["As copies of the shortest story, ms", both(({ piecemealMs }) => piecemealMs)],
  ["Thousand scenes played a second", both(({ scenesPlayed, playMs }) => scenesPlayed / playMs)],
  ["Memory kept, MB", both(({ keptMegabytes }) => keptMegabytes)],
  ["Peak memory of the process, MB", both(({ peakMegabytes }) => peakMegabytes)],
];
printTable(
  ["Tableread / inkjs", ...SIZES.map((scenes) => `${figure(scenes)} scenes`)],
  ROWS.map(([name, cell]) => [name, ...runs.map(cell)]),
);

function target(name: string, ratios: number[], holds: (ratio: number) => boolean): string[] {
  return [
    name,
    ratios.map((ratio) => `${figure(ratio)}×`).join(", "),
    verdict(ratios.every(holds)),
  ];
}

function growth(name: string, field: keyof Figures): string[] {
  const ratios = runs
    .slice(1)
    .map(({ ours }, index) => ours[field] / (runs[index]?.ours[field] ?? NaN));
  return target(`Ten times the scenes, at most 12× the ${name}`, ratios, (ratio) => ratio <= 12);
}

printTable(
  ["Target", "Found, by size", "Verdict"],
  [
    target(
      "Compiles at least 3× as fast, from 1,000 scenes",
      runs.slice(1).map(({ ours, ink }) => ink.compileMs / ours.compileMs),
      (ratio) => ratio >= 3,
    ),
    target(
      "Plays at least 20× as fast",
      runs.map(({ ours, ink }) => ink.playMs / ours.playMs),
      (ratio) => ratio >= 20,
    ),
    growth("time to compile", "compileMs"),
    growth("time to play", "playMs"),
    growth("memory kept", "keptMegabytes"),
    growth("peak memory", "peakMegabytes"),
  ],
);
