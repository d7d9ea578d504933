// Tableread beside inkjs, on generated stories of one shape.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { ENGINES } from "./parts/engines.ts";
import type { Measures } from "./parts/measure.ts";
import { figure, printTable, verdict } from "./parts/results.ts";

const SIZES = [100, 1000, 10_000];

function measure(engine: keyof typeof ENGINES, scenes: number): Measures {
  const args = [
    "--expose-gc",
    join(import.meta.dirname, "parts/measure.ts"),
    engine,
    String(scenes),
  ];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })) as Measures;
}

const runs = SIZES.map((scenes) => {
  const [ours, ink] = [measure("tableread", scenes), measure("inkjs", scenes)];
  if (ours.digest !== ink.digest)
    throw new Error(`The two engines tell the story of ${scenes} scenes differently.`);
  return { scenes, ours, ink };
});
type Run = (typeof runs)[number];

const both = (read: (measures: Measures) => number) => (run: Run) =>
  `${figure(read(run.ours))} / ${figure(read(run.ink))}`;
const ROWS: [string, (run: Run) => string][] = [
  ["Source, kB", both(({ kilobytes }) => kilobytes)],
  ["Compile, ms", both(({ compileMs }) => compileMs)],
  ["One playthrough, ms", both(({ playMs }) => playMs)],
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

function growth(name: string, field: Exclude<keyof Measures, "digest">): string[] {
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
