import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, inject, onTestFinished } from "vitest";
import { openPage, serveSite } from "../../support/browser.ts";

export const { url: SITE } = await serveSite(inject("projectSite").out);
export const STUDIO = `${SITE}studio/index.html`;
export const PICTURE = readFileSync("site/icons/icon-192.png");

export async function openStudio(options = {}, address = STUDIO) {
  const opened = await openPage(address, { serviceWorkers: "block", ...options });
  onTestFinished(() => opened.context.close());
  return opened;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const noFaults = (page) => button(page, "No faults").waitFor();
export const shown = (page) => page.locator(".cm-content").innerText();
export const shows = (page, text) =>
  expect.poll(() => shown(page), { timeout: 30_000 }).toContain(text);

export async function choose(page, menu, item) {
  await press(page, menu);
  await page.getByRole("menuitem", { name: item, exact: true }).click();
}

/** It leaves the cursor at the end of the first scene's text. */
export async function newProject(page, title = "Mine") {
  await press(page, "New adventure");
  await page.getByLabel("Title").fill(title);
  await press(page, "Start writing");
  await noFaults(page);
}

export async function newFile(page, name) {
  await press(page, "New file");
  await page.getByLabel("Name").fill(name);
  await press(page, "Add the file");
  await page.waitForFunction(() => document.activeElement.matches(".cm-content"));
}

/** Pastes text, or the bytes of a picture. */
export function paste(page, content) {
  return page.evaluate(
    (content) => {
      const clipboardData = new DataTransfer();
      if (typeof content === "string") clipboardData.setData("text/plain", content);
      else
        clipboardData.items.add(
          new File([new Uint8Array(content)], "image.png", { type: "image/png" }),
        );
      document.activeElement.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    typeof content === "string" ? content : [...content],
  );
}

export async function replaceText(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await paste(page, text);
}

export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  return readFileSync(await download.path());
}

export const unzipped = (zip) =>
  Object.fromEntries(
    Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, Buffer.from(bytes)]),
  );

export const copyOf = async (page) =>
  unzipped(await downloaded(page, () => choose(page, "Project", "Download a copy")));

export async function openFile(page, name, buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Open or import a file"),
  ]);
  await chooser.setFiles({
    name,
    buffer: Buffer.from(buffer),
    mimeType: "application/octet-stream",
  });
}
