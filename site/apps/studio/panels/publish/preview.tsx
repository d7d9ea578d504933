import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ThemeName } from "../../../../../ir/presentation.ts";
import { FileAddresses } from "../file-addresses.ts";
import type { Job } from "../jobs/use-job.ts";
import type { PanelProps } from "../props.ts";
import { ProgressBar, SetbackNote } from "../status.tsx";
import { WORDS } from "../words.ts";
import type { Preview } from "./jobs.ts";
import { showPage, type Address } from "./site-page.ts";

export const COVER: Address = { path: "index.html", hash: "" };
export const BOOK: Address = { path: "print/book.html", hash: "" };

interface Props extends Pick<PanelProps, "edit" | "goTo"> {
  job: Job<"preview">;
  preview: Preview;
  /** The page to open at. The book is printed as soon as it is ready. */
  first: Address;
  onClose(): void;
}

/** The site in a dialog as large as the window. */
export function PreviewDialog({ job, preview, first, onClose, edit, goTo }: Props): JSX.Element {
  const words = WORDS.publish;
  const { files, theme, change } = preview;
  const dialog = useRef<HTMLDialogElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const [address, setAddress] = useState(first);
  const [wanted, setWanted] = useState(theme);
  const isPrintDue = useRef(first === BOOK);
  const isVisit = useRef(false);
  const addresses = useMemo(() => new FileAddresses(), [files]);
  // Each page gets a frame of its own, so that no script of the last one is left running.
  const frameKey = useMemo(() => ({}), [files, address]);

  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => () => addresses.revoke(), [addresses]);
  useEffect(() => {
    const element = frame.current;
    const visit = (next: Address): void => {
      isVisit.current = true;
      setAddress(next);
    };
    const show = async (): Promise<void> => {
      await addresses.add(files);
      if (!element?.isConnected) return;
      const view = await showPage(element, { files, addresses }, address, visit);
      view.addEventListener("keydown", ({ key }) => {
        if (key === "Escape" && !view.document.querySelector("dialog[open]"))
          dialog.current?.close();
      });
      if (isVisit.current) element.focus();
      isVisit.current = false;
      if (!isPrintDue.current) return;
      isPrintDue.current = false;
      await view.document.fonts.ready;
      view.print();
    };
    // A page that is replaced while it loads has no frame left to fill.
    show().catch((error: unknown) => element?.isConnected && reportError(error));
  }, [frameKey]);

  const choose = (name: ThemeName): void => {
    setWanted(name);
    void job.run(name);
  };
  const isUsed = !change || job.isStale;
  return (
    <dialog ref={dialog} class="panel-preview" aria-label={words.frame} onClose={onClose}>
      <div class="panel-row">
        {theme && (
          <label>
            {words.theme}
            <select
              value={wanted ?? theme}
              onChange={({ currentTarget }) => choose(currentTarget.value as ThemeName)}
            >
              {Object.entries(words.themes).map(([name, title]) => (
                <option value={name}>{title}</option>
              ))}
            </select>
          </label>
        )}
        {job.progress ? (
          <ProgressBar progress={job.progress} />
        ) : (
          <div class="panel-preview-theme">
            {change && (
              <button
                type="button"
                class="panel-button main"
                aria-disabled={isUsed}
                onClick={() => isUsed || edit(change)}
              >
                {words.useTheme}
              </button>
            )}{" "}
            <span role="status">{theme && isUsed && words.inUse}</span>
          </div>
        )}
        <button type="button" class="panel-button" onClick={() => setAddress({ ...COVER })}>
          {words.cover}
        </button>
        <button type="button" class="panel-button" onClick={() => dialog.current?.close()}>
          {words.close}
        </button>
      </div>
      <div role="status">
        {!job.progress && job.setback && <SetbackNote setback={job.setback} goTo={goTo} />}
      </div>
      <iframe key={frameKey} ref={frame} title={words.frame} />
    </dialog>
  );
}
