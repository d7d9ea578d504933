import { indentLess, indentMore, redo, undo } from "@codemirror/commands";
import { formatDocument, jumpToDefinition, renameSymbol } from "@codemirror/lsp-client";
import { openSearchPanel } from "@codemirror/search";
import type { Command } from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { OpenProject } from "../open-project.ts";
import { endingOf, isPicture, PICTURE_TYPES } from "../projects/files.ts";
import { WORDS } from "../words.ts";
import { INSERTABLE } from "../writing/insertions.ts";
import { chooseFiles, Menu, type MenuItem } from "./controls.tsx";
import { Drawer } from "./drawer.tsx";
import { JumpDialog } from "./jump-dialog.tsx";
import { NameDialog } from "./name-dialog.tsx";
import type { WorkspaceProps } from "./workspace-props.ts";

/** A drawing is shown from a `data:` address, where a script in it can never reach the studio. */
function addressOf(bytes: Uint8Array, type = ""): string {
  if (!type.includes("svg")) return URL.createObjectURL(new Blob([bytes as BlobPart], { type }));
  return `data:${type},${encodeURIComponent(new TextDecoder().decode(bytes))}`;
}

function Picture({ open, bytes }: { open: OpenProject; bytes: Uint8Array }): JSX.Element {
  const { file } = open.editor;
  const address = useMemo(() => addressOf(bytes, PICTURE_TYPES[endingOf(file)]), [bytes]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return (
    <>
      <img src={address} alt={file} />
      {!open.project.isShared && (
        <button class="studio-button" onClick={() => open.insertPicture(file)}>
          {WORDS.usePicture}
        </button>
      )}
    </>
  );
}

interface Props extends WorkspaceProps {
  hasSidebar: boolean;
  setSidebar(shown: boolean): void;
}

export function WritingPane({ studio, open, hasSidebar, setSidebar }: Props): JSX.Element {
  const { project, editor } = open;
  const { file, view } = editor;
  const content = project.files.get(file);
  const [isRenaming, setRenaming] = useState(false);
  const [isJumping, setJumping] = useState(false);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.append(view.dom);
    // The faults, or a tablet's keyboard, must not cover the line that is being typed.
    const observer = new ResizeObserver(
      () => view.hasFocus && view.dispatch({ scrollIntoView: true }),
    );
    observer.observe(view.dom);
    return () => observer.disconnect();
  }, [view]);
  const command = (label: string, run: Command, keys?: string): MenuItem | false =>
    typeof content === "string" && { label, keys, run: () => (view.focus(), run(view)) };
  return (
    <section class="studio-writing" aria-label={WORDS.script}>
      <div class="studio-tools">
        <button
          class="studio-button"
          aria-pressed={hasSidebar}
          onClick={() => setSidebar(!hasSidebar)}
        >
          {WORDS.files}
        </button>
        {!project.isShared && (
          <>
            <Menu
              label={WORDS.insert}
              isPrimary
              items={[
                ...INSERTABLE.map((what) => ({
                  label: WORDS.insertable[what],
                  run: () => open.insert(what),
                })),
                { label: WORDS.jump, run: () => setJumping(true) },
                {
                  label: WORDS.picture,
                  run: () =>
                    chooseFiles("image/*", (files) => studio.attempt(() => open.addFiles(files))),
                },
              ]}
            />
            <Menu
              label={WORDS.edit}
              items={[
                command(WORDS.undo, undo),
                command(WORDS.redo, redo),
                command(WORDS.find, openSearchPanel),
                command(WORDS.indent, indentMore, "Tab"),
                command(WORDS.outdent, indentLess, "Shift+Tab"),
                command(WORDS.definition, jumpToDefinition, "F12"),
                command(WORDS.rename, renameSymbol, "F2"),
                command(WORDS.tidy, formatDocument),
                file !== project.entry && { label: WORDS.renameFile, run: () => setRenaming(true) },
                file !== project.entry && {
                  label: WORDS.deleteFile,
                  run: () => open.deleteFile(file),
                },
              ]}
            />
          </>
        )}
        <span class="studio-file">{file}</span>
      </div>
      <div class="studio-text" ref={holder} hidden={typeof content !== "string"} />
      {content instanceof Uint8Array && (
        <div class="studio-picture">
          {isPicture(file) ? <Picture open={open} bytes={content} /> : <p>{WORDS.notShown}</p>}
        </div>
      )}
      <Drawer open={open} />
      {isJumping && <JumpDialog open={open} close={() => setJumping(false)} />}
      {isRenaming && (
        <NameDialog
          title={WORDS.renameFile}
          confirm={WORDS.renameFile}
          name={file}
          take={(name) => open.renameFile(file, name)}
          close={() => setRenaming(false)}
        />
      )}
    </section>
  );
}
