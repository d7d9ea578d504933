// Through Puppeteer, since Playwright cannot drive Debian's Firefox.
import { launch } from "puppeteer-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { browserPath } from "../../../scripts/browser-path.ts";
import { FIREFOX } from "../../../scripts/firefox.ts";
import { LAPTOP, serveSite } from "../../support/browser.ts";
import { unzipped } from "./studio.ts";

test("in Firefox, with no network, a project is written, kept, proved and published", async () => {
  const server = await serveSite(inject("projectSite").out);
  const browser = await launch({
    browser: "firefox",
    executablePath: browserPath(FIREFOX),
    defaultViewport: LAPTOP,
    timeout: 120_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(String(error)));
  const until = (condition, ...args) =>
    page.waitForFunction(condition, { polling: 50, timeout: 60_000 }, ...args);
  const sees = (text) => until((text) => document.body.innerText.includes(text), text);
  const press = async (name) => {
    const found = await until(
      (name) =>
        [...document.querySelectorAll("button")].find(
          (each) => each.offsetParent && each.innerText.replace("▾", "").trim() === name,
        ),
      name,
    );
    await found.click();
  };
  await page.goto(`${server.url}studio/`);
  await sees("works without a network");
  await server.close();

  await press("New adventure");
  await press("Start writing");
  await sees("No faults");
  await press("Insert");
  await press("Combat");
  await page.keyboard.type("Foxes");
  await until(async () => {
    const request = (pending) =>
      new Promise((resolve) => (pending.onsuccess = () => resolve(pending.result)));
    const database = await request(indexedDB.open(`tableread ${location.pathname} studio`));
    return (await request(database.transaction("contents").objectStore("contents").getAll()))
      .join()
      .includes("Foxes");
  });
  await page.reload();
  await sees('"Foxes"');
  await press("Test");
  await press("Prove");
  await sees("A way to each ending");

  await page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => createObjectURL((window.lastBlob = blob));
    HTMLAnchorElement.prototype.click = () => (window.downloaded = window.lastBlob);
  });
  await press("Publish");
  await press("Download the site");
  await until(() => !!window.downloaded);
  const zip = await page.evaluate(async () =>
    btoa(
      Array.from(new Uint8Array(await window.downloaded.arrayBuffer()), (byte) =>
        String.fromCharCode(byte),
      ).join(""),
    ),
  );
  expect(String(unzipped(Buffer.from(zip, "base64"))["book/scene-opening.html"])).toContain(
    "Foxes",
  );
  expect(problems).toEqual([]);
});
