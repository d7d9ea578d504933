// What the panels and their workers say to each other.
import type { JOBS } from "./jobs.ts";
import type { Progress, Refusal } from "./project.ts";

export type JobName = keyof typeof JOBS;
export type OptionsOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type ResultOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface Request<Name extends JobName = JobName> {
  job: Name;
  options: OptionsOf<Name>;
  entry: string;
  /** Pictures are blobs, which reach a worker without being copied. */
  files: Map<string, string | Blob>;
  /** The archive of built files, for the jobs that make pages. */
  built: Blob | null;
}

export type Outcome<Result> =
  | { kind: "done"; result: Result }
  | { kind: "refused"; refusal: Refusal }
  | { kind: "failed"; error: string }
  | { kind: "not-fetched" | "stopped" | "died" };

export type Message =
  | Outcome<unknown>
  | { kind: "progress"; progress: Progress }
  /** The worker holds this Web Lock for as long as it lives. */
  | { kind: "alive"; lock: string };
