import type { JSX } from "preact";
import { withCode } from "../../author-tools/diagnostics.tsx";
import { useJob } from "../jobs/use-job.ts";
import type { PanelProps } from "../props.ts";
import { PlaceLink, Tool } from "../status.tsx";
import { WORDS } from "../words.ts";
import type { TuneResult } from "./jobs.tsx";
import { Sections } from "./sections.tsx";

const words = WORDS.tune;

function Changes({ result, goTo }: { result: TuneResult } & Pick<PanelProps, "goTo">): JSX.Element {
  const { met, changes, brokenPlaytests } = result;
  return (
    <>
      <h3>{met ? words.changes : words.nearest}</h3>
      <ul class="panel-list panel-changes">
        {changes.map(({ text, from, to, place }) => (
          <li class="panel-row">
            <span>
              {text}: <del>{from}</del> {words.becomes} <ins>{to}</ins>
            </span>
            <PlaceLink place={place} goTo={goTo} />
          </li>
        ))}
      </ul>
      {brokenPlaytests.length > 0 && (
        <>
          <h3>{words.broken}</h3>
          <ul class="panel-list">
            {brokenPlaytests.map((title) => (
              <li>{title}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

export function TuneTool(props: PanelProps): JSX.Element {
  const { files, root, edit, goTo } = props;
  const job = useJob("tune", props);
  const { last } = job;
  const result = last?.result;
  const tuned = result?.met ? [...result.files] : [];
  const isAccepted = tuned.length > 0 && tuned.every(([path, text]) => files.get(path) === text);
  // The new texts are whole files, so accepting them would undo anything typed there since.
  const isOutdated = tuned.some(([path]) => files.get(path) !== last?.files.get(path));
  const verdict = !result?.met ? words.missed : tuned.length > 0 ? words.found : words.holds;
  return (
    <Tool
      title={words.title}
      about={words.about}
      help={`${root}manual/tuning.html`}
      job={{ ...job, isStale: job.isStale && !isOutdated }}
      action={words.run}
      run={() => void job.run(undefined)}
      goTo={goTo}
      summary={
        result &&
        (isOutdated && !isAccepted ? (
          <p class="panel-notice">{words.outdated}</p>
        ) : (
          <p class={`panel-verdict ${result.met ? "good" : "bad"}`}>
            {isAccepted ? words.accepted : verdict}
          </p>
        ))
      }
    >
      {!result && (
        <ol>
          {words.steps.map((step) => (
            <li>{withCode(step)}</li>
          ))}
        </ol>
      )}
      {result && result.changes.length > 0 && <Changes result={result} goTo={goTo} />}
      {tuned.length > 0 && (
        <button
          type="button"
          class="panel-button main"
          aria-disabled={isOutdated}
          onClick={() => isOutdated || edit(new Map(tuned))}
        >
          {words.accept}
        </button>
      )}
      {result && <Sections sections={result.sections} />}
    </Tool>
  );
}
