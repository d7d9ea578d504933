import { type PlaytestResult, runPlaytests } from "../analysis/playtest/run.ts";
import { splitLines, startOf } from "../diagnostics/diagnostic.ts";
import { harmless } from "../diagnostics/render.ts";
import { STATUS } from "./failure.ts";
import { loadSound, type Sound } from "./sound.ts";

function resultLines(
  { spans, sources, entry }: Sound,
  { playtest, failure }: PlaytestResult,
): string[] {
  if (!failure) return [`  pass  ${playtest.title}`];
  const { file, line, column } = spans.get(failure.node) ?? spans.get(playtest) ?? startOf(entry);
  const source = splitLines(sources.get(file) ?? "")[line - 1] ?? "";
  return [
    `  FAIL  ${playtest.title}`,
    `        ${file}:${line}:${column}: ${source.trim()}`,
    `        expected: ${failure.expected}`,
    `        found:    ${failure.found}`,
  ];
}

export function runTests(paths: string[]): void {
  const sound = loadSound(paths);
  if (!sound) return;
  const results = sound.flatMap((each) => {
    const own = runPlaytests(each.adventure);
    const lines =
      own.length > 0 ? own.flatMap((result) => resultLines(each, result)) : ["  no playtests"];
    console.log(`${[each.entry, ...lines].map(harmless).join("\n")}\n`);
    return own;
  });
  const failed = results.filter((result) => result.failure).length;
  console.log(`${results.length - failed} passed, ${failed} failed`);
  if (results.length === 0)
    console.error(
      'error: There is no playtest to run.\nhint: Add one, starting with a line such as: playtest "the ferry is reached"',
    );
  if (failed > 0 || results.length === 0) process.exitCode = STATUS.faults;
}
