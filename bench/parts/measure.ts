// Measures one engine on one story, in a process of its own: `node --expose-gc measure.ts ENGINE SCENES`.
import { createHash } from "node:crypto";
import { GCProfiler } from "node:v8";
import { seededChance } from "../../runtime/odds/dice.ts";
import { ENGINES, type Playthrough } from "./engines.ts";
import { median } from "./results.ts";
import { storyOf } from "./story.ts";

export interface Measures {
  kilobytes: number;
  compileMs: number;
  /** The share of compiling that goes on garbage collection. */
  collecting: number;
  /** What the story holds on to once compiled, and the most that the process had taken by then. */
  keptMegabytes: number;
  peakMegabytes: number;
  playMs: number;
  scenesPlayed: number;
  /** To play as many scenes in separate copies of a short story, which tells size from length. */
  piecemealMs: number;
  /** Of the text of one playthrough, which both engines must agree on. */
  digest: string;
}

const WARM_MS = 1500;
const MEASURE_MS = 2000;
/** One small story weighs less than the heap moves by itself, so several are weighed together. */
const WEIGHED_SCENES = 2000;
const PIECE_SCENES = 100;

/** The time of each run, over at least so long. */
function timesOf(run: () => unknown, milliseconds: number): number[] {
  const times: number[] = [];
  for (const end = performance.now() + milliseconds; performance.now() < end;) {
    const start = performance.now();
    run();
    times.push(performance.now() - start);
  }
  return times;
}

const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

function heapMegabytes(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed / 1e6;
}

function megabytesEach(make: () => unknown, copies: number): number {
  const before = heapMegabytes();
  const kept = Array.from({ length: copies }, make);
  return (heapMegabytes() - before) / kept.length;
}

function measurePlay(play: Playthrough): Pick<Measures, "playMs" | "scenesPlayed" | "digest"> {
  const chance = seededChance(1);
  // Emphasis is markup to one engine and text to the other.
  const digest = createHash("sha256")
    .update(play(chance).text.replaceAll("*", "").trim())
    .digest("hex");
  timesOf(() => play(chance), WARM_MS);
  let scenes = 0;
  const times = timesOf(() => (scenes += play(chance).choices + 1), MEASURE_MS);
  return {
    playMs: sumOf(times) / times.length,
    scenesPlayed: scenes / times.length,
    digest,
  };
}

function piecemealMs(pieces: Playthrough[]): number {
  const chance = seededChance(1);
  const playAll = (): void => pieces.forEach((play) => play(chance));
  timesOf(playAll, WARM_MS);
  const times = timesOf(playAll, MEASURE_MS);
  return sumOf(times) / times.length;
}

function measureCompile(compile: () => unknown): Pick<Measures, "compileMs" | "collecting"> {
  const profiler = new GCProfiler();
  profiler.start();
  const times = timesOf(compile, MEASURE_MS);
  const pausesMs = sumOf(profiler.stop().statistics.map(({ cost }) => cost / 1000));
  return { compileMs: median(times), collecting: pausesMs / sumOf(times) };
}

const engine = await ENGINES[process.argv[2] as keyof typeof ENGINES]();
const scenes = Number(process.argv[3]);
const source = engine.write(storyOf(scenes));
const small = engine.write(storyOf(50));
timesOf(() => engine.compile(small), WARM_MS);

const piece = engine.compile(engine.write(storyOf(PIECE_SCENES)))();
const compiled = engine.compile(source);
const measures: Measures = {
  kilobytes: [source.main, ...Object.values(source.parts)].join("").length / 1e3,
  peakMegabytes: process.resourceUsage().maxRSS / 1e3,
  keptMegabytes: megabytesEach(() => engine.compile(source), Math.ceil(WEIGHED_SCENES / scenes)),
  ...measurePlay(engine.load(compiled())),
  ...measureCompile(() => engine.compile(source)),
  piecemealMs: piecemealMs(Array.from({ length: scenes / PIECE_SCENES }, () => engine.load(piece))),
};
console.log(JSON.stringify(measures));
