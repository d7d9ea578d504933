import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, inject, test } from "vitest";
import { serveSite } from "../../support/browser.ts";
import { choose, copyOf, openFile, openStudio, press, shows, STUDIO, unzipped } from "./studio.ts";

const RELEASES = globSync("tests/fixtures/*/studio-storage.json").map(dirname);

describe.each(RELEASES)("what the studio stored in %s", (folder) => {
  const stored = (name) => readFileSync(join(folder, name));

  test("the projects open with their pictures and history, and a deleted one comes back", async () => {
    const { url } = await serveSite(inject("projectSite").out, "/");
    const origin = { ...JSON.parse(stored("studio-storage.json")), origin: new URL(url).origin };
    const storageState = { cookies: [], origins: [origin] };
    const { page, problems } = await openStudio({ storageState }, `${url}studio/index.html`);
    await page.getByRole("link", { name: "Kept" }).click();
    expect(await copyOf(page)).toEqual(unzipped(stored("studio-project.zip")));

    await choose(page, "Project", "History");
    await press(page, "Go back to this version");
    await press(page, "notes.adv");
    await shows(page, "Only in the history.");

    await page.getByRole("link", { name: "Projects" }).click();
    await page.getByText("Deleted projects (1)").click();
    await press(page, "Bring back: Deleted");
    await page.getByRole("link", { name: "Deleted" }).click();
    await shows(page, "Für später.");
    expect(problems).toEqual([]);
  });

  test("a downloaded copy and a shared link open", async () => {
    const { page } = await openStudio();
    await openFile(page, "kept.zip", stored("studio-project.zip"));
    expect(await copyOf(page)).toEqual(unzipped(stored("studio-project.zip")));
    await page.goto(STUDIO + String(stored("studio-link.txt")).trim());
    await press(page, "Keep a copy");
    await shows(page, "Für später.");
  });
});
