import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * At each new step: brings what is new into view, moves the focus to the step, and puts its words
 * into the live region that is given the returned ref.
 */
export function useArrival(
  console: RefObject<HTMLElement>,
  step: string,
  covered: boolean,
): RefObject<HTMLDivElement> {
  const region = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = console.current;
    const feed = root?.querySelector(".feed");
    if (!root || !feed) return;
    const news = [...root.querySelectorAll<HTMLElement>(".fresh, .current, .dock [data-say]")];
    region.current?.replaceChildren(news.map(({ textContent }) => textContent).join(" \n"));
    // A passage is shown from its start. Without one, the newest lines stand next to the step.
    const passage = feed.querySelector<HTMLElement>(".current");
    const cause = feed.querySelector<HTMLElement>(".fresh") ?? passage;
    feed.scrollTop =
      passage && cause
        ? Math.max(cause.offsetTop - 8, passage.offsetTop - feed.clientHeight / 3)
        : feed.scrollHeight;
  }, [step]);
  useLayoutEffect(() => {
    const root = console.current;
    const focused = document.activeElement;
    // An editor beside the table keeps the focus, and so does the undo button.
    if (!covered && (focused === document.body || focused?.matches(".table :disabled")))
      root?.querySelector<HTMLElement>(".dock")?.focus({ preventScroll: true });
  }, [step, covered]);
  return region;
}
