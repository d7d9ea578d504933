// How a job is going, and the parts that every tab uses to say so.
import type { ComponentChildren, JSX } from "preact";
import { withCode } from "../author-tools/diagnostics.tsx";
import type { Progress } from "./jobs/project.ts";
import type { Setback } from "./jobs/use-job.ts";
import type { PanelProps, Place } from "./props.ts";
import { WORDS } from "./words.ts";

type GoTo = Pick<PanelProps, "goTo">;

export function PlaceLink({ place, goTo }: GoTo & { place?: Place | null }): JSX.Element | null {
  return place ? (
    <button type="button" class="panel-link" onClick={() => goTo(place)}>
      {WORDS.place(place)}
    </button>
  ) : null;
}

const SETBACKS = {
  stopped: WORDS.job.stopped,
  died: WORDS.job.died,
  "not-fetched": WORDS.job.notFetched,
};

interface SetbackProps extends GoTo {
  setback: Setback;
  /** Follows the message of a refusal. */
  note?: string | false;
  /** For a job that has no button of its own. */
  retry?(): void;
}

export function SetbackNote({ setback, note, retry, goTo }: SetbackProps): JSX.Element {
  if (setback.kind === "refused") {
    const { message, hint, place } = setback.refusal;
    return (
      <p class="panel-notice">
        <strong>{message}</strong> {withCode(hint)} <PlaceLink place={place} goTo={goTo} /> {note}
      </p>
    );
  }
  return (
    <p class={setback.kind === "stopped" ? "panel-notice" : "panel-notice bad"}>
      {setback.kind === "failed" ? WORDS.job.failed(setback.error) : SETBACKS[setback.kind]}{" "}
      {retry && (
        <button type="button" class="panel-link" onClick={retry}>
          {WORDS.job.again}
        </button>
      )}
    </p>
  );
}

export function ProgressBar({ progress }: { progress: Progress }): JSX.Element {
  const { text, share } = progress;
  return (
    <label class="panel-progress">
      {share === undefined ? <progress key="unknown" /> : <progress value={share} />}
      <span>{text}</span>
    </label>
  );
}

interface ToolProps extends GoTo {
  title: string;
  about: string;
  /** The address of its page of the manual. */
  help?: string;
  job: { progress: Progress | null; setback: Setback | null; isStale?: boolean; stop(): void };
  /** The button's text, and what it does. While the job runs, the same button stops it. */
  action: string;
  run(): void;
  options?: ComponentChildren;
  /** The last result in a sentence, which a screen reader says when it comes. */
  summary?: ComponentChildren;
  children?: ComponentChildren;
}

/** A job with its button, its progress and its last result. */
export function Tool(props: ToolProps): JSX.Element {
  const { title, about, help, job, action, run, options, summary, goTo, children } = props;
  const { progress, setback, isStale, stop } = job;
  return (
    <section class="panel-tool" aria-label={title}>
      <h2>{title}</h2>
      <p class="panel-about">
        {about}{" "}
        {help && (
          <a href={help} target="_blank">
            {WORDS.help}
          </a>
        )}
      </p>
      <div class="panel-row">
        <button
          type="button"
          class={progress ? "panel-button" : "panel-button main"}
          onClick={progress ? stop : run}
        >
          {progress ? WORDS.job.stop : action}
        </button>
        {progress ? <ProgressBar progress={progress} /> : options}
      </div>
      <div role="status">
        {!progress && setback && <SetbackNote setback={setback} goTo={goTo} />}
        {!progress && isStale && <p class="panel-notice">{WORDS.job.stale}</p>}
        {!progress && summary}
      </div>
      {children}
    </section>
  );
}
