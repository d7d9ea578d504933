// Tableread beside inkjs, on generated stories of one shape.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Compiling } from "./parts/compiling.ts";
import type { EngineName } from "./parts/engines.ts";
import { figure, median, printTable, verdict } from "./parts/results.ts";
import { takeTurns, type Player } from "./parts/turns.ts";

const SHORTEST = 100;
const SIZES = [SHORTEST, 1000, 10_000];
const ROUNDS = 3;

/** One engine at one size. */
interface Trial {
  engine: EngineName;
  scenes: number;
  compiles: Compiling[];
  whole: Player;
  /** As many scenes in separate copies of the shortest story, which tells size from length. */
  piecemeal: Player;
}

type Figures = Compiling & Record<"playMs" | "scenesPlayed" | "piecemealMs", number>;

const folder = mkdtempSync(join(tmpdir(), "tableread-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

function trialOf(engine: EngineName, scenes: number): Trial {
  const player = (size: number): Player => ({
    engine,
    file: join(folder, `${engine}-${size}.json`),
    copies: scenes / size,
    turns: [],
  });
  return { engine, scenes, compiles: [], whole: player(scenes), piecemeal: player(SHORTEST) };
}

function compile({ engine, scenes, whole }: Trial): Compiling {
  const script = join(import.meta.dirname, "parts/compiling.ts");
  const args = ["--expose-gc", script, engine, String(scenes), whole.file];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })) as Compiling;
}

function medians({ compiles, whole, piecemeal }: Trial): Figures {
  const of = (field: keyof Compiling): number => median(compiles.map((one) => one[field]));
  return {
    kilobytes: of("kilobytes"),
    compileMs: of("compileMs"),
    collecting: of("collecting"),
    keptMegabytes: of("keptMegabytes"),
    peakMegabytes: of("peakMegabytes"),
    playMs: median(whole.turns.map(({ playMs }) => playMs)),
    scenesPlayed: median(whole.turns.map(({ scenesPlayed }) => scenesPlayed)),
    piecemealMs: median(piecemeal.turns.map(({ playMs }) => playMs)),
  };
}

const pairs = SIZES.map((size) => [trialOf("tableread", size), trialOf("inkjs", size)] as const);
const trials = pairs.flat();
for (let round = 0; round < ROUNDS; round++)
  for (const trial of trials) trial.compiles.push(compile(trial));
await takeTurns(trials.flatMap(({ whole, piecemeal }) => [whole, piecemeal]));

const runs = pairs.map(([ours, ink]) => {
  if (ours.whole.turns[0]?.digest !== ink.whole.turns[0]?.digest)
    throw new Error(`The two engines tell the story of ${ours.scenes} scenes differently.`);
  return { ours: medians(ours), ink: medians(ink) };
});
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
