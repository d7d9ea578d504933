import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { smallAdventure } from "../../support/adventures.ts";
import { axeViolations, openPage } from "../../support/browser.ts";
import { folderWith, tableread } from "../../support/cli.ts";
import { seat } from "../../support/table.ts";
import { KEY } from "./projects.ts";
import { openProject, PATIENT } from "./studio.ts";

const GERMAN = {
  ...KEY,
  "adventure.adv": KEY["adventure.adv"].replace(
    'the-key "The Key"',
    'der-schluessel "Der Schlüssel"\n  language "de"',
  ),
};

test("offline, the zip is the command's in English and German, and plays from disk", async () => {
  const { page, panel, tab, press, open } = await openProject(KEY, {
    from: "offline",
    locale: "sv-SE",
  });
  const download = async (files, name: string) => {
    await tab("Publish");
    const [file] = await Promise.all([page.waitForEvent("download"), press("Download the site")]);
    expect(file.suggestedFilename()).toBe(name);
    const cwd = folderWith(files);
    tableread(["build", ".", "--out", "x.zip"], { cwd });
    const [ours, wanted] = [await file.path(), join(cwd, "x.zip")].map((path) =>
      unzipSync(readFileSync(path)),
    );
    expect(Object.keys(ours)).toEqual(Object.keys(wanted));
    expect(Object.keys(ours).filter((path) => Buffer.compare(ours[path], wanted[path]))).toEqual(
      [],
    );
    return ours;
  };
  const english = await download(KEY, "the-key.zip");
  await panel.getByText("On itch.io").click();
  await panel.getByText("This file will be played in the browser").waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await tab("Test");
  await press("Prove");
  await panel.getByText("Refuted.").waitFor();

  await page.getByRole("link", { name: "Projects" }).click();
  await open(GERMAN);
  const german = await download(GERMAN, "der-schluessel.zip");
  expect(String(Buffer.from(german["index.html"]))).toContain('lang="de"');

  const disk = await openPage(pathToFileURL(join(folderWith(english), "index.html")).href);
  await disk.page.getByRole("link", { name: "Play", exact: true }).click();
  await seat(disk.page, ["ada"]);
  await disk.page.getByRole("img", { name: "A bucket" }).waitFor();
  expect(disk.problems).toEqual([]);
});

test("offline on a tablet, the site is previewed in each theme and the book is printed", async () => {
  const viewport = { width: 820, height: 1180 };
  const { page, tab, press, text, problems } = await openProject(KEY, {
    from: "offline",
    viewport,
  });
  const dialog = page.getByRole("dialog", { name: "Preview of the site" });
  const site = dialog.frameLocator("iframe");
  const typeface = () =>
    site
      .locator("h1")
      .evaluate(
        async (title) =>
          (await document.fonts.load(`1em ${getComputedStyle(title).fontFamily}`))[0]?.family ??
          "none",
      )
      .catch(() => "between pages");
  await page.getByRole("button", { name: "Play and publish" }).click();
  await tab("Publish");
  await press("Preview the site");
  for (const [theme, family] of Object.entries({
    dungeon: "Grenze Gotisch",
    classic: "none",
    storybook: "Young Serif",
    starship: "Michroma",
    noir: "Limelight",
  })) {
    if (theme !== "dungeon") await dialog.getByLabel("Theme").selectOption(theme);
    await expect.poll(typeface, PATIENT).toContain(family);
  }
  expect(await axeViolations(page)).toEqual([]);

  await site.getByRole("link", { name: "The book" }).click();
  await site.getByRole("link", { name: "The Well" }).first().click();
  const picture = site.getByRole("img", { name: "A bucket" });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth), PATIENT).toBe(1);
  await press("Use this theme", dialog);
  await picture.click();
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "hidden" });
  await expect.poll(text, PATIENT).toContain("  theme noir\n");

  // The studio writes the book into an empty frame, whose `print` is replaced first.
  await page.evaluate(() =>
    new MutationObserver(() => {
      const view = document.querySelector("dialog iframe")?.contentWindow;
      if (view) view.print = () => (globalThis.printed = view.document.body.innerText);
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await press("Print the book");
  await expect
    .poll(() => page.evaluate("globalThis.printed"), PATIENT)
    .toMatch(/The rope is wet[^]*Look around/);
  expect(problems.filter((problem) => !/sw\.js|fetching the script/.test(problem))).toEqual([]);
});

test("a page that the author links to is a download, and never runs in the studio", async () => {
  const { page, tab, press } = await openProject({
    "adventure.adv": smallAdventure({
      header: 'adventure small "Small"\n  > [My page](mine.html)',
    }),
    "mine.html": "<h1>Mine</h1>",
  });
  await tab("Publish");
  await press("Preview the site");
  const site = page.getByRole("dialog", { name: "Preview of the site" }).frameLocator("iframe");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    site.getByRole("link", { name: "My page" }).click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toBe("<h1>Mine</h1>");
  expect(await site.locator("h1").innerText()).toBe("Small");
});
