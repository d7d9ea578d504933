import { workerData } from "node:worker_threads";
import { playBatch, type Batch } from "../../analysis/simulate/batch.ts";
import type { Tally } from "../../analysis/simulate/tally.ts";
import type { Adventure } from "../../ir/adventure.ts";
import { loadScript } from "../../runtime/game/script.ts";

// Tinypool puts its own data first.
const script = loadScript((workerData as [unknown, Adventure])[1]);

export default function play(batch: Batch): Tally {
  return playBatch(script, batch);
}
