// The real command, from its start to its last line of output.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { percent } from "../runtime/odds/percent.ts";
import type { Findings } from "../analysis/simulate/findings.ts";
import { ROOT } from "../scripts/fresh.ts";
import { evening } from "./parts/evening.ts";
import { figure, median, printTable, verdict } from "./parts/results.ts";

const GAMES = 10_000;
const RUNS = 3;
const MOST_SECONDS = 10;

function row(name: string, path: string, threads: number, hasTarget = false): string[] {
  const options = `--games ${GAMES} --heroes 4 --mode standard --threads ${threads} --format json`;
  let output = "";
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    output = execFileSync(
      process.execPath,
      [join(ROOT, "cli/bin.js"), "simulate", path, ...options.split(" ")],
      { encoding: "utf8" },
    );
    return (performance.now() - start) / 1000;
  });
  const [{ wins, combats }] = (JSON.parse(output) as { results: [Findings] }).results;
  const turns = combats.reduce((sum, combat) => sum + combat.fought * (combat.turns ?? 0), 0);
  const seconds = median(times);
  const target = hasTarget ? `${MOST_SECONDS} s: ${verdict(seconds <= MOST_SECONDS)}` : "";
  return [
    name,
    String(threads),
    percent(wins / GAMES),
    figure(turns / GAMES),
    figure(seconds),
    target,
  ];
}

const folder = mkdtempSync(join(tmpdir(), "tableread-bench-"));
try {
  const path = join(folder, "evening.adv");
  const name = "30 scenes, 15 flags, 5 combats";
  writeFileSync(path, evening());
  printTable(
    [`${figure(GAMES)} games`, "Threads", "Won", "Combat turns a game", "Seconds", "Target"],
    [
      row(name, path, 2, true),
      row(name, path, 1),
      row("Gone to Mother's", join(ROOT, "adventures/gone-to-mothers"), 2),
    ],
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
