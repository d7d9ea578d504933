import type { JSX } from "preact";
import { ownNodes } from "../../analysis/prove/own-nodes.ts";
import type { Proof } from "../../analysis/prove/proof.ts";
import { prove } from "../../analysis/prove/prove.ts";
import type { Study } from "../../analysis/simulate/study.ts";
import { LeftOut } from "./table.tsx";

const MAX_LINES = 100;
export const VERDICTS: Record<Proof["verdict"], [word: string, meaning: string]> = {
  proved: ["Proved", "Every party can win, and play can always reach an ending."],
  refuted: ["Refuted", "Play can get stuck, or some party cannot win."],
  unknown: ["Unknown", "The proof could not be finished, one way or the other."],
};

function Lines({
  study,
  lines,
}: {
  study: Study;
  lines: { text: string; node: object }[];
}): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <>
      <ul>
        {lines.slice(0, MAX_LINES).map(({ text, node }) => {
          const span = study.spans.get(node);
          return (
            <li>
              {text} {span && <span class="note">{`${span.file}:${span.line}`}</span>}
            </li>
          );
        })}
      </ul>
      <LeftOut count={lines.length - MAX_LINES} />
    </>
  );
}

export function ProofView({ study }: { study: Study }): JSX.Element {
  const { verdict, reasons, dead, pointsOfNoReturn, bug } = prove(study.script.adventure, {
    isOwn: ownNodes(study.spans),
  });
  const asLines = (found: { message: string; node: object }[]): { text: string; node: object }[] =>
    found.map(({ message, node }) => ({ text: message, node }));
  const [word, meaning] = VERDICTS[verdict];
  return (
    <>
      <p class={verdict === "proved" ? undefined : "warning"}>
        <strong>{word}.</strong> {meaning}
      </p>
      <Lines study={study} lines={asLines([...(bug ? [bug] : []), ...reasons])} />
      {pointsOfNoReturn.length > 0 && <h3>Points of no return</h3>}
      <Lines study={study} lines={asLines(pointsOfNoReturn)} />
      {dead.length > 0 && <h3>No play reaches</h3>}
      <Lines
        study={study}
        lines={dead.map(({ kind, title, node }) => ({ text: `The ${kind} “${title}”`, node }))}
      />
    </>
  );
}
