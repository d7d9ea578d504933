import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../../analysis/check.ts";
import { below, seededChance } from "../../runtime/odds/dice.ts";
import { ROOT } from "../../scripts/fresh.ts";

const stored = (file: string) => readFileSync(join(ROOT, file), "utf8");

test.each([
  ["tests/examples/set-piece.adv", "tests/examples/set-piece.adv"],
  ["adventures/stolen-tide/saga.adv", "adventures/stolen-tide/playtests.adv"],
])("after any edits, %s is checked as if it were read afresh", (entry, file) => {
  const chance = seededChance(3);
  const original = stored(file).split("\n");
  const trees = new Map();
  let lines = original;
  for (let step = 0; step < 80; step++) {
    const at = below(chance, lines.length);
    const line = lines[at] ?? "";
    const edits = [
      [],
      [line, line],
      ["", line],
      [line.slice(2)],
      [`  ${line}`],
      [line.slice(0, -3)],
      [`${line} "`],
    ];
    lines =
      step % 4 === 3
        ? original
        : lines.toSpliced(at, 1, ...(edits[below(chance, edits.length)] ?? []));
    const read = (path: string) => (path === file ? lines.join("\n") : stored(path));
    const [kept, fresh] = [{ read, trees }, { read }].map((host) => {
      const { adventure, saga, diagnostics, symbols, spans } = check(entry, host);
      return JSON.stringify([adventure, saga, diagnostics, symbols, [...spans.values()]]);
    });
    expect(kept, `step ${step}`).toBe(fresh);
  }
  expect(trees.has(file)).toBe(true);
});
