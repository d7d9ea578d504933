// How soon an author hears of a fault in a long adventure: in the editor, and from `check`.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ROOT } from "../scripts/fresh.ts";
import { startEditor } from "../tests/support/lsp.ts";
import { evening } from "./parts/evening.ts";
import { figure, median, printTable, verdict } from "./parts/results.ts";

const LINES = 5000;
const EDITS = 60;
const RUNS = 9;
/** A quick typist's pause between two keys. */
const PAUSE_MS = 100;

/** An evening's adventure, with its scenes told again under new names until it is long enough. */
function longAdventure(): string {
  const whole = evening().replace(/^act .*\n\n/gm, "");
  const [first, last] = [whole.indexOf("scene "), whole.lastIndexOf("  end victory")];
  const scenes = whole.slice(first, last);
  const copies = Array.from({ length: Math.ceil(LINES / scenes.split("\n").length) }, (_, copy) =>
    scenes.replace(/^scene \w+/gm, `$&-${copy}`),
  );
  return whole.slice(0, first) + copies.join("\n") + whole.slice(last);
}

const text = longAdventure();
const lines = text.split("\n");

/** From sending each keystroke to receiving its diagnostics. Every other one breaks a line. */
async function timeEdits(folder: string): Promise<number[]> {
  const editor = await startEditor(folder);
  await editor.open("long.adv", text);
  const targets = lines.flatMap((line, index) => (/^ +challenge /.test(line) ? index : []));
  const times: number[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    const line = targets[((edit >> 1) * 37) % targets.length] ?? 0;
    const start = { line, character: lines[line]?.search(/\S/) ?? 0 };
    const breaks = edit % 2 === 0;
    const end = { line, character: start.character + (breaks ? 0 : 1) };
    await setTimeout(PAUSE_MS);
    const sent = performance.now();
    const found = await editor.change("long.adv", {
      range: { start, end },
      text: breaks ? "q" : "",
    });
    times.push(performance.now() - sent);
    if (found.some(({ severity }) => severity === 1) !== breaks)
      throw new Error(`The diagnostics do not follow the edit of line ${line + 1}.`);
  }
  await editor.stop();
  return times;
}

function timeCheck(cwd: string): number {
  const start = performance.now();
  execFileSync(process.execPath, [join(ROOT, "cli/bin.js"), "check", "long.adv"], { cwd });
  return performance.now() - start;
}

/** The target is held against the time that nine in ten stay within. */
function row(name: string, times: number[], target: number): string[] {
  const most = times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.9) - 1] ?? NaN;
  return [name, figure(median(times)), figure(most), figure(target), verdict(most < target)];
}

const folder = mkdtempSync(join(tmpdir(), "tableread-bench-"));
try {
  writeFileSync(join(folder, "long.adv"), text);
  const checks = Array.from({ length: RUNS }, () => timeCheck(folder));
  printTable(
    [
      `${lines.length.toLocaleString("en")} lines, ms`,
      "Median",
      "Nine in ten",
      "Target",
      "Verdict",
    ],
    [
      row("From an edit to its diagnostics", await timeEdits(folder), 100),
      row("`check`, as a whole process", checks, 700),
    ],
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
