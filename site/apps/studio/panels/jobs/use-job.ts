import { useEffect, useRef, useState } from "preact/hooks";
import type { ProjectFiles } from "../props.ts";
import { WORDS } from "../words.ts";
import type { Progress } from "./project.ts";
import type { JobName, OptionsOf, Outcome, ResultOf } from "./protocol.ts";
import { Runner, type Project } from "./runner.ts";

export type Setback = Exclude<Outcome<never>, { kind: "done" }>;

interface JobState<Result> {
  /** Set while the job runs. */
  progress: Progress | null;
  /** Why the last run gave no result. */
  setback: Setback | null;
  /** The last result, with the files that it is about. A setback leaves it as it was. */
  last: { result: Result; files: ProjectFiles } | null;
  /** The files of the last run, however it ended. */
  tried: ProjectFiles | null;
}

export interface Job<Name extends JobName> extends JobState<ResultOf<Name>> {
  /** Whether the project has changed since the last result. */
  isStale: boolean;
  /** Gives null if the run gave no result. */
  run(options: OptionsOf<Name>): Promise<ResultOf<Name> | null>;
  stop(): void;
}

function sameFiles(one: ProjectFiles | null, other: ProjectFiles): boolean {
  if (one === other) return true;
  return one?.size === other.size && [...one].every(([path, file]) => other.get(path) === file);
}

/** A job of the panels. Its worker ends with each run, unless it is kept for the next. */
export function useJob<Name extends JobName>(
  name: Name,
  project: Project,
  { keepWorker = false } = {},
): Job<Name> {
  const [runner] = useState(() => new Runner());
  const [state, setState] = useState<JobState<ResultOf<Name>>>({
    progress: null,
    setback: null,
    last: null,
    tried: null,
  });
  const latest = useRef({ project, run: 0 });
  latest.current.project = project;
  useEffect(() => () => runner.stop(), [runner]);

  const update = (changes: Partial<typeof state>): void =>
    setState((before) => ({ ...before, ...changes }));
  const run = async (options: OptionsOf<Name>): Promise<ResultOf<Name> | null> => {
    const { project: now } = latest.current;
    const number = ++latest.current.run;
    update({ progress: { text: WORDS.job.starting }, tried: now.files });
    const outcome = await runner.run(name, options, now, (progress) => update({ progress }));
    if (number !== latest.current.run) return null;
    if (!keepWorker) runner.stop();
    if (outcome.kind !== "done") {
      update({ progress: null, setback: outcome });
      return null;
    }
    update({ progress: null, setback: null, last: { result: outcome.result, files: now.files } });
    return outcome.result;
  };
  const isStale = state.last !== null && !sameFiles(state.last.files, project.files);
  return { ...state, isStale, run, stop: () => runner.stop() };
}

/** A run that is out of date gets this much longer, since a new worker is slow to warm up. */
const PATIENCE_MS = 3000;

/** Runs a job whenever the typing pauses, for as long as `isShown`. */
export function useFollowing(
  job: Pick<Job<JobName>, "tried" | "progress"> & { run(options: undefined): unknown },
  files: ProjectFiles,
  isShown: boolean,
  pauseMs: number,
): void {
  const isRunning = job.progress !== null;
  useEffect(() => {
    if (!isShown || sameFiles(job.tried, files)) return;
    const wait = job.tried === null ? 0 : isRunning ? PATIENCE_MS : pauseMs;
    const timer = setTimeout(() => job.run(undefined), wait);
    return () => clearTimeout(timer);
  }, [files, isShown, isRunning]);
}
