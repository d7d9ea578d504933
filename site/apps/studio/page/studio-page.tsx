import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { endingOf } from "../projects/files.ts";
import type { Studio } from "../studio.ts";
import { WORDS } from "../words.ts";
import { ProjectList } from "./project-list.tsx";
import { Workspace } from "./workspace.tsx";

/** Files that are dropped or pasted anywhere join the open project. A zip is a new one. */
function useIncomingFiles(studio: Studio): void {
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const files = [...(data?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      const into = files.some(({ name }) => endingOf(name) === "zip") ? null : studio.open;
      studio.attempt(() => (into ? into.addFiles(files) : studio.openFiles(files)));
    };
    const options = { capture: true };
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    addEventListener(
      "drop",
      (event) => {
        const view = studio.open?.editor.view;
        const isOnText =
          event.dataTransfer?.files.length && view?.dom.contains(event.target as Node);
        if (view && isOnText)
          view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
        take(event, event.dataTransfer);
      },
      options,
    );
    addEventListener(
      "paste",
      (event) => {
        // A word processor copies a picture of the words along with them.
        const { clipboardData: data } = event;
        const isWords =
          data?.types.includes("text/html") && /\s/.test(data.getData("text/plain").trim());
        if (!isWords) take(event, data);
      },
      options,
    );
  }, [studio]);
}

export function StudioPage({ studio }: { studio: Studio }): JSX.Element {
  const { open } = studio;
  useIncomingFiles(studio);
  const title = open ? `${open.project.title} · ${WORDS.studio}` : WORDS.studio;
  useEffect(() => void (document.title = title), [title]);
  return open ? (
    <Workspace key={open.project.key} studio={studio} open={open} />
  ) : (
    <ProjectList studio={studio} />
  );
}
