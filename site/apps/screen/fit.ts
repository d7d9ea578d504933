import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** The sizes of type that are tried, as shares of the usual one. screen.css sets a lower limit. */
const SCALES = [1, 0.92, 0.85, 0.78, 0.72, 0.66, 0.6, 0.55, 0.5, 0.45];

function fit(element: HTMLElement): void {
  for (const scale of SCALES) {
    element.style.setProperty("--fit", String(scale));
    if (element.scrollHeight <= element.clientHeight) return;
  }
}

/** Nobody scrolls a TV, so the type is made smaller until all of the content is in view. */
export function useFit(screen: RefObject<HTMLElement>, shown: unknown[]): void {
  useLayoutEffect(() => {
    const element = screen.current;
    if (!element) return;
    const refit = (): void => fit(element);
    refit();
    addEventListener("resize", refit);
    // A picture or a typeface takes up its room only once it has loaded.
    element.addEventListener("load", refit, true);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      document.fonts.removeEventListener("loadingdone", refit);
      removeEventListener("resize", refit);
      element.removeEventListener("load", refit, true);
    };
  }, shown);
}
