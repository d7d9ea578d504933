import type { PlaySeries, TestResult } from "../../analysis/test/result.ts";
import { testWork } from "../../analysis/test/test.ts";
import { splitLines, startOf } from "../../diagnostics/diagnostic.ts";
import { escapeControls } from "../../diagnostics/render.ts";
import { STATUS } from "../failure.ts";
import { checkReportFile, writeReportFile } from "../files/report-file.ts";
import type { Loaded } from "../load.ts";
import { loadWorks } from "../load-works.ts";
import { coverageLines } from "./coverage.ts";
import { junitReport, type TestCase, type TestSuite } from "./junit.ts";

export interface TestOptions {
  junit?: string;
  coverage?: true;
}

const JUNIT = { option: "--junit", example: "results.xml", mark: "<testsuites" };

/** Only balance goals need the simulator. */
const playSeries: PlaySeries = async (script, allSeries) =>
  (await import("../simulate/pool.ts")).playSeries(script, allSeries);

function caseOf(checked: Loaded, { title, failure, node = {} }: TestResult): TestCase {
  const { spans, sources } = checked;
  const { file, line, column } =
    spans.get(failure?.node ?? node) ?? spans.get(node) ?? startOf(checked.entry);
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

/** A failing JUnit suite for when no playtest could run, since an empty report would pass. */
function nothingRanSuite(paths: string[], reason: string): TestSuite {
  return {
    name: paths.join(" "),
    cases: [{ title: "the playtests run", file: paths[0] ?? ".", line: 1, failure: [reason] }],
  };
}

export async function runTest(paths: string[], { junit, coverage }: TestOptions): Promise<void> {
  if (junit !== undefined) checkReportFile(junit, JUNIT);
  const files = loadWorks(paths);
  const suites: TestSuite[] = [];
  for (const file of files ?? []) {
    const traced = new Set<object>();
    const cases = (await testWork(file, traced, playSeries)).map((result) => caseOf(file, result));
    const lines = [
      file.entry,
      ...(cases.length > 0 ? cases.flatMap(caseLines) : ["  no playtests"]),
      ...(coverage ? coverageLines(file, traced) : []),
    ];
    console.log(`${lines.map(escapeControls).join("\n")}\n`);
    suites.push({ name: file.entry, cases });
  }
  const cases = suites.flatMap((suite) => suite.cases);
  const failed = cases.filter(({ failure }) => failure).length;
  const reason = files
    ? "There is no playtest to run."
    : "The scripts have errors, which `tableread check` lists.";
  if (files) console.log(`${cases.length - failed} passed, ${failed} failed`);
  if (files && cases.length === 0)
    console.error(
      `error: ${reason}\nhint: Add one, starting with a line such as: playtest "the ferry is reached"`,
    );
  if (failed > 0 || cases.length === 0) process.exitCode = STATUS.faults;
  const reported = cases.length > 0 ? suites : [nothingRanSuite(paths, reason)];
  if (junit !== undefined) writeReportFile(junit, junitReport(reported));
}
