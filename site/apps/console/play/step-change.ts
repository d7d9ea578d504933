import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { watchOverflow } from "./overflow.ts";

/** The gap in pixels above the line that the feed is scrolled to. */
const MARGIN = 8;

/** Shows a passage from its start. Without one, the feed shows its newest lines. */
function scrollFeed(feed: Element): void {
  const passage = feed.querySelector<HTMLElement>(".fresh.opened, .faces, .current, .tip");
  if (!passage) {
    feed.scrollTop = feed.scrollHeight;
    return;
  }
  // The events that led to a reading may take up the top half of the feed.
  const firstNew = feed.querySelector<HTMLElement>(".fresh") ?? passage;
  const roomAbove = feed.querySelector(".current") ? feed.clientHeight / 2 : MARGIN;
  feed.scrollTop = Math.max(firstNew.offsetTop - MARGIN, passage.offsetTop - roomAbove);
}

/**
 * Whenever `step` changes, scrolls what is new into view and moves the focus to the next step.
 * Give the returned ref to a live region, which is then filled with the new text.
 */
export function useStepChange(
  element: RefObject<HTMLElement>,
  step: string,
  dialogOpen: boolean,
): RefObject<HTMLDivElement> {
  const liveRegion = useRef<HTMLDivElement>(null);
  const listScroll = useRef<{ heading: string | null | undefined; top: number }>({
    heading: null,
    top: 0,
  });
  useLayoutEffect(() => {
    const root = element.current;
    const feed = root?.querySelector(".feed");
    if (!root || !feed) return;
    const spoken = [...root.querySelectorAll(".fresh, .current, .dock [data-say]")];
    liveRegion.current?.replaceChildren(spoken.map(({ textContent }) => textContent).join(" \n"));
    scrollFeed(feed);

    // A long list of heroes or wares keeps its scroll position while the heading stays the same.
    const heading = root.querySelector(".dock h2")?.textContent;
    const list = root.querySelector(".dock .entries, [data-step=shop] .choices");
    if (list && heading === listScroll.current.heading) list.scrollTop = listScroll.current.top;
    else listScroll.current = { heading, top: 0 };
    list?.addEventListener("scroll", () => (listScroll.current.top = list.scrollTop));
    return watchOverflow(root);
  }, [step]);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    // The focus is moved only if it was lost, so an editor beside the console's frame keeps it.
    const isLost = focused === document.body || focused?.matches(".app :disabled");
    if (!dialogOpen && isLost && (window === parent || document.hasFocus()))
      element.current?.querySelector<HTMLElement>(".dock")?.focus({ preventScroll: true });
  }, [step, dialogOpen]);
  return liveRegion;
}
