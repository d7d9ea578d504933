import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { download } from "../../../storage/files.ts";
import type { OpenProject } from "../open-project.ts";
import { Panels } from "../panels/index.ts";
import { canUseFolders } from "../projects/folder.ts";
import { WORDS } from "../words.ts";
import { Menu } from "./controls.tsx";
import { HistoryDialog } from "./history-dialog.tsx";
import type { WorkspaceProps } from "./workspace-props.ts";
import { Notices } from "./notices.tsx";
import { ShareDialog } from "./share-dialog.tsx";
import { Sidebar } from "./sidebar.tsx";
import { WritingPane } from "./writing-pane.tsx";

function savedState({ project, folder: { folder, trouble } }: OpenProject): string {
  if (project.isShared) return "";
  if (project.failure && !project.isSaved) return WORDS.notSaved;
  return folder && !trouble ? WORDS.savedIn(folder.name) : WORDS.saved;
}

export function Workspace({ studio, open }: WorkspaceProps): JSX.Element {
  const { project, folder: sync } = open;
  const [dialog, setDialog] = useState<"history" | "share" | null>(null);
  const [hasSidebar, setSidebar] = useState(innerWidth >= 700);
  const close = (): void => setDialog(null);
  const item = (label: string, run: () => unknown): { label: string; run(): void } => ({
    label,
    run: () => studio.attempt(run),
  });
  const paneButton = (pane: OpenProject["pane"]): JSX.Element => (
    <button
      class="studio-button"
      aria-pressed={open.pane === pane}
      onClick={() => ((open.pane = pane), studio.redraw())}
    >
      {WORDS[pane]}
    </button>
  );
  // The same element is not drawn again, so moving the cursor costs the panels nothing.
  const panels = useMemo(
    () => (
      <Panels
        projectKey={project.key}
        files={project.withId}
        entry={project.entry}
        root="../"
        goTo={(place) => open.goTo(place)}
        edit={(texts) => open.edit(texts)}
        download={download}
      />
    ),
    [project.files],
  );
  return (
    <div class={`studio-workspace showing-${open.pane}`}>
      <header>
        <div class="studio-bar">
          <a href="#">
            <span aria-hidden="true">‹ </span>
            {WORDS.projects}
          </a>
          <h1>{project.title}</h1>
          <span class="studio-saved">{savedState(open)}</span>
          <div class="studio-switch">
            {paneButton("write")}
            {paneButton("panels")}
          </div>
          <Menu
            label={WORDS.projectMenu}
            items={[
              item(WORDS.downloadCopy, () => studio.downloadCopy(project.key)),
              item(WORDS.share, () => setDialog("share")),
              !project.isShared && item(WORDS.history, () => setDialog("history")),
              !project.isShared &&
                canUseFolders() &&
                (sync.folder
                  ? item(WORDS.leaveFolder, () => sync.link(null))
                  : item(WORDS.saveToFolder, () => open.saveToFolder())),
            ]}
          />
          <a href="../manual/studio.html" target="_blank">
            {WORDS.manual}
          </a>
        </div>
        <Notices studio={studio} />
      </header>
      <main>
        {hasSidebar && <Sidebar studio={studio} open={open} />}
        <WritingPane studio={studio} open={open} hasSidebar={hasSidebar} setSidebar={setSidebar} />
        <section class="studio-beside" aria-label={WORDS.panels}>
          {panels}
        </section>
        {dialog === "history" && <HistoryDialog studio={studio} open={open} close={close} />}
        {dialog === "share" && <ShareDialog files={project.withId} close={close} />}
      </main>
    </div>
  );
}
