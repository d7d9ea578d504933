import type { JSX } from "preact";
import type { OpenProject } from "../open-project.ts";
import { WORDS } from "../words.ts";
import { jumpHolder, scenesIn } from "../writing/insertions.ts";
import { Dialog } from "./controls.tsx";

/** Asks which scene to lead to, by its title. */
export function JumpDialog({ open, close }: { open: OpenProject; close(): void }): JSX.Element {
  const { project, editor } = open;
  return (
    <Dialog title={WORDS.whichScene} close={close}>
      <p>
        {WORDS.jumpUnder}{" "}
        <code>{jumpHolder(project.files, editor.lastScript, editor.cursorLine)}</code>
      </p>
      <p class="studio-hint">{WORDS.jumpHelp}</p>
      <div class="studio-examples recipe">
        {scenesIn(project.files).map(({ id, title }) => (
          <button onClick={() => (close(), open.insertJump(id))}>
            <strong>{title}</strong> <small>{id}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
