import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { WORDS } from "../words.ts";

interface DialogProps {
  title: string;
  close(): void;
  children: ComponentChildren;
}

export function Dialog({ title, close, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLInputElement>("input[type=text]")?.select();
    // This returns the focus to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="studio-dialog" aria-label={title} onCancel={close}>
      <h2>{title}</h2>
      {children}
      <button class="studio-button quiet studio-close" aria-label={WORDS.close} onClick={close}>
        ✕
      </button>
    </dialog>
  );
}

export interface MenuItem {
  label: string;
  keys?: string;
  run(): void;
}

interface MenuProps {
  label: string;
  items: (MenuItem | false)[];
  isPrimary?: boolean;
}

export function Menu({ label, items, isPrimary }: MenuProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [...(root.current?.querySelectorAll("button") ?? [])];
  useLayoutEffect(() => {
    if (!isOpen) return;
    buttons()[1]?.focus();
    const leave = ({ target }: Event): void =>
      void (root.current?.contains(target as Node) || setOpen(false));
    const types = ["pointerdown", "focusin"];
    for (const type of types) addEventListener(type, leave);
    return () => types.forEach((type) => removeEventListener(type, leave));
  }, [isOpen]);
  const close = (): void => {
    buttons()[0]?.focus();
    setOpen(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const entries = buttons().slice(1);
    const at = entries.indexOf(document.activeElement as HTMLElement);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (event.key === "Escape") close();
    if (next === undefined) return;
    event.preventDefault();
    if (isOpen) entries.at(next % entries.length)?.focus();
    else setOpen(true);
  };
  return (
    <div class="studio-menu" ref={root} onKeyDown={onKeyDown}>
      <button
        class={`studio-button ${isPrimary ? "primary" : ""}`}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {label} <span aria-hidden="true">▾</span>
      </button>
      {isOpen && (
        <div role="menu" aria-label={label}>
          {items.map(
            (item) =>
              item && (
                <button role="menuitem" tabIndex={-1} onClick={() => (close(), item.run())}>
                  {item.label}
                  {item.keys && <kbd aria-hidden="true">{item.keys}</kbd>}
                </button>
              ),
          )}
        </div>
      )}
    </div>
  );
}

/** Opens the browser's file picker. */
export function chooseFiles(accept: string, onChosen: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept,
    multiple: true,
    hidden: true,
  });
  input.oncancel = () => input.remove();
  input.onchange = () => {
    input.remove();
    onChosen([...(input.files ?? [])]);
  };
  // Safari ignores the chosen file unless the input is in the document.
  document.body.append(input);
  input.click();
}

/** What `load` gave last. It runs again when one of `inputs` changes. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
): Value | Error | undefined {
  const [value, setValue] = useState<Value | Error>();
  useEffect(() => {
    let isCurrent = true;
    const take = (result: Value | Error): void => void (isCurrent && setValue(result));
    load().then(take, take);
    return () => void (isCurrent = false);
  }, inputs);
  return value;
}
