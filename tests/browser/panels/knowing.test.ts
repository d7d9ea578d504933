import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { axeViolations } from "../../support/browser.ts";
import { folderWith, tableread } from "../../support/cli.ts";
import { KEY, WEIR } from "./projects.ts";
import { openProject, PATIENT } from "./studio.ts";

const json = (cwd: string, ...args: string[]) =>
  JSON.parse(tableread([...args, ".", "--format", "json"], { cwd }).stdout);

test("a counterexample is the command's, and is stepped through without harm to the game", async () => {
  const { page, panel, game, tab, press, typeAfter, cursorLine, problems } = await openProject(KEY);
  await game.getByRole("button", { name: "Go on" }).press("Enter");
  await game.getByRole("button", { name: "Climb down" }).press("Enter");
  const ownGame = game.locator(".current").getByText("The rope is wet.");
  await ownGame.waitFor();

  await tab("Test");
  await press("Prove");
  const [{ message, cause }] = json(folderWith(KEY), "prove").adventures[0].reasons;
  await panel.getByText("Refuted.").waitFor();
  await panel.getByText(message).waitFor();
  await panel.getByText("No play reaches the option “Fly”.").waitFor();
  await press("Run playtests");
  await panel.getByText("1 passed, 1 failed.").waitFor();
  await panel.getByText("It expected scene hall, and found scene well.").waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await press(`adventure.adv, line ${cause.line}`);
  await expect.poll(cursorLine, PATIENT).toContain("each hero loses key");

  await press("Step through it");
  await panel.getByText("At the start, with 2 steps to go").waitFor();
  await page.locator(":focus", { hasText: "Next step" }).waitFor();
  await page.keyboard.press("Enter");
  await panel.getByText('Step 1 of 2: choose "Climb down"').waitFor();
  await page.keyboard.press("Enter");
  await game.getByRole("button", { name: "Look around" }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await press("Back");
  await game.getByRole("button", { name: "Look around" }).waitFor({ state: "hidden" });

  await press("To the end");
  await typeAfter('option "Look around"', '\n    option "Climb out"');
  await game.getByRole("button", { name: "Climb out" }).waitFor();
  await press("Return to my game");
  await ownGame.waitFor();
  await tab("Test");
  await panel.getByText("The text has changed since this result.").first().waitFor();
  expect(problems).toEqual([]);
});

test("simulating gives the command's figures, and a stopped or killed run loses nothing", async () => {
  const { page, panel, tab, press, text, problems } = await openProject(WEIR);
  const before = await text();
  await tab("Balance");
  await panel.getByLabel("Games of each kind").selectOption("100");
  await press("Simulate");
  await panel.locator(".wins").first().waitFor();
  const rates = async () =>
    (await panel.locator(".wins li > :last-child").allTextContents()).map(parseFloat);
  const wins = json(folderWith(WEIR), "simulate", "--games", "100").results.map(
    (each) => each.wins,
  );
  expect(await rates()).toEqual(wins);
  await panel.getByText("All games together").click();
  await panel.getByRole("rowheader", { name: "Victory: Landed" }).waitFor();
  expect(await axeViolations(page)).toEqual([]);

  await panel.getByLabel("Games of each kind").selectOption("10000");
  for (const [end, said] of [
    [() => press("Stop"), "Stopped. Nothing was changed."],
    [() => page.evaluate("killWorkers()"), "The browser ended this work before it was done."],
  ] as const) {
    await press("Simulate");
    await panel.getByText("of 60,000 games").waitFor();
    await end();
    await panel.getByText(said).waitFor();
    expect(await rates()).toEqual(wins);
  }
  expect(await text()).toBe(before);
  expect(problems).toEqual([]);
});

test("tuned numbers are changes to accept, after which the goals hold", async () => {
  const { page, panel, tab, press, text, typeAfter, problems } = await openProject(WEIR);
  const cwd = folderWith(WEIR);
  const { changes } = json(cwd, "tune", "--write", "--threads", "1");
  await tab("Test");
  await press("Run playtests");
  await panel.getByText("0 passed, 2 failed.").waitFor();

  await tab("Balance");
  await press("Tune");
  await panel.getByText("Every goal holds with these changes.").waitFor();
  expect(await panel.locator("ins").allTextContents()).toEqual(changes.map(({ to }) => `${to}`));
  expect(await text()).toBe(WEIR["adventure.adv"]);
  expect(await axeViolations(page)).toEqual([]);

  await typeAfter("scene weir", " ");
  await panel.getByText("Tune again to accept them.").waitFor();
  await panel.getByRole("button", { name: "Accept the changes" }).press("Enter");
  await page.locator(".cm-content").press("Backspace");
  expect(await text()).toBe(WEIR["adventure.adv"]);
  await press("Accept the changes");
  await expect.poll(text, PATIENT).toBe(readFileSync(join(cwd, "adventure.adv"), "utf8"));
  await tab("Test");
  await press("Run playtests");
  await panel.getByText("2 passed, 0 failed.").waitFor();
  expect(problems).toEqual([]);
});
