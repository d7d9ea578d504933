import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withCode } from "../../author-tools/diagnostics.tsx";
import type { Replay } from "../play/replay-bar.tsx";
import type { PanelProps } from "../props.ts";
import { PlaceLink } from "../status.tsx";
import { WORDS } from "../words.ts";
import type { Finding } from "./proof-job.ts";

export interface FindingProps extends Pick<PanelProps, "goTo"> {
  findings: readonly Finding[];
  watch(replay: Replay): void;
}

export function FindingList({ findings, watch, goTo }: FindingProps): JSX.Element | null {
  if (findings.length === 0) return null;
  return (
    <ul class="panel-list">
      {findings.map(({ text, hint, place, cause, playtest }) => (
        <li>
          <p>{withCode(text)}</p>
          {hint && <p class="panel-about">{withCode(hint)}</p>}
          {cause && (
            <p class="panel-about">
              {WORDS.prove.cause} <PlaceLink place={cause} goTo={goTo} />
            </p>
          )}
          <div class="panel-row">
            {playtest && (
              <button
                type="button"
                class="panel-link"
                onClick={() => watch({ playtest, text, place: cause ?? place })}
              >
                {WORDS.play.watch}
              </button>
            )}
            <PlaceLink place={place} goTo={goTo} />
          </div>
        </li>
      ))}
    </ul>
  );
}

/** A list that may be long, and is drawn only while it is open. */
export function FoldedFindings({
  title,
  ...list
}: FindingProps & { title: string }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  return list.findings.length === 0 ? null : (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <FindingList {...list} />}
    </details>
  );
}
