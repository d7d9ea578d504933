import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, inject, test } from "vitest";
import { serveSite } from "../../support/browser.ts";
import { folderWith, tableread } from "../../support/cli.ts";
import { seat } from "../../support/table.ts";
import {
  choose,
  copyOf,
  downloaded,
  newFile,
  newProject,
  noFaults,
  openStudio,
  paste,
  PICTURE,
  press,
  replaceText,
  shows,
  unzipped,
} from "./studio.ts";

test("with no network, a new project is written, proved, simulated and published as the command would", async () => {
  const server = await serveSite(inject("projectSite").out);
  const { page, context, problems } = await openStudio(
    { serviceWorkers: "allow" },
    `${server.url}studio/`,
  );
  await page.getByText("works without a network").waitFor({ timeout: 100_000 });
  await server.close();
  await context.setOffline(true);
  await page.reload();

  await newProject(page, "The Ferry");
  await replaceText(
    page,
    'adventure "The Ferry"\n  for 2 heroes\nuse standard\nscene bank\n  > Über the river.\n',
  );
  await shows(page, "adventure the-ferry-");
  await newFile(page, "crossing");
  await choose(page, "Insert", "Combat");
  await page.keyboard.type("Midstream");
  await paste(page, PICTURE);
  await shows(page, 'picture "art/image.png"');
  await choose(page, "Insert", "Ending: a victory");
  await noFaults(page);

  const tab = (name) => page.getByRole("tab", { name }).click();
  await tab("Test");
  await press(page, "Prove");
  await page.getByText("A way to each ending").waitFor();
  await tab("Balance");
  await press(page, "Simulate");
  await page.getByText("1,000 games for each party size").waitFor();

  await tab("Publish");
  for (const language of ["en", "de"]) {
    if (language === "de") {
      await press(page, "adventure.adv");
      await page.keyboard.press("ControlOrMeta+Home");
      await page.keyboard.press("End");
      await paste(page, '\n  language "de"');
    }
    const site = unzipped(await downloaded(page, () => press(page, "Download the site")));
    const project = await copyOf(page);
    expect(Object.keys(project)).toEqual(["adventure.adv", "art/image.png", "crossing.adv"]);
    const cwd = folderWith(project);
    expect(tableread(["build", ".", "--out", "x.zip"], { cwd }).status).toBe(0);
    const built = unzipped(readFileSync(join(cwd, "x.zip")));
    expect(Object.keys(site)).toEqual(Object.keys(built));
    expect(Object.keys(site).filter((path) => !site[path].equals(built[path]))).toEqual([]);
    expect(String(site["index.html"])).toContain(`lang="${language}"`);

    const game = await context.newPage();
    await game.goto(pathToFileURL(join(folderWith(site), "play.html")).href);
    await seat(game, ["bruna", "wick"]);
    await game.getByText("Über the river.").first().waitFor();
    await game.close();
  }
  // The browser looks for a newer version, and reports that it could not.
  expect(problems.filter((problem) => !/^file:|fetching the script/.test(problem))).toEqual([]);
});
