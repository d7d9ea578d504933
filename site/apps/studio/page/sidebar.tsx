import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { DocumentSymbol } from "vscode-languageserver";
import type { OpenProject } from "../open-project.ts";
import { isScript, isText } from "../projects/files.ts";
import { WORDS } from "../words.ts";
import { MAX_MATCHES, search } from "../writing/search.ts";
import { chooseFiles } from "./controls.tsx";
import { NameDialog } from "./name-dialog.tsx";
import type { WorkspaceProps } from "./workspace-props.ts";

/** The outline waits for a pause, so that it never holds up the faults. */
const OUTLINE_PAUSE_MS = 600;

function Outline({ open }: { open: OpenProject }): JSX.Element | null {
  const { editor, project } = open;
  const { file, cursorLine } = editor;
  const [known, setKnown] = useState<{ file: string; symbols: DocumentSymbol[] }>();
  useEffect(() => {
    if (!isScript(file)) return;
    const ask = (): void =>
      void editor.checker.outline(file).then((symbols) => symbols && setKnown({ file, symbols }));
    const timer = setTimeout(ask, known?.file === file ? OUTLINE_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [file, project.files.get(file), editor.checker.state === "stopped"]);
  if (known?.file !== file || known.symbols.length === 0) return null;
  const current = known.symbols.findLast(({ range }) => range.start.line <= cursorLine);
  return (
    <>
      <h2>{WORDS.outline}</h2>
      <ul>
        {known.symbols.map((symbol) => {
          const [keyword, ...title] = (symbol.detail ?? "").split(": ");
          return (
            <li>
              <button
                aria-current={symbol === current}
                onClick={() => open.goTo({ file, line: symbol.range.start.line + 1 })}
              >
                <span>{title.join(": ") || symbol.name}</span> <small>{keyword}</small>
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Matches({ open, wanted }: { open: OpenProject; wanted: string }): JSX.Element {
  const { files } = open.project;
  const matches = useMemo(() => search(files, wanted), [files, wanted]);
  return (
    <>
      <h2 aria-live="polite">{WORDS.matches(matches.length, matches.length < MAX_MATCHES)}</h2>
      <ul class="studio-matches">
        {matches.map((match) => (
          <li>
            <button onClick={() => open.goTo(match)}>
              <small>{WORDS.place(match.file, match.line)}</small> {match.excerpt[0]}
              <mark>{match.excerpt[1]}</mark>
              {match.excerpt[2]}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function FileList({ studio, open }: WorkspaceProps): JSX.Element {
  const { project, editor } = open;
  const [isNaming, setNaming] = useState(false);
  const rank = (path: string): number => (path === project.entry ? 0 : isText(path) ? 1 : 2);
  const paths = [...project.files.keys()].sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1));
  return (
    <>
      <h2>{WORDS.files}</h2>
      <ul class="studio-files">
        {paths.map((path) => (
          <li key={path}>
            <button
              aria-current={path === editor.file}
              onClick={() => (editor.show(path), isText(path) && open.focus())}
            >
              <span>{path}</span>
              {editor.checker.faults.has(path) && (
                <small class="studio-count" title={WORDS.faults}>
                  {editor.checker.faults.get(path)?.length}
                </small>
              )}
            </button>
          </li>
        ))}
      </ul>
      {!project.isShared && (
        <div class="studio-adding">
          <button onClick={() => setNaming(true)}>
            <span aria-hidden="true">+ </span>
            {WORDS.newFile}
          </button>
          <button
            onClick={() =>
              chooseFiles("image/*", (files) => studio.attempt(() => open.addFiles(files)))
            }
          >
            <span aria-hidden="true">+ </span>
            {WORDS.addPicture}
          </button>
        </div>
      )}
      {isNaming && (
        <NameDialog
          title={WORDS.newFile}
          confirm={WORDS.addFile}
          help={WORDS.newFileHelp}
          take={(name) => open.addFile(name)}
          close={() => setNaming(false)}
        />
      )}
    </>
  );
}

export function Sidebar({ studio, open }: WorkspaceProps): JSX.Element {
  const [wanted, setWanted] = useState("");
  return (
    <nav class="studio-sidebar" aria-label={WORDS.sidebar}>
      <input
        type="search"
        aria-label={WORDS.search}
        placeholder={WORDS.search}
        value={wanted}
        onInput={({ currentTarget }) => setWanted(currentTarget.value)}
      />
      {wanted.trim() ? (
        <Matches open={open} wanted={wanted} />
      ) : (
        <>
          <FileList studio={studio} open={open} />
          <Outline open={open} />
        </>
      )}
    </nav>
  );
}
