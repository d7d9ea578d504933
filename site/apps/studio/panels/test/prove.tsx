import type { JSX } from "preact";
import type { Job } from "../jobs/use-job.ts";
import type { PanelProps } from "../props.ts";
import { Tool } from "../status.tsx";
import { WORDS } from "../words.ts";
import { FindingList, FoldedFindings, type FindingProps } from "./findings.tsx";

const TONES = { proved: "good", refuted: "bad", unknown: "" };
const EFFORT_FACTOR = 10;
const MAX_EFFORT = 1000;

type Props = PanelProps & Pick<FindingProps, "watch"> & { proof: Job<"proof"> };

export function ProveTool({ proof, root, watch, goTo }: Props): JSX.Element {
  const words = WORDS.prove;
  const result = proof.last?.result;
  const links = { watch, goTo };
  return (
    <Tool
      title={words.title}
      about={words.about}
      help={`${root}manual/proof.html`}
      job={proof}
      action={words.run}
      run={() => void proof.run(undefined)}
      goTo={goTo}
      options={
        result?.verdict === "unknown" &&
        result.effort < MAX_EFFORT && (
          <button
            type="button"
            class="panel-button"
            onClick={() => void proof.run(result.effort * EFFORT_FACTOR)}
          >
            {words.harder}
          </button>
        )
      }
      summary={
        result && (
          <p class={`panel-verdict ${TONES[result.verdict]}`}>
            <strong>{result.wording[0]}.</strong> {result.wording[1]}
          </p>
        )
      }
    >
      {result && (
        <>
          <FindingList findings={result.reasons} {...links} />
          {result.pointsOfNoReturn.length > 0 && <h3>{words.noReturn}</h3>}
          <FindingList findings={result.pointsOfNoReturn} {...links} />
          {result.dead.length > 0 && <h3>{words.dead}</h3>}
          <FindingList findings={result.dead} {...links} />
          <FoldedFindings title={words.endings} findings={result.witnesses} {...links} />
        </>
      )}
    </Tool>
  );
}
