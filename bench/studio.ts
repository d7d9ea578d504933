// The time from a key to its letter and to its faults, in the studio.
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { readFiles } from "../cli/files/folder.ts";
import { readBuiltFiles } from "../cli/package-files.ts";
import { serve } from "../cli/serve.ts";
import { readManual } from "../cli/studio/manual.ts";
import { launchChromium } from "../scripts/chromium.ts";
import { ROOT } from "../scripts/root.ts";
import type { SiteFiles } from "../site/publish/files.ts";
import { zipSite } from "../site/publish/zip.ts";
import { printTable, timesRow } from "./parts/results.ts";

const EDITS = 40;
const PAUSE_MS = 100;
const PROSE = "and then the tide came in again. ".repeat(7).slice(0, 200);

type Times = Record<"letters" | "faults", number[]>;

/** Gone to Mother's with copies of its acts, until it is so many times as long. */
function project(times: number): SiteFiles {
  const files = readFiles(join(ROOT, "adventures/gone-to-mothers"));
  const acts = [1, 2, 3].map((act) => String(files.get(`act-${act}.adv`)));
  const ids = [...acts.join("\n").matchAll(/^(?:scene|interlude) ([\w-]+)/gm)].map(([, id]) => id);
  const named = new RegExp(
    `\\b(scene|interlude|go to|play|visited) (${ids.join("|")})(?![\\w-])`,
    "g",
  );
  const wanted = sizeOf(files) * times;
  const replace = (path: string, pattern: RegExp, text: string): void =>
    void files.set(path, String(files.get(path)).replace(pattern, text));
  for (let copy = 2; sizeOf(files) < wanted; copy++) {
    for (const [index, act] of acts.entries()) {
      const path = `copy-${copy}-${index}.adv`;
      files.set(
        path,
        act.replace(/^(act|counter) .*\n(?:(?: .*)?\n)*/gm, "").replace(named, `$1 $2-${copy}`),
      );
      replace("adventure.adv", /^use "endings/m, `use "${path}"\n$&`);
    }
    const detour = `roll d6\n    1\n      go to ${ids[0]}-${copy}\n    2-6\n      > Not yet.`;
    replace("act-3.adv", /^scene .*/m, `$&\n  ${detour}`);
  }
  return files;
}

function sizeOf(files: SiteFiles): number {
  return [...files].reduce(
    (sum, [path, { length }]) => sum + (path.endsWith(".adv") ? length : 0),
    0,
  );
}

/** Runs in the page. */
function record(): void {
  const times: Times = { letters: [], faults: [] };
  const summary = document.querySelector(".studio-summary") as Element;
  let pressed = 0;
  const onKey = ({ timeStamp }: Event): void => {
    pressed = timeStamp;
    requestAnimationFrame(() => times.letters.push(performance.now() - timeStamp));
  };
  addEventListener("keydown", onKey, { capture: true });
  new MutationObserver(() => times.faults.push(performance.now() - pressed)).observe(summary, {
    attributeFilter: ["class"],
  });
  Object.assign(globalThis, { times });
}

async function goTo(page: Page, wanted: string): Promise<void> {
  await page.getByLabel("Search all files").fill(wanted);
  await page
    .getByRole("button", { name: /^act-2.adv, line/ })
    .first()
    .click();
  await page.getByLabel("Search all files").fill("");
  await page.locator(".cm-content").focus();
}

async function measure(browser: Browser, url: string, files: SiteFiles): Promise<Times> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${url}studio/`);
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open or import a file" }).click();
  await (
    await chooser
  ).setFiles({ name: "a.zip", mimeType: "application/zip", buffer: Buffer.from(zipSite(files)) });
  await page.locator(".studio-summary", { hasText: /No faults|warning|error/ }).waitFor();
  if (await page.locator(".studio-summary.error").count())
    throw new Error(await page.locator(".studio-faults").innerText());
  await page.frameLocator("iframe").first().locator(".console").waitFor();
  await goTo(page, "challenge ");
  await page.evaluate(record);
  const recorded = await page.evaluateHandle(
    () => (globalThis as unknown as { times: Times }).times,
  );
  for (let edit = 1; edit <= EDITS; edit++) {
    await setTimeout(PAUSE_MS);
    await page.keyboard.press(edit % 2 === 1 ? "q" : "Backspace");
    await page.waitForFunction(([times, count]) => times.faults.length >= count, [
      recorded,
      edit,
    ] as const);
  }
  await goTo(page, "> ");
  await page.keyboard.press("End");
  await page.keyboard.type(PROSE, { delay: 30 });
  const times = await recorded.jsonValue();
  await page.close();
  return times;
}

const renderer = new URL("../dist/render.js", import.meta.url);
const { renderSite } = (await import(renderer.href)) as typeof import("../site/publish/render.ts");
const site = await renderSite(
  { adventures: [], sagas: [], manual: readManual(console.warn) },
  readBuiltFiles(),
);
const [server, browser] = [await serve({ files: () => site }), await launchChromium()];
const rows: string[][] = [];
try {
  for (const files of [project(1), project(10)]) {
    const { letters, faults } = await measure(browser, server.url, files);
    const size = `${Math.round(sizeOf(files) / 1000)} kB`;
    rows.push(
      timesRow(`${size}: from a key to its letter`, letters, 50),
      timesRow(`${size}: from a key to its faults`, faults, 200),
    );
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
printTable(["In the studio, ms", "Median", "Nine in ten", "Target", "Verdict"], rows);
