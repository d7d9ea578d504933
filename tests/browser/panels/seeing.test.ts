import { expect, test } from "vitest";
import { readFiles } from "../../../cli/files/folder.ts";
import { axeViolations } from "../../support/browser.ts";
import { KEY } from "./projects.ts";
import { openProject, PATIENT } from "./studio.ts";

test("the game has the project's look, and keeps its place through edits and errors", async () => {
  const { page, game, panel, typeAfter, cursorLine, press, text, problems } = await openProject(
    KEY,
    { from: "disk" },
  );
  const picture = game.getByRole("img", { name: "A bucket" });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth), PATIENT).toBe(1);
  await game.locator(".game-icon").first().waitFor();
  const fonts = () =>
    picture.evaluate(async () => (await document.fonts.load("1em Vollkorn")).length);
  await expect.poll(fonts, PATIENT).toBe(1);
  expect(await page.evaluate(() => document.fonts.size)).toBe(0);

  await game.getByRole("button", { name: "Go on" }).press("Enter");
  await game.getByRole("button", { name: "Climb down" }).press("Enter");
  await game.getByText("The rope is wet.").first().waitFor();
  await typeAfter("The rope is wet.", " And cold.");
  await game.locator(".current").getByText("The rope is wet. And cold.").waitFor();
  expect(await cursorLine()).toContain("And cold.");
  expect(await axeViolations(page)).toEqual([]);

  for (let count = 0; count < 2; count++) await press("Files", page);
  await press("Make a playtest");
  await press("Add to the script");
  await page.locator(".cm-content").press("Control+End");
  await expect.poll(text, PATIENT).toMatch(/playtest "a way to well"[^]*choose "Climb down"/);

  await page.locator(".cm-content").press("Control+Home");
  await typeAfter("each hero gains key", "s");
  await panel.getByText("You are playing the last version that had none.").waitFor();
  await game.locator(".current").getByText("And cold.").waitFor();
  await page.keyboard.press("Backspace");
  await panel.getByText("to mend first").waitFor({ state: "hidden" });
  expect(problems).toEqual([]);
});

test("the map marks traps and dead content, follows the typing, and leads to the text", async () => {
  const { page, panel, typeAfter, cursorLine, problems } = await openProject(KEY, {
    colorScheme: "dark",
  });
  const box = (name: string) => panel.getByRole("button", { name, exact: true });
  await page.getByRole("tab", { name: "Play" }).press("ArrowRight");
  await box("The Hall a trap: play is stuck").click();
  await expect.poll(cursorLine, PATIENT).toBe('scene hall "The Hall"');
  await box("The Attic never reached").waitFor();
  await box("Dust never reached").waitFor();
  await box("Out victory").waitFor();
  expect(await axeViolations(page)).toEqual([]);

  await box("The Well scene 1").focus();
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect.poll(cursorLine, PATIENT).toBe('scene attic "The Attic"');

  await typeAfter('option "Look around"', '\n      end defeat "The Window"');
  await box("The Window defeat").waitFor();
  await box("The Hall 1 part never reached").waitFor();

  // With an error above it, the scene is no longer on the line that the map was drawn with.
  await typeAfter("The rope is wet.", "\n  go to nowhere");
  await panel.getByText("This is the last version that had none.").waitFor();
  await box("The Attic never reached").click();
  await expect.poll(cursorLine, PATIENT).toBe('scene attic "The Attic"');
  expect(problems).toEqual([]);
});

test("a saga's adventure is played beside it, and its campaign book is previewed", async () => {
  const saga = Object.fromEntries(readFiles("adventures/stolen-tide"));
  const { page, game, tab, press, problems } = await openProject(saga);
  expect(await page.getByLabel("The saga’s adventure").inputValue()).toBe("low-saint-orrin.adv");
  await game.locator(".dock").waitFor();
  await tab("Publish");
  await press("Preview the site");
  const site = page.frameLocator("dialog iframe");
  await site.locator('a[href="campaign.html"]').first().click();
  await site.locator(".app").getByRole("button").first().waitFor();
  expect(problems).toEqual([]);
});
