import { expect, inject, test } from "vitest";
import { serveSite } from "../../support/browser.ts";
import { openFirefox } from "../../support/firefox.ts";
import { unzipped } from "./studio.ts";

test("in Firefox, with no network, a project is written, kept, proved and published", async () => {
  const server = await serveSite(inject("projectSite").out);
  const { page, problems } = await openFirefox();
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
