import { expect, inject, test } from "vitest";
import { serveSite } from "../../support/browser.ts";
import { openFirefox } from "../../support/firefox.ts";

test("in Firefox, the game, the map and a themed preview are shown", async () => {
  const { url } = await serveSite(inject("projectSite").out);
  const { page, problems } = await openFirefox();
  const until = (condition, ...args) =>
    page.waitForFunction(condition, { polling: 50, timeout: 30_000 }, ...args);
  const press = async (name) => {
    const named = (name) =>
      [...document.querySelectorAll("button")].find(
        (each) => each.offsetParent && each.innerText === name,
      );
    await (await until(named, name)).click();
  };
  const inFrame = (frame, selector) =>
    until(
      (frame, selector) => !!document.querySelector(frame)?.contentDocument.querySelector(selector),
      frame,
      selector,
    );

  await page.goto(`${url}studio/`);
  await press("New adventure");
  await press("Start writing");
  await inFrame(".panel-game", ".dock button");
  await press("Map");
  await until(() =>
    document.body.innerText.includes("Play can get stuck nowhere, and every part can be reached."),
  );
  await press("Publish");
  await press("Preview the site");
  await inFrame("dialog iframe", 'a[href="play.html"]');
  await page.select("dialog.panel-preview select", "noir");
  await until(() =>
    [...document.querySelector("dialog iframe").contentDocument.fonts].some(
      ({ family, status }) => family.includes("Limelight") && status === "loaded",
    ),
  );
  await page.$eval("dialog iframe", (frame) =>
    frame.contentDocument.querySelector('a[href="play.html"]').click(),
  );
  await inFrame("dialog iframe", ".app button");
  expect(problems).toEqual([]);
});
