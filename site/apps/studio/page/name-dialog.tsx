import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { WORDS } from "../words.ts";
import { Dialog } from "./controls.tsx";

interface Props {
  title: string;
  confirm: string;
  name?: string;
  help?: string;
  /** Throws if the name will not do. */
  take(name: string): void;
  close(): void;
}

/** Asks for a file's name. */
export function NameDialog({ title, confirm, name = "", help, take, close }: Props): JSX.Element {
  const [refusal, setRefusal] = useState("");
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    try {
      take(String(new FormData(event.currentTarget).get("name")));
      close();
    } catch (error) {
      setRefusal((error as Error).message);
    }
  };
  return (
    <Dialog title={title} close={close}>
      <form onSubmit={submit}>
        <label class="studio-field">
          {WORDS.fileName}
          <input
            type="text"
            name="name"
            defaultValue={name}
            required
            autocomplete="off"
            autocapitalize="off"
          />
        </label>
        {help && <p class="studio-hint">{help}</p>}
        {refusal && <p role="alert">{refusal}</p>}
        <button class="studio-button primary">{confirm}</button>
      </form>
    </Dialog>
  );
}
