import { coverageOf } from "../analysis/playtest/coverage.ts";
import { type PlaytestFailure, runPlaytests } from "../analysis/playtest/run.ts";
import { stuckJudge } from "../analysis/prove/stuck.ts";
import { runSagaPlaytest } from "../analysis/saga/playtest.ts";
import { splitLines, startOf } from "../diagnostics/diagnostic.ts";
import { harmless } from "../diagnostics/render.ts";
import { STATUS } from "./failure.ts";
import type { Loaded } from "./load.ts";
import { checkReportFile, writeReportFile } from "./output/report-file.ts";
import { junitReport, type TestCase, type TestSuite } from "./reports/junit.ts";
import { loadWorks } from "./sound.ts";

export interface TestOptions {
  junit?: string;
  coverage?: true;
}

const EXCERPT = 60;
const JUNIT = { option: "--junit", example: "results.xml", mark: "<testsuites" };

/** How a playtest, or a balance goal for one party size, came out. */
export interface Verdict {
  title: string;
  failure: PlaytestFailure | null;
  /** What to point at if the failure has no place of its own. */
  node?: object;
}

async function verdictsOf({ adventure, saga }: Loaded, traced: Set<object>): Promise<Verdict[]> {
  if (saga) {
    return saga.playtests.map((node) => ({
      title: node.title,
      failure: runSagaPlaytest(saga, node),
      node,
    }));
  }
  if (!adventure) return [];
  const playtests = runPlaytests(adventure, {
    trace: (node) => traced.add(node),
    isStuck: stuckJudge(adventure),
  }).map(({ playtest, failure }) => ({
    title: playtest.title,
    failure,
    node: playtest,
  }));
  if (adventure.goals.length === 0) return playtests;
  const { testGoals } = await import("./simulate/goals.ts");
  return [...playtests, ...(await testGoals(adventure))];
}

function caseOf(
  { spans, sources, entry }: Loaded,
  { title, failure, node = {} }: Verdict,
): TestCase {
  const { file, line, column } =
    spans.get(failure?.node ?? node) ?? spans.get(node) ?? startOf(entry);
  if (!failure) return { title, file, line, failure };
  const source = splitLines(sources.get(file) ?? "")[line - 1] ?? "";
  return {
    title,
    file,
    line,
    failure: [
      `${file}:${line}:${column}: ${source.trim()}`,
      `expected: ${failure.expected}`,
      `found:    ${failure.found}`,
    ],
  };
}

function caseLines({ title, failure }: TestCase): string[] {
  return failure
    ? [`  FAIL  ${title}`, ...failure.map((line) => `        ${line}`)]
    : [`  pass  ${title}`];
}

function coverageLines({ adventure, spans, sources }: Loaded, traced: Set<object>): string[] {
  if (!adventure) return [];
  const { statements, reached, gaps } = coverageOf(adventure, spans, traced);
  const files = new Map([...sources].map(([file, text]) => [file, splitLines(text)]));
  const places = gaps.map(({ file, line, endLine }) => {
    const source = (files.get(file)?.[line - 1] ?? "").trim();
    return `        ${file}:${line}${endLine > line ? `-${endLine}` : ""}: ${source.length > EXCERPT ? `${source.slice(0, EXCERPT).toWellFormed()}…` : source}`;
  });
  return [
    `  The playtests reach ${reached} of ${statements} statements.${gaps.length > 0 ? " None reaches:" : ""}`,
    ...places,
  ];
}

/** What JUnit is told when no playtest could run, so that a failed run never reads as a clean one. */
function unrunSuite(paths: string[], reason: string): TestSuite {
  return {
    name: paths.join(" "),
    cases: [{ title: "the playtests run", file: paths[0] ?? ".", line: 1, failure: [reason] }],
  };
}

export async function runTests(paths: string[], { junit, coverage }: TestOptions): Promise<void> {
  if (junit !== undefined) checkReportFile(junit, JUNIT);
  const sound = loadWorks(paths);
  const suites: TestSuite[] = [];
  for (const each of sound ?? []) {
    const traced = new Set<object>();
    const cases = (await verdictsOf(each, traced)).map((verdict) => caseOf(each, verdict));
    const lines = [
      each.entry,
      ...(cases.length > 0 ? cases.flatMap(caseLines) : ["  no playtests"]),
      ...(coverage ? coverageLines(each, traced) : []),
    ];
    console.log(`${lines.map(harmless).join("\n")}\n`);
    suites.push({ name: each.entry, cases });
  }
  const cases = suites.flatMap((suite) => suite.cases);
  const failed = cases.filter(({ failure }) => failure).length;
  const unrun = sound
    ? "There is no playtest to run."
    : "The scripts have errors, which `tableread check` lists.";
  if (sound) console.log(`${cases.length - failed} passed, ${failed} failed`);
  if (sound && cases.length === 0)
    console.error(
      `error: ${unrun}\nhint: Add one, starting with a line such as: playtest "the ferry is reached"`,
    );
  if (failed > 0 || cases.length === 0) process.exitCode = STATUS.faults;
  if (junit !== undefined)
    writeReportFile(junit, junitReport(cases.length > 0 ? suites : [unrunSuite(paths, unrun)]));
}
