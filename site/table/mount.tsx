/** @jsxImportSource preact */
import { render } from "preact";
import { Desk } from "./app/desk.ts";
import type { Table, TableOptions } from "./app/options.ts";
import { Root } from "./app/root.tsx";
import { openKey, storedGames } from "./storage/shelf.ts";
import "./styles/table.css";

/** Fills an element, which must have a height of its own, with the narrator's app. */
export function mountTable(element: HTMLElement, options: TableOptions): Table {
  const { namespace, setup, page } = options;
  const listening = new AbortController();
  const { signal } = listening;
  let pending = false;
  // Several changes of one step are drawn once, and never from inside a drawing.
  const draw = (): void => {
    if (pending) return;
    pending = true;
    queueMicrotask(() => {
      pending = false;
      if (!signal.aborted) render(<Root desk={desk} />, element);
    });
  };
  const desk = new Desk(options, draw);

  const look = (): void => desk.set(desk.slot?.isStale() ? { trouble: "conflict" } : {});
  addEventListener("storage", look, { signal });
  addEventListener("pageshow", look, { signal });
  addEventListener("beforeunload", (event) => isUnsaved(desk) && event.preventDefault(), {
    signal,
  });
  if (page) {
    // An error without an `error` is the browser's own, such as a resize that it had to put off.
    addEventListener("error", ({ error }) => error && desk.fail(error), { signal });
    addEventListener("unhandledrejection", ({ reason }) => desk.fail(reason), { signal });
  }

  desk.safely(() => {
    const keys = storedGames(namespace).map(({ key }) => key);
    const key = keys.find((one) => one === openKey(namespace)) ?? (setup?.party && keys[0]);
    if (key) desk.open(key);
    else if (setup?.party) desk.start({ ...setup, party: setup.party });
  });
  draw();

  return {
    session: () => desk.session,
    swap: (adventure) => desk.safely(() => desk.swap(adventure)),
    start: (given) => desk.start(given),
    offerUpdate: (update) => desk.set({ update }),
    unmount: () => {
      listening.abort();
      render(null, element);
    },
  };
}

function isUnsaved({ trouble }: Desk): boolean {
  return trouble === "full" || trouble === "blocked";
}
