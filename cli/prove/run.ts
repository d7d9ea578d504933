import { prove } from "../../analysis/prove/prove.ts";
import { CallError, STATUS } from "../failure.ts";
import { loadSound } from "../sound.ts";
import { checkPlaytestsPath, writePlaytests } from "./playtests.ts";
import { jsonProofs, textProof, type Proved } from "./report.ts";

export interface ProveFlags {
  format: "text" | "json";
  playtests?: string;
  effort: string;
}

const MAX_EFFORT = 1000;

function effortOf(typed: string): number {
  const effort = Number(typed);
  if (Number.isInteger(effort) && effort >= 1 && effort <= MAX_EFFORT) return effort;
  throw new CallError(
    `--effort needs a whole number from 1 to ${MAX_EFFORT}, not "${typed}".`,
    "Try --effort 10",
  );
}

export function runProofs(paths: string[], { format, playtests, effort }: ProveFlags): void {
  const options = { effort: effortOf(effort) };
  const sound = loadSound(paths);
  if (!sound) return;
  const empty = sound.find(({ adventure }) => adventure.heroes.length === 0);
  if (empty)
    throw new CallError(
      `There is no hero in ${empty.entry} to play it.`,
      'Declare a hero, or add the line "use standard".',
    );
  if (playtests !== undefined) checkPlaytestsPath(playtests, sound);
  const results = sound.map((each): Proved => {
    const proved = { ...each, proof: prove(each.adventure, options) };
    if (format === "text") console.log(textProof(proved));
    if (playtests !== undefined) writePlaytests(playtests, proved);
    return proved;
  });
  if (format === "json") process.stdout.write(jsonProofs(results));
  else if (results.length === 0)
    console.log("There is only a saga here, and `tableread check` has found no fault in it.");
  if (results.some(({ proof }) => proof.verdict !== "proved")) process.exitCode = STATUS.faults;
}
