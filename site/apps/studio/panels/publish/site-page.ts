// Shows a page of a site that exists only in memory.
import { type BlobFiles, isOfType } from "../blob-files.ts";
import type { FileAddresses } from "../file-addresses.ts";
import { writeFrame } from "../write-frame.ts";

/** Links are resolved as if the site were here. The host is never asked. */
const SITE = "https://site.invalid/";

/** A file of the site, with a fragment such as `#cellar` or none. */
export interface Address {
  path: string;
  hash: string;
}

/** Null for a link that leaves the site. */
function resolve(link: string, from: string): Address | null {
  const { href, pathname, hash } = new URL(link, SITE + from);
  return href.startsWith(SITE)
    ? { path: pathname.slice(1).replace(/(^|\/)$/, "$1index.html"), hash }
    : null;
}

/** The studio's policy holds in the frame, and nothing there may be installed. */
const LEFT_OUT = 'meta[http-equiv], script:not([src]), noscript, link:not([rel="stylesheet"])';

/** Fills an empty frame with a page. A link to another page calls `visit`. */
export async function showPage(
  frame: HTMLIFrameElement,
  site: { files: BlobFiles; addresses: FileAddresses },
  { path, hash }: Address,
  visit: (address: Address) => void,
): Promise<Window> {
  const { files, addresses } = site;
  const page = new DOMParser().parseFromString((await files.get(path)?.text()) ?? "", "text/html");
  for (const element of page.querySelectorAll(LEFT_OUT)) element.remove();
  // The studio has a main landmark too.
  page.querySelector("main")?.setAttribute("aria-label", page.title);
  for (const name of ["src", "href"])
    for (const element of page.querySelectorAll(`[${name}]`)) {
      const link = element.getAttribute(name) ?? "";
      const target = link.includes(":") ? null : resolve(link, path);
      const url = target && addresses.urls.get(target.path);
      if (url) element.setAttribute(name, url + target.hash);
    }

  const loaded = writeFrame(frame, page, addresses.urls);
  const view = frame.contentWindow as Window;
  const scrollTo = (fragment: string): void =>
    view.document.getElementById(decodeURIComponent(fragment.slice(1)))?.scrollIntoView();
  view.addEventListener("click", (event) => {
    const anchor = (event.target as Element).closest("a[href]");
    if (!anchor || event.defaultPrevented) return;
    const target = resolve(anchor.getAttribute("href") ?? "", path);
    // Any other address would take the frame away from the studio.
    if (!target) return anchor.setAttribute("target", "_blank");
    event.preventDefault();
    if (target.path === path) scrollTo(target.hash);
    else if (isOfType(files.get(target.path), "text/html")) visit(target);
  });
  await loaded;
  scrollTo(hash);
  return view;
}
