import { type PlaytestFailure, runPlaytests } from "../analysis/playtest/run.ts";
import { runSagaPlaytest } from "../analysis/saga/playtest.ts";
import { splitLines, startOf } from "../diagnostics/diagnostic.ts";
import { harmless } from "../diagnostics/render.ts";
import { STATUS } from "./failure.ts";
import type { Loaded } from "./load.ts";
import { loadWorks } from "./sound.ts";

/** How a playtest, or a balance goal for one party size, came out. */
export interface Verdict {
  title: string;
  failure: PlaytestFailure | null;
  /** What to point at if the failure has no place of its own. */
  node?: object;
}

async function verdictsOf({ adventure, saga }: Loaded): Promise<Verdict[]> {
  if (saga) {
    return saga.playtests.map((node) => ({
      title: node.title,
      failure: runSagaPlaytest(saga, node),
      node,
    }));
  }
  if (!adventure) return [];
  const playtests = runPlaytests(adventure).map(({ playtest, failure }) => ({
    title: playtest.title,
    failure,
    node: playtest,
  }));
  if (adventure.goals.length === 0) return playtests;
  const { testGoals } = await import("./simulate/goals.ts");
  return [...playtests, ...(await testGoals(adventure))];
}

function resultLines(
  { spans, sources, entry }: Loaded,
  { title, failure, node = {} }: Verdict,
): string[] {
  if (!failure) return [`  pass  ${title}`];
  const { file, line, column } = spans.get(failure.node) ?? spans.get(node) ?? startOf(entry);
  const source = splitLines(sources.get(file) ?? "")[line - 1] ?? "";
  return [
    `  FAIL  ${title}`,
    `        ${file}:${line}:${column}: ${source.trim()}`,
    `        expected: ${failure.expected}`,
    `        found:    ${failure.found}`,
  ];
}

export async function runTests(paths: string[]): Promise<void> {
  const sound = loadWorks(paths);
  if (!sound) return;
  const results: Verdict[] = [];
  for (const each of sound) {
    const own = await verdictsOf(each);
    const lines =
      own.length > 0 ? own.flatMap((result) => resultLines(each, result)) : ["  no playtests"];
    console.log(`${[each.entry, ...lines].map(harmless).join("\n")}\n`);
    results.push(...own);
  }
  const failed = results.filter((result) => result.failure).length;
  console.log(`${results.length - failed} passed, ${failed} failed`);
  if (results.length === 0)
    console.error(
      'error: There is no playtest to run.\nhint: Add one, starting with a line such as: playtest "the ferry is reached"',
    );
  if (failed > 0 || results.length === 0) process.exitCode = STATUS.faults;
}
