import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withCode } from "../author-tools/diagnostics.tsx";
import type { OpenProject } from "../open-project.ts";
import { loadPart } from "../parts.ts";
import { hasHeader, textOf } from "../projects/files.ts";
import { WORDS } from "../words.ts";
import { fieldsToFill } from "../writing/fields.ts";
import { entryFor } from "../writing/manual-entry.ts";
import { useLoaded } from "./controls.tsx";

const MAX_FAULTS_SHOWN = 100;

function Faults({ open }: { open: OpenProject }): JSX.Element {
  const { editor, project } = open;
  const faults = [...editor.checker.faults]
    .flatMap(([file, all]) => all.map((fault) => ({ file, fault })))
    .sort((a, b) => (a.fault.severity ?? 1) - (b.fault.severity ?? 1));
  return (
    <ul class="studio-faults" aria-label={WORDS.faults}>
      {faults.slice(0, MAX_FAULTS_SHOWN).map(({ file, fault }) => {
        const { line, character } = fault.range.start;
        const fixes = file === editor.file && !project.isShared ? editor.fixesFor(fault) : [];
        return (
          <li class={fault.severity === 1 ? "error" : ""}>
            <button
              class="studio-place"
              onClick={() => open.goTo({ file, line: line + 1, column: character + 1 })}
            >
              {WORDS.place(file, line + 1)}
            </button>
            <p>{withCode(String(fault.message))}</p>
            {fixes.map((fix) => (
              <button class="studio-button" onClick={() => editor.applyFix(fix)}>
                {withCode(fix.title)}
              </button>
            ))}
          </li>
        );
      })}
    </ul>
  );
}

function Help({ open: { editor, project } }: { open: OpenProject }): JSX.Element | null {
  const entries = useLoaded(() => loadPart("manualEntries"), []);
  if (entries instanceof Error) return <p class="studio-help">{entries.message}</p>;
  const lines = textOf(project.files, editor.file).split("\n");
  const isSaga =
    hasHeader("saga", project.files, project.entry) &&
    !hasHeader("adventure", project.files, editor.file);
  const entry = entries && entryFor(entries, lines, editor.cursorLine, isSaga);
  if (!entry) return null;
  const page = new URL(`../manual/${entry.page}`, location.href);
  // This is the manual's own HTML, and holds nothing that an author wrote.
  const html = entry.html
    .replace(/<h\d id="[^"]*">(.*?)<\/h\d>/g, "<h2>$1</h2>")
    .replace(
      /<a href="([^"]*)"/g,
      (_, href: string) => `<a target="_blank" href="${new URL(href, page).href}"`,
    );
  return (
    <div key={entry} class="studio-help" tabIndex={0} role="group" aria-label={WORDS.manual}>
      <div dangerouslySetInnerHTML={{ __html: html }} />
      <a href={`${page.href}#${entry.id}`} target="_blank">
        {WORDS.moreInManual}
      </a>
    </div>
  );
}

/** Under the text: the faults, and the manual's entry for the line at hand. */
export function Drawer({ open }: { open: OpenProject }): JSX.Element {
  const { checker, view } = open.editor;
  const [shown, setShown] = useState<"faults" | "help" | null>("faults");
  const all = [...checker.faults.values()].flat();
  const errors = all.filter(({ severity }) => severity === 1).length;
  const summary =
    checker.state === "stopped"
      ? WORDS.stopped
      : checker.hasAnswered
        ? WORDS.summary(errors, all.length - errors)
        : WORDS.checking;
  const isFilling = (view.state.field(fieldsToFill, false)?.length ?? 0) > 1;
  return (
    <div class="studio-drawer">
      {shown === "faults" && all.length > 0 && <Faults open={open} />}
      {shown === "help" && <Help open={open} />}
      <div class="studio-tools">
        <button
          class={`studio-button quiet studio-summary ${errors > 0 ? "error" : ""}`}
          aria-expanded={shown === "faults" && all.length > 0}
          onClick={() => setShown(shown === "faults" && all.length > 0 ? null : "faults")}
        >
          <span aria-live="polite">{summary}</span>
        </button>
        {checker.state === "checking" && (
          <button class="studio-button studio-late" onClick={() => checker.stop()}>
            {WORDS.stop}
          </button>
        )}
        {checker.state === "stopped" && (
          <button class="studio-button" onClick={() => checker.start()}>
            {WORDS.checkAgain}
          </button>
        )}
        <span class="studio-file">{isFilling && WORDS.nextField}</span>
        <button
          class="studio-button quiet"
          aria-expanded={shown === "help"}
          onClick={() => setShown(shown === "help" ? "faults" : "help")}
        >
          {WORDS.help}
        </button>
      </div>
    </div>
  );
}
