// Plays in Chromium and keeps what this release stores, in tests/fixtures/VERSION/, for later ones to open.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Page } from "playwright-core";
import manifest from "../package.json" with { type: "json" };
import { readFiles, writeFiles } from "../cli/files/folder.ts";
import { newSession, play } from "../runtime/saves/session.ts";
import { PARTY, STEPS } from "../tests/browser/console/every-step.ts";
import { PIXEL } from "../tests/support/adventures.ts";
import { planVictory } from "../tests/support/plan.ts";
import { adventureAt, EVERY_STEP, playThrough, seat } from "../tests/support/table.ts";
import { withBuiltSite, withProjectSite } from "./built-site.ts";
import { launchChromium } from "./chromium.ts";
import { ROOT } from "./root.ts";

const FOLDER = join(ROOT, "tests/fixtures", manifest.version);
const SOURCE = join(FOLDER, "source");
/** Edits that make the game long enough to be stored in more than one piece. */
const EDITS = 10;

function saveFixture(name: string, content: string | Buffer): void {
  writeFiles(FOLDER, new Map([[name, content]]));
}

async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.getByRole("button", { name }).last().click();
}

async function download(page: Page, button: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path());
}

/** What the page's site keeps, in the form that Playwright can put back. */
async function storageOf(page: Page): Promise<{ origin: string; indexedDB?: unknown } | undefined> {
  return (await page.context().storageState({ indexedDB: true })).origins[0];
}

/** A whole game, undone to the middle of its combat. */
async function playAdventure(page: Page): Promise<void> {
  await seat(page, PARTY);
  await page.locator(".party button").first().click();
  for (let edit = 0; edit < EDITS; edit++) await press(page, "Gold +1");
  await page.keyboard.press("Escape");
  await playThrough(page, STEPS);
  saveFixture("heroes.json", await download(page, "Export heroes"));
  const combat = STEPS.findIndex(({ question }) => question.kind === "guard");
  for (let step = STEPS.length; step > combat; step--) await page.keyboard.press("z");
  await page.keyboard.press("m");
  saveFixture("save.json", await download(page, "Export game"));
}

/** One battle won, and the next begun as an adventure. */
async function playSaga(page: Page): Promise<void> {
  await press(page, "New campaign", "Begin", "Paid by the Mile", "Set out", "Play The Dry Harbour");
  await press(page, "Deploy", "Low Sweep +1", "Stake 1", "Enter the report", "Victory");
  await page.locator("select").selectOption({ label: "Jessamy Crake" });
  await press(page, "Confirm", "End the truce", "Play The Bell", "Deploy", "Stake nothing");
  await press(page, "Play the adventure", "Go on", "Campaign book", "Menu");
  saveFixture("campaign.json", await download(page, "Export campaign"));
}

/** A won game of an adventure, with its IR, for the fields of a save that only some forms fill. */
function saveGame(path: string): void {
  const adventure = adventureAt(path);
  const party = adventure.heroes.slice(0, adventure.party.min).map(({ id }) => id);
  const { save } = planVictory(adventure, party).reduce(
    (session, { answer }) => play(session, answer) ?? session,
    newSession(adventure, { party, paced: true }),
  );
  saveFixture(`games/${basename(path, ".adv")}.json`, JSON.stringify({ adventure, save }));
}

async function startProject(page: Page, title: string, words: string): Promise<void> {
  await press(page, "New adventure");
  await page.getByLabel("Title").fill(title);
  await press(page, "Start writing");
  await page.getByRole("button", { name: "No faults" }).waitFor();
  await page.keyboard.type(words);
}

/** One project that is deleted, and one with a picture and a deleted file in its history. */
async function writeProjects(page: Page): Promise<void> {
  const choose = async (menu: string, name: string): Promise<void> => {
    await page.getByRole("button", { name: menu, exact: true }).click();
    await page.getByRole("menuitem", { name }).click();
  };
  await startProject(page, "Deleted", " Für später.");
  await choose("Project", "Share a link");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  saveFixture("studio-link.txt", `${new URL(link).hash}\n`);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Projects" }).click();
  await press(page, "Delete: Deleted");

  await startProject(page, "Kept", " Café.");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    choose("Insert", "Picture"),
  ]);
  await chooser.setFiles({ name: "dot.png", mimeType: "image/png", buffer: PIXEL });
  await press(page, "New file");
  await page.getByLabel("Name").fill("notes");
  await press(page, "Add the file");
  await page.locator(".cm-content").pressSequentially("// Only in the history.");
  await choose("Edit", "Delete the file");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    choose("Project", "Download a copy"),
  ]);
  saveFixture("studio-project.zip", readFileSync(await file.path()));
  await page.getByText("Saved", { exact: true }).waitFor();
  saveFixture("studio-storage.json", JSON.stringify(await storageOf(page)));
}

if (existsSync(FOLDER)) {
  console.error(`${FOLDER} is there already. Raise the version in package.json first.`);
  process.exit(2);
}
saveFixture("source/every-step.adv", readFileSync(EVERY_STEP));
writeFiles(join(SOURCE, "stolen-tide"), readFiles(join(ROOT, "adventures/stolen-tide")));

for (const name of ["chance", "dressed", "heist", "mystery", "twenty"])
  saveGame(`tests/examples/${name}.adv`);

const compiled = (path: string): Buffer =>
  execFileSync(process.execPath, [join(ROOT, "cli/bin.js"), "compile", join(SOURCE, path)]);

const browser = await launchChromium();
try {
  await withBuiltSite({ path: SOURCE }, async (url) => {
    saveFixture("adventure.json", compiled("every-step.adv"));
    saveFixture("saga.json", compiled("stolen-tide"));
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${url}every-step/play.html`);
    await playAdventure(page);
    await page.goto(`${url}stolen-tide/campaign.html`);
    await playSaga(page);
    saveFixture("browser-storage.json", await page.evaluate(() => JSON.stringify(localStorage)));
    saveFixture("browser-databases.json", JSON.stringify((await storageOf(page))?.indexedDB));
  });
  await withProjectSite(async (url) => {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${url}studio/index.html`);
    await writeProjects(page);
  });
} finally {
  await browser.close();
}
