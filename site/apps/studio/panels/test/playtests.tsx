import type { JSX } from "preact";
import { useJob } from "../jobs/use-job.ts";
import type { PanelProps } from "../props.ts";
import { Tool } from "../status.tsx";
import { WORDS } from "../words.ts";
import { FindingList, FoldedFindings, type FindingProps } from "./findings.tsx";
import type { PlaytestsResult } from "./playtests-job.ts";

const words = WORDS.playtests;

function Summary({ passed, failed }: PlaytestsResult): JSX.Element {
  if (passed.length + failed.length === 0) return <p class="panel-verdict">{words.none}</p>;
  return (
    <p class={`panel-verdict ${failed.length > 0 ? "bad" : "good"}`}>
      <strong>{words.summary(passed.length, failed.length)}</strong>
    </p>
  );
}

export function PlaytestsTool(props: PanelProps & Pick<FindingProps, "watch">): JSX.Element {
  const { root, watch, goTo } = props;
  const job = useJob("playtests", props);
  const result = job.last?.result;
  const links = { watch, goTo };
  return (
    <Tool
      title={words.title}
      about={words.about}
      help={`${root}manual/language/playtests.html`}
      job={job}
      action={words.run}
      run={() => void job.run(undefined)}
      goTo={goTo}
      summary={result && <Summary {...result} />}
    >
      {result && <FindingList findings={result.failed} {...links} />}
      {result && <FoldedFindings title={words.passed} findings={result.passed} {...links} />}
      {result?.coverage && (
        <FoldedFindings
          title={words.coverage(result.coverage.reached, result.coverage.statements)}
          findings={result.coverage.gaps}
          {...links}
        />
      )}
    </Tool>
  );
}
