import { coverageOf } from "../../../../../analysis/playtest/coverage.ts";
import { testWork } from "../../../../../analysis/test/test.ts";
import { splitLines } from "../../../../../diagnostics/diagnostic.ts";
import { truncated } from "../../../../../diagnostics/wording.ts";
import { playingIn } from "../jobs/games.ts";
import { loadWork, placeAt, type JobContext } from "../jobs/project.ts";
import { WORDS } from "../words.ts";
import type { Finding } from "./proof-job.ts";

export interface PlaytestsResult {
  passed: Finding[];
  failed: Finding[];
  /** Null for a saga, and where there is no playtest. */
  coverage: { reached: number; statements: number; gaps: Finding[] } | null;
}

export async function playtestsJob(context: JobContext): Promise<PlaytestsResult> {
  const work = loadWork(context);
  const { adventure, spans, sources } = work;
  const traced = new Set<object>();
  const result: PlaytestsResult = { passed: [], failed: [], coverage: null };
  for (const { title, failure, node = {} } of await testWork(work, traced, playingIn(context)))
    result[failure ? "failed" : "passed"].push({
      text: title,
      hint: failure ? WORDS.playtests.failure(failure.expected, failure.found) : undefined,
      place: placeAt(spans.get(failure?.node ?? node) ?? spans.get(node)),
      playtest: adventure?.playtests.find((playtest) => playtest === node),
    });
  if (!adventure?.playtests.length) return result;
  const coverage = coverageOf(adventure, spans, traced);
  const lines = new Map([...sources].map(([file, text]) => [file, splitLines(text)]));
  const gaps = coverage.gaps.map((span) => ({
    text: truncated((lines.get(span.file)?.[span.line - 1] ?? "").trim()),
    place: placeAt(span),
  }));
  return { ...result, coverage: { ...coverage, gaps } };
}
