import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Content } from "../../../publish/files.ts";
import type { Files } from "../projects/files.ts";
import { difference } from "../safety/merge.ts";
import { WORDS } from "../words.ts";
import { Dialog, useLoaded } from "./controls.tsx";
import type { WorkspaceProps } from "./workspace-props.ts";

/** The lines of an earlier text around the part that differs from today's. */
function Excerpt({ then, now }: { then: string; now: string }): JSX.Element {
  const { from, to } = difference(then, now);
  const before = then.slice(0, from).split("\n").slice(-3).join("\n");
  const after = then.slice(to).split("\n").slice(0, 3).join("\n");
  return (
    <pre>
      {before}
      <mark>{then.slice(from, to)}</mark>
      {after}
    </pre>
  );
}

const isSame = (a?: Content, b?: Content): boolean =>
  a instanceof Uint8Array && b instanceof Uint8Array
    ? a.length === b.length && a.every((byte, at) => byte === b[at])
    : a === b;

function Differences({ then, now }: { then: Files; now: Files }): JSX.Element {
  const paths = [...new Set([...then.keys(), ...now.keys()])].filter(
    (path) => !isSame(then.get(path), now.get(path)),
  );
  return (
    <div class="studio-differences" tabIndex={0} role="group" aria-label={WORDS.version}>
      {paths.length === 0 && <p>{WORDS.sameAsNow}</p>}
      {paths.map((path) => {
        const [was, is] = [then.get(path), now.get(path)];
        return (
          <div key={path}>
            <h3>{path}</h3>
            {typeof was === "string" ? (
              <Excerpt then={was} now={typeof is === "string" ? is : ""} />
            ) : (
              <p>{was ? WORDS.otherContent : WORDS.onlyNow}</p>
            )}
          </div>
        );
      })}
    </div>
  );
}

export function HistoryDialog({
  studio,
  open,
  close,
}: WorkspaceProps & { close(): void }): JSX.Element {
  const { project } = open;
  const [versions] = useState(() => project.stored?.versions.toReversed() ?? []);
  const [chosen, choose] = useState(0);
  const version = versions[chosen];
  const files = useLoaded(() => studio.store.read(project.key, version?.files ?? []), [version]);
  return (
    <Dialog title={WORDS.history} close={close}>
      <p class="studio-hint">{WORDS.historyHelp}</p>
      {version ? (
        <>
          <label class="studio-field">
            {WORDS.version}
            <select
              value={chosen}
              onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
            >
              {versions.map(({ at, reason }, index) => (
                <option key={index} value={index}>
                  {WORDS.when(at)} · {WORDS.reasons[reason]}
                </option>
              ))}
            </select>
          </label>
          {files instanceof Error ? (
            <p role="alert">{files.message}</p>
          ) : (
            files && <Differences then={files} now={project.files} />
          )}
          <button
            class="studio-button primary"
            onClick={() => (close(), studio.attempt(() => open.restore(version)))}
          >
            {WORDS.restore}
          </button>
        </>
      ) : (
        <p>{WORDS.noVersions}</p>
      )}
    </Dialog>
  );
}
