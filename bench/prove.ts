// One call of `prove` on each of some adventures, each in a process of its own.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scripts/root.ts";
import { runNode, temporaryFolder } from "./parts/command.ts";
import { longAdventure } from "./parts/long-adventure.ts";
import { openWorld } from "./parts/open-world.ts";
import type { ProveResult } from "./parts/proving.ts";
import { figure, printTable, printTargets, verdict } from "./parts/results.ts";
import { towns } from "./parts/towns.ts";

const CASES = join(ROOT, "tests/prove/cases");
const TANGLES = join(ROOT, "tests/prove/tangles");
const MOST_MEGABYTES = 500;
const folder = temporaryFolder();

/** One scene after another, each with a flag of its own that a later scene tests. */
function linear(scenes: number): string {
  const scene = (_: unknown, index: number): string => `
scene s${index}
  choice "Which way?"
    option "Left"
      set f${index}
    option "Right" if f${Math.max(0, index - 5)}
      challenge running [3]
        failure
          the hero loses 1 stamina`;
  return `adventure "A Long Road"\nuse standard\n${Array.from({ length: scenes }, scene).join("")}\n  end victory "Home"\n`;
}

/** Levers that flip each other's lamps, and a door that needs them in pairs from far apart. */
function tangle(lamps: number): string {
  const all = Array.from({ length: lamps }, (_, index) => index);
  const flip = (index: number): string =>
    `\n      if f${index}\n        clear f${index}\n      else\n        set f${index}`;
  const levers = all.map(
    (index) =>
      `\n    option "Lever ${index}"${[index, (index * 7 + 3) % lamps, (index * 11 + 5) % lamps].map(flip).join("")}`,
  );
  const pairs = all.slice(lamps / 2).map((index) => `(f${index} or not f${index - lamps / 2})`);
  return `adventure "Lamps"\nuse standard\nscene hall\n  choice "Which?"${levers.join("")}\n    option "Door" if f0 and ${pairs.join(" and ")}\n      end victory\n  go to hall\n`;
}

/** A fight that takes the most precise model, and that no search of real games can finish. */
const SWARM = `adventure "Swarm"
use standard
opponent rat
  attack 2 vs reflexes
  defense 3, stamina 3
opponent toad
  attack 2 vs reflexes
  defense 3, stamina 4
scene cellar
  combat swarm
    fight 20 rat
    at end of turn
      fight [number of toad / 2] rat
      fight [heroes] toad
      each rat gains 1 stamina
  end victory
`;

let written = 0;
function fileOf(text: string): string {
  const path = join(folder, `${written++}.adv`);
  writeFileSync(path, text);
  return path;
}

const rows: string[][] = [];
function measure(name: string, path: string, target?: number): ProveResult {
  const result = JSON.parse(
    runNode([join(import.meta.dirname, "parts/proving.ts"), path]).stdout,
  ) as ProveResult;
  const { seconds, megabytes } = result;
  rows.push([
    name,
    result.verdict,
    result.witnesses,
    figure(seconds),
    figure(megabytes),
    target ? `${target} s: ${verdict(seconds <= target)}` : "",
  ]);
  return result;
}

for (const name of readdirSync(CASES)) measure(`\`${name}\``, join(CASES, name), 2);
for (const name of readdirSync(TANGLES)) measure(`\`${name}\``, join(TANGLES, name), 30);
measure("30 scenes, 15 flags, 5 combats", fileOf(longAdventure()), 10);
measure("Gone to Mother's", join(ROOT, "adventures/gone-to-mothers"), 5);
for (const scenes of [300, 3000])
  measure(`${figure(scenes)} scenes in a row`, fileOf(linear(scenes)));
measure("An open world: 683 scenes, 91 flags", fileOf(openWorld(683, 91, 53)));
const pairs = [false, true].map((trap) =>
  [3, 30].map((count) =>
    measure(
      `${count} towns${trap ? " with a trap" : ""}`,
      fileOf(towns(count, trap)),
      count === 30 ? 10 : undefined,
    ),
  ),
) as [ProveResult, ProveResult][];
measure("Worst case: 60 lamps that all bear on each other", fileOf(tangle(60)), 60);
measure("Worst case: two swarms that grow and heal", fileOf(SWARM), 60);

printTable(["Adventure", "Verdict", "Witnesses", "Seconds", "Peak MB", "Target"], rows);
printTargets([
  {
    name: "Ten times the towns, at most 30× the time",
    ratios: pairs.map(([few, many]) => many.seconds / few.seconds),
    holds: (ratio) => ratio <= 30,
  },
  {
    name: `30 towns, as a share of ${MOST_MEGABYTES} MB`,
    ratios: pairs.map(([, many]) => many.megabytes / MOST_MEGABYTES),
    holds: (ratio) => ratio <= 1,
  },
]);
