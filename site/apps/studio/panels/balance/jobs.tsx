import { renderToString } from "preact-render-to-string";
import { DEFAULT_SEED } from "../../../../../analysis/simulate/batch.ts";
import { MODES } from "../../../../../analysis/simulate/figures.ts";
import { findingsOf } from "../../../../../analysis/simulate/findings.ts";
import { sizesFrom } from "../../../../../analysis/simulate/goals.ts";
import { policyNamed } from "../../../../../analysis/simulate/policies/index.ts";
import { DEFAULT_POLICY, seriesOf } from "../../../../../analysis/simulate/series.ts";
import { methodText, type FigureTable } from "../../../../../analysis/simulate/tables.ts";
import { stepsTable } from "../../../../../analysis/tune/steps.ts";
import { changedText, goalsTables, progressText } from "../../../../../analysis/tune/text.ts";
import { tune } from "../../../../../analysis/tune/tune.ts";
import { TuneError, type Tuning } from "../../../../../analysis/tune/tuning.ts";
import { loadScript } from "../../../../../runtime/game/script.ts";
import { percent } from "../../../../../runtime/odds/percent.ts";
import { capitalised } from "../../../../phrasing/phrasing.ts";
import { sectionsOf } from "../../../../report/sections.tsx";
import { TableView } from "../../../../report/table.tsx";
import { playingIn } from "../jobs/games.ts";
import { loadAdventure, loadPlayable, Refused, type JobContext } from "../jobs/project.ts";
import type { Place } from "../props.ts";
import { WORDS } from "../words.ts";

/** A part of the author's report, drawn in the worker. Preact has escaped the author's text in it. */
export interface Section {
  title: string;
  html: string;
}

export interface Simulation {
  /** In Standard mode, over all sizes of party. */
  winRate: number;
  method: string;
  /** The share of the games that did not finish, if there are any. */
  unfinished: string | null;
  sections: Section[];
}

export async function simulateJob(context: JobContext, games: number): Promise<Simulation> {
  const { adventure, spans } = loadPlayable(context);
  const script = loadScript(adventure);
  const policy = policyNamed(DEFAULT_POLICY) ?? DEFAULT_POLICY;
  const series = seriesOf(sizesFrom(adventure.party), MODES, { policy, seed: DEFAULT_SEED, games });
  const study = { script, spans, played: await playingIn(context)(script, series) };
  const findings = findingsOf(script, study.played);
  const standard = findingsOf(
    script,
    study.played.filter(({ series }) => series.mode === "standard"),
  );
  return {
    winRate: standard.wins / standard.games,
    method: capitalised(methodText(study)),
    unfinished: findings.unfinished > 0 ? percent(findings.unfinished / findings.games) : null,
    sections: sectionsOf(study, findings, [])
      // The proof has a button of its own.
      .filter(({ id }) => id !== "proof")
      .map(({ title, body }) => ({ title, html: renderToString(body) })),
  };
}

export interface TuneResult extends Pick<Tuning, "met" | "brokenPlaytests" | "files"> {
  changes: { text: string; from: number; to: number; place: Place }[];
  sections: Section[];
}

function tableSection(table: FigureTable, subject: string): Section {
  const view = <TableView table={table} subject={subject} maxRows={table.rows.length} />;
  return { title: table.title, html: renderToString(view) };
}

export async function tuneJob(context: JobContext): Promise<TuneResult> {
  const { entry, host, report } = context;
  const { adventure } = loadAdventure(context);
  const tuning = await tune(entry, host, {
    onProgress: (phase, games) => report({ text: progressText(phase, games) }),
  }).catch((error: unknown) => {
    if (!(error instanceof TuneError)) throw error;
    throw new Refused({ message: error.message, hint: error.hint });
  });
  const { met, brokenPlaytests, files } = tuning;
  const words = WORDS.tune;
  return {
    met,
    brokenPlaytests,
    files,
    changes: tuning.changes.map((change) => {
      const { file, line, from, to } = change;
      return { text: changedText(change, adventure.party), from, to, place: { file, line } };
    }),
    sections: [
      ...goalsTables(tuning).map((table) =>
        tableSection(
          { ...table, note: words.note, columns: table.columns.with(-1, words.result) },
          words.goal,
        ),
      ),
      tableSection(stepsTable(tuning.steps), words.number),
    ],
  };
}
