import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { canUseFolders } from "../projects/folder.ts";
import type { StoredProject } from "../safety/format.ts";
import { daysWithoutCopy } from "../safety/history.ts";
import { addressOf, type Studio } from "../studio.ts";
import { WORDS } from "../words.ts";
import { chooseFiles } from "./controls.tsx";
import { ExampleDialog, NewProjectDialog } from "./new-project.tsx";
import { Notices } from "./notices.tsx";

function Row({ studio, project }: { studio: Studio; project: StoredProject }): JSX.Element {
  const { key, title, changed, deleted } = project;
  const days = deleted ? 0 : daysWithoutCopy(project, Date.now());
  const button = (label: string, run: () => unknown): JSX.Element => (
    <button
      class="studio-button quiet"
      aria-label={WORDS.actionOn(label, title)}
      onClick={() => studio.attempt(run)}
    >
      {label}
    </button>
  );
  return (
    <li>
      <div>
        {deleted ? <strong>{title}</strong> : <a href={addressOf(key)}>{title}</a>}
        <p>
          {WORDS.changedAt(WORDS.when(changed))}
          {days > 0 && <strong> · {WORDS.noCopy(days)}</strong>}
        </p>
      </div>
      {deleted
        ? button(WORDS.bringBack, () => studio.setDeleted(project, false))
        : button(WORDS.downloadCopy, () => studio.downloadCopy(key))}
      {deleted
        ? button(WORDS.erase, () => confirm(WORDS.confirmErase(title)) && studio.erase(key))
        : button(WORDS.delete, () => studio.setDeleted(project, true))}
    </li>
  );
}

export function ProjectList({ studio }: { studio: Studio }): JSX.Element {
  const [dialog, setDialog] = useState<"new" | "example" | null>(null);
  const stored = studio.stored ?? [];
  const [kept, deleted] = [
    stored.filter((each) => !each.deleted),
    stored.filter((each) => each.deleted),
  ];
  const neverStored = studio.unsaved.filter((project) => !project.stored);
  const rows = (projects: StoredProject[]): JSX.Element[] =>
    projects.map((project) => <Row key={project.key} studio={studio} project={project} />);
  const close = (): void => setDialog(null);
  return (
    <div class="studio-list">
      <header>
        <div class="studio-bar">
          <a class="studio-name" href="../index.html">
            {WORDS.studio}
          </a>
          <a href="../manual/tutorial.html" target="_blank">
            {WORDS.tutorial}
          </a>
          <a href="../manual/studio.html" target="_blank">
            {WORDS.manual}
          </a>
        </div>
        <Notices studio={studio} />
      </header>
      <main>
        <h1>{WORDS.welcome}</h1>
        <p class="studio-lead">{WORDS.introduction}</p>
        <div class="studio-buttons">
          <button class="studio-button primary" onClick={() => setDialog("new")}>
            {WORDS.newProject}
          </button>
          <button class="studio-button" onClick={() => setDialog("example")}>
            {WORDS.fromExample}
          </button>
          <button
            class="studio-button"
            onClick={() =>
              chooseFiles("", (files) => studio.attempt(() => studio.openFiles(files)))
            }
          >
            {WORDS.openFile}
          </button>
          {canUseFolders() && (
            <button class="studio-button" onClick={() => studio.attempt(() => studio.openFolder())}>
              {WORDS.openFolder}
            </button>
          )}
        </div>
        <p class="studio-hint">{WORDS.openable}</p>
        {kept.length + neverStored.length > 0 && (
          <>
            <h2>{WORDS.yourProjects}</h2>
            <ul class="studio-projects">
              {neverStored.map(({ key, title }) => (
                <li key={key}>
                  <div>
                    <a href={addressOf(key)}>{title}</a>
                    <p>
                      <strong>{WORDS.notSaved}</strong>
                    </p>
                  </div>
                </li>
              ))}
              {rows(kept)}
            </ul>
          </>
        )}
        {deleted.length > 0 && (
          <details>
            <summary>{WORDS.deletedProjects(deleted.length)}</summary>
            <ul class="studio-projects">{rows(deleted)}</ul>
          </details>
        )}
        <p class="studio-hint offline-ready">{WORDS.offlineReady}</p>
        {dialog === "new" && <NewProjectDialog studio={studio} close={close} />}
        {dialog === "example" && <ExampleDialog studio={studio} close={close} />}
      </main>
    </div>
  );
}
