// The time that it takes to report a fault in a long adventure, in the editor and with `check`.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { startEditor } from "../tests/support/lsp.ts";
import { runNode, TABLEREAD, temporaryFolder } from "./parts/command.ts";
import { longAdventure } from "./parts/long-adventure.ts";
import { printTable, timesRow } from "./parts/results.ts";

const LINES = 5000;
const EDITS = 60;
const RUNS = 9;
/** A quick typist's pause between two keys. */
const PAUSE_MS = 100;

/** The sample adventure, with its scenes repeated under new names until it is long enough. */
function repeatedAdventure(): string {
  const whole = longAdventure().replace(/^act .*\n\n/gm, "");
  const [first, last] = [whole.indexOf("scene "), whole.lastIndexOf("  end victory")];
  const scenes = whole.slice(first, last);
  const copies = Array.from({ length: Math.ceil(LINES / scenes.split("\n").length) }, (_, copy) =>
    scenes.replace(/^scene \w+/gm, `$&-${copy}`),
  );
  return whole.slice(0, first) + copies.join("\n") + whole.slice(last);
}

const text = repeatedAdventure();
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

const folder = temporaryFolder();
writeFileSync(join(folder, "long.adv"), text);
const checks = Array.from(
  { length: RUNS },
  () => runNode([TABLEREAD, "check", "long.adv"], folder).ms,
);
printTable(
  [`${lines.length.toLocaleString("en")} lines, ms`, "Median", "Nine in ten", "Target", "Verdict"],
  [
    timesRow("From an edit to its diagnostics", await timeEdits(folder), 100),
    timesRow("`check`, as a whole process", checks, 700),
  ],
);
