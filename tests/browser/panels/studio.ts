import { pathToFileURL } from "node:url";
import { strToU8, zipSync } from "fflate";
import { inject, onTestFinished } from "vitest";
import { openPage, serveSite } from "../../support/browser.ts";

const { out } = inject("projectSite");

/** Lets a test end the panels' workers as a browser would, with no word to the page. */
function watchWorkers() {
  const workers = [];
  globalThis.killWorkers = () => workers.splice(0).forEach((worker) => worker.terminate());
  globalThis.Worker = class extends Worker {
    postMessage(message, ...rest) {
      if (message?.job) workers.push(this);
      super.postMessage(message, ...rest);
    }
  };
}

/** Opens the studio with a project of these files. Offline, its server is gone before that. */
export async function openProject(files, { from = "server", ...options } = {}) {
  const server = from === "disk" ? null : await serveSite(out);
  const url = `${server?.url ?? `${pathToFileURL(out).href}/`}studio/index.html`;
  const serviceWorkers = from === "offline" ? "allow" : "block";
  const { page, context, problems } = await openPage(url, { serviceWorkers, ...options });
  onTestFinished(() => context.close());
  await page.evaluate(watchWorkers);
  if (from === "offline") {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await server.close();
    await context.setOffline(true);
    await page.reload();
  }

  const open = async (contents) => {
    const entries = Object.entries(contents).map(([path, file]) => [
      path,
      typeof file === "string" ? strToU8(file) : file,
    ]);
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Open or import a file" }).click();
    const buffer = Buffer.from(zipSync(Object.fromEntries(entries)));
    await (await chooser).setFiles({ name: "project.zip", mimeType: "application/zip", buffer });
    await page.locator(".cm-content").waitFor();
  };
  await open(files);

  const panel = page.getByRole("tabpanel");
  const lines = page.locator(".cm-line");
  return {
    page,
    problems,
    panel,
    open,
    game: page.frameLocator('iframe[title="The game"]'),
    tab: (name: string) => page.getByRole("tab", { name }).click(),
    press: (name: string, within = panel) =>
      within.getByRole("button", { name, exact: true }).first().click(),
    /** Types at the end of the first line that holds some text. */
    async typeAfter(text: string, typed: string) {
      await lines.filter({ hasText: text }).first().click();
      await page.keyboard.press("End");
      await page.keyboard.insertText(typed);
    },
    text: async () => (await lines.allTextContents()).join("\n"),
    /** The text of the line with the cursor, if the editor has the focus. */
    cursorLine: () =>
      page.evaluate(() => {
        if (!document.activeElement.matches(".cm-content")) return null;
        const node = getSelection().anchorNode;
        return (node instanceof Element ? node : node.parentElement).closest(".cm-line")
          ?.textContent;
      }),
  };
}

/** For `expect.poll`, on a busy machine. */
export const PATIENT = { timeout: 30_000 };
