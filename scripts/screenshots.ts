// Plays two adventures, opens the studio, and writes the pictures of the README and the manual to docs/images/.
import { join } from "node:path";
import type { Page } from "playwright-core";
import { planVictory, type PlannedStep } from "../tests/support/plan.ts";
import { adventureAt, enter, kindOf, seat } from "../tests/support/table.ts";
import { withBuiltSite, withProjectSite } from "./built-site.ts";
import { launchChromium } from "./chromium.ts";
import { ROOT } from "./root.ts";

const PATH = "adventures/overdue/adventure.adv";
const PARTY = ["bruna", "wick", "ottoline", "nib"];
const MYSTERY = "adventures/all-change/adventure.adv";
const DETECTIVES = ["marguerite", "desmond", "kit", "anand"];
const TELEVISION = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 640 };
const LAPTOP = { width: 1280, height: 800 };

const isAloud = ({ question }: PlannedStep): boolean =>
  question.kind === "read" && question.readings.every(({ aloud }) => aloud);
const isBusyTurn = ({ question }: PlannedStep): boolean =>
  question.kind === "turn" && question.specials.length > 0 && question.who === 2;

/** Each picture is taken at the first step that fits. */
const PICTURES: [string, typeof PHONE, (step: PlannedStep, index: number) => boolean][] = [
  ["phone-read", PHONE, (step, index) => isAloud(step) && index > 8],
  ["phone-roll", PHONE, (step) => kindOf(step) === "roll each"],
  ["phone-push", PHONE, (step) => kindOf(step) === "roll one short"],
  ["phone-combat", PHONE, isBusyTurn],
  ["laptop-combat", LAPTOP, isBusyTurn],
];

const steps = planVictory(adventureAt(PATH), PARTY, (all) =>
  PICTURES.every(([, , fits]) => all.some(fits)),
);

async function screenshot(page: Page, name: string): Promise<void> {
  for (const tip of (await page.locator(".tip button").all()).reverse()) await tip.click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(ROOT, `docs/images/${name}.png`) });
}

const browser = await launchChromium();
try {
  await withBuiltSite({ path: PATH }, async (url) => {
    for (const viewport of [PHONE, LAPTOP]) {
      const context = await browser.newContext({
        viewport,
        deviceScaleFactor: viewport === PHONE ? 2 : 1,
        serviceWorkers: "block",
      });
      const page = await context.newPage();
      await page.goto(`${url}play.html`);
      await seat(page, PARTY);
      const wanted = PICTURES.filter(([, size]) => size === viewport).map(([name, , fits]) => ({
        name,
        at: steps.findIndex(fits),
      }));
      for (const [index, step] of steps.entries()) {
        for (const { name, at } of wanted) if (at === index) await screenshot(page, name);
        if (wanted.every(({ at }) => at <= index)) break;
        await enter(page, step.answer);
      }
    }
  });
  await withBuiltSite({ path: MYSTERY }, async (url) => {
    const context = await browser.newContext({
      viewport: TELEVISION,
      colorScheme: "dark",
      serviceWorkers: "block",
    });
    const [screen, page] = [await context.newPage(), await context.newPage()];
    await screen.goto(`${url}screen.html`);
    await page.goto(`${url}play.html`);
    await seat(page, DETECTIVES);
    while (await page.locator(".console[data-reading]").isVisible())
      await enter(page, { kind: "continue" });
    await screen.locator(".said-by").waitFor();
    await screenshot(screen, "players-screen");
  });
  await withProjectSite(async (url) => {
    const page = await browser.newPage({ viewport: LAPTOP, serviceWorkers: "block" });
    await page.goto(`${url}studio/index.html`);
    await page.getByRole("button", { name: "Start from an example" }).click();
    await page.getByRole("button", { name: "Overdue" }).click();
    await page.getByRole("button", { name: "No faults" }).waitFor();
    await page.getByRole("tab", { name: "Map" }).click();
    await page.getByText("Play can get stuck nowhere").waitFor();
    await screenshot(page, "studio");
  });
} finally {
  await browser.close();
}
