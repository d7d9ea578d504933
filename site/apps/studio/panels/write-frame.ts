import type { FileUrls } from "../../../ui/file-url.ts";

/**
 * Puts a page into an empty frame, and gives its window once it has loaded. Such a frame needs no
 * server, and the studio can reach into it even when opened from disk.
 */
export function writeFrame(
  frame: HTMLIFrameElement,
  page: Document,
  urls: ReadonlyMap<string, string>,
): Promise<Window> {
  const view = frame.contentWindow;
  if (!view) throw new Error("The frame is not in the page.");
  view.document.open();
  (view as FileUrls).tablereadFiles = urls;
  const loaded = new Promise<Window>((resolve) =>
    view.addEventListener("load", () => resolve(view), { once: true }),
  );
  view.document.write(`<!doctype html>${page.documentElement.outerHTML}`);
  view.document.close();
  return loaded;
}
