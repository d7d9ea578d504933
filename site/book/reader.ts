// The script of the text pages: party size, theme, the print button and the sidebar of the manual.
import "../styles/frame.css";
import "../styles/cover.css";
import "../styles/book.css";
import "../styles/contents.css";
import "../styles/sheet.css";
import "../styles/manual.css";
import "../styles/print.css";
import "../styles/illustrated.css";
import { readPartySize, savePartySize } from "../storage/party-size.ts";
import { type Preferences, readPreferences, savePreferences } from "../storage/preferences.ts";

function setUpPartySize(select: HTMLSelectElement): void {
  const { root = "", id = "" } = document.documentElement.dataset;
  const show = (): void => {
    for (const text of document.querySelectorAll<HTMLElement>("[data-sizes]"))
      text.hidden = !text.dataset.sizes?.split(" ").includes(select.value);
  };
  const size = String(readPartySize(root, id));
  if ([...select.options].some(({ value }) => value === size)) select.value = size;
  show();
  select.addEventListener("change", () => {
    show();
    savePartySize(root, id, Number(select.value));
  });
}

function setUpTheme(select: HTMLSelectElement): void {
  select.value = readPreferences().theme;
  select.addEventListener("change", () =>
    savePreferences({ ...readPreferences(), theme: select.value as Preferences["theme"] }),
  );
}

/** Scrolls the sidebar, and not the page, so that the link to this page is in its middle. */
function showCurrentPage(sidebar: HTMLElement): void {
  const link = sidebar.querySelector<HTMLElement>("[aria-current]");
  if (link) sidebar.scrollTop = link.offsetTop - sidebar.clientHeight / 2;
}

document.querySelectorAll<HTMLElement>(".sidebar").forEach(showCurrentPage);
// A heading of the manual may have any id, so these selectors name the element too.
document.querySelectorAll<HTMLSelectElement>("select#party-size").forEach(setUpPartySize);
document.querySelectorAll<HTMLSelectElement>("select#theme").forEach(setUpTheme);
document.querySelector("button#print")?.addEventListener("click", () => print());
for (const part of document.querySelectorAll<HTMLElement>("[data-script]"))
  part.hidden = part.dataset.script === "without";
