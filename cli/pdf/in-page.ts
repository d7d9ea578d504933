// Each of these runs inside the print page, so it may use nothing from outside itself.
import type { Bookmark } from "./document.ts";

export function choosePartySize(size: number): void {
  const select = document.querySelector<HTMLSelectElement>("select#party-size");
  if (!select) return;
  select.value = String(size);
  select.dispatchEvent(new Event("change"));
}

/** A link to another file of the site leads to where that is published, or else nowhere. */
export function publishLinks(address: string | undefined): void {
  for (const link of document.querySelectorAll("a")) {
    if (link.origin !== location.origin || link.getAttribute("href")?.startsWith("#")) continue;
    if (address) link.href = address + link.href.slice(`${location.origin}/`.length);
    else link.removeAttribute("href");
  }
}

/** Each entry of the contents gets a number. Its box has one width, so no number moves a line. */
export function numberContents(pages: Record<string, number>): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".contents li > a"))
    link.parentElement?.setAttribute("data-page", String(pages[link.hash.slice(1)] ?? 0));
}

/** The entries of the contents, each list under its heading. */
export function readContents(): Bookmark[] {
  return [...document.querySelectorAll(".contents :is(ol, ul)")].flatMap((list) => {
    const children = [...list.querySelectorAll("a")].map((link) => {
      const number = link.parentElement?.getAttribute("value");
      const title = `${number ? `${number}. ` : ""}${link.textContent.trim()}`;
      return { title, anchor: link.hash.slice(1), children: [] };
    });
    const heading = list.previousElementSibling;
    if (!heading?.matches("h2") || !children[0]) return children;
    const title = [...heading.childNodes].map((part) => part.textContent?.trim()).filter(Boolean);
    return { title: title.join(": "), anchor: children[0].anchor, children };
  });
}
