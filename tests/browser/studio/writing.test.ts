import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, inject, test } from "vitest";
import { axeViolations } from "../../support/browser.ts";
import {
  button,
  choose,
  copyOf,
  newFile,
  newProject,
  noFaults,
  openFile,
  openStudio,
  paste,
  press,
  replaceText,
  shows,
} from "./studio.ts";

const TABLET = { width: 820, height: 1180 };

test("the language server completes, mends, explains, finds and renames, across files", async () => {
  const { page, problems } = await openStudio();
  await newProject(page);
  await replaceText(
    page,
    `adventure mine\nuse standard\nscene a\n  > ${"Long words. ".repeat(20)}\n  go to far-bank\n`,
  );
  await newFile(page, "two");
  await paste(page, 'scene far-bank "<b>Far</b>"\n  challenge strenght [3]\n  end victory\n  ');
  await page.getByRole("button", { name: "Change to strength" }).click();
  await noFaults(page);
  await page.keyboard.type("chal");
  await page.getByRole("option", { name: /^challenge/ }).waitFor();
  for (let left = 4; left > 0; left--) await page.keyboard.press("Backspace");

  await page.getByLabel("Search all files").fill("go to");
  await page.getByRole("button", { name: "adventure.adv, line 5" }).click();
  const line = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => [element.spellcheck, element.offsetHeight > 40]);
  expect([await line(".cm-aloud"), await line(".cm-statement")]).toEqual([
    [true, true],
    [false, false],
  ]);
  await press(page, "Explain this line");
  await page.getByRole("heading", { name: "go to" }).waitFor();
  const { x, y } = await page.locator(".cm-line", { hasText: "far-bank" }).boundingBox();
  await page.mouse.click(x + 110, y + 10);
  await page.mouse.move(x + 112, y + 11);
  await page.locator(".cm-tooltip-hover").getByText("<b>Far</b>").waitFor();
  await page.keyboard.press("F12");
  await shows(page, "scene far-bank");
  await page.keyboard.press("F2");
  await page.getByLabel("New name").fill("shore");
  await page.keyboard.press("Enter");
  await shows(page, "scene shore");
  expect(String((await copyOf(page))["adventure.adv"])).toContain("go to shore");
  await press(page, "Undo");
  await shows(page, "scene far-bank");
  await noFaults(page);
  expect(problems).toEqual([]);
});

test("a picture is written where it is dropped, and a project can then not be a link", async () => {
  const { page } = await openStudio();
  await newProject(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['<svg xmlns="http://www.w3.org/2000/svg"/>'], "Old Map.SVG"));
    return data;
  });
  const header = page.locator(".cm-line").first();
  const { x, y } = await header.boundingBox();
  await header.dispatchEvent("drop", { dataTransfer, clientX: x + 20, clientY: y + 5 });
  await shows(page, '"Mine"\n  cover "art/old-map.svg"');
  await noFaults(page);
  await choose(page, "Project", "Share a link");
  await page.getByText("A link can carry only text").waitFor();
});

test("a link carries the script to a friend, and overwrites nothing", async () => {
  const { page } = await openStudio();
  await newProject(page);
  await page.keyboard.type(" Für dich.");
  await choose(page, "Project", "Share a link");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  await page.locator(".cm-note").click();
  await page.keyboard.type("Later.");
  const own = page.url();
  await page.goto(link);
  await button(page, "Keep a copy").waitFor();
  await page
    .frameLocator("iframe")
    .first()
    .getByText("read aloud to the players")
    .first()
    .waitFor();
  await press(page, "Keep a copy");
  await page.waitForURL(/#project=/);
  await shows(page, "Für dich.");
  await page.goto(own);
  await shows(page, "Later.");
  await page.goto(link.slice(0, -30));
  await page.getByRole("alert").getByText("cut short").waitFor();
  await expect.poll(() => page.getByRole("link", { name: "Mine" }).count()).toBe(2);
});

test("from disk, a project starts from a document or from a shipped adventure", async () => {
  const { page } = await openStudio(
    {},
    pathToFileURL(`${inject("projectSite").out}/studio/index.html`).href,
  );
  await openFile(page, "book.pdf", "%PDF-1.7");
  await page.getByRole("alert").getByText("It is a PDF").waitFor();
  await openFile(page, "writer.docx", readFileSync("tests/import/books/first/writer.docx"));
  await page.getByText("This is a first draft").waitFor();
  expect(String((await copyOf(page))["adventure.adv"])).toMatch(/^adventure [a-z]/m);
  await page.getByRole("link", { name: "Projects" }).click();
  await press(page, "Start from an example");
  await page.getByRole("button", { name: /^Gone to Mother's/ }).click();
  await noFaults(page);
  const copy = await copyOf(page);
  for (const path of ["act-2.adv", "art/erg.svg"])
    expect(copy[path]).toEqual(readFileSync(`adventures/gone-to-mothers/${path}`));
});

test("a keyboard alone goes from the first page to the published zip", async () => {
  const { page } = await openStudio();
  const { keyboard } = page;
  const reach = async (name, key = "Tab") => {
    for (let presses = 0; presses < 60; presses++) {
      const focused = await page.evaluate(() =>
        document.activeElement.matches(".cm-content") ? "" : document.activeElement.textContent,
      );
      if (focused.startsWith(name) && focused.length < 30) return keyboard.press("Enter");
      if (focused === "") await keyboard.press("Escape");
      await keyboard.press(key);
    }
    throw new Error(`${name} cannot be reached.`);
  };
  await button(page, "New adventure").waitFor();
  await reach("New adventure");
  await page.getByLabel("Title").waitFor();
  await keyboard.type("Keys\n");
  await noFaults(page);
  await reach("Insert", "Shift+Tab");
  await page.getByRole("menu").waitFor();
  await reach("Choice", "ArrowDown");
  await keyboard.type("Up or down?");
  await keyboard.press("Tab");
  await keyboard.type("Up");
  await shows(page, 'choice "Up or down?"\n    option "Up"');
  await reach("Insert", "Shift+Tab");
  await page.getByRole("menu").waitFor();
  await reach("Challenge", "ArrowDown");
  await keyboard.type("clim");
  await page.getByRole("option", { name: /^climbing/ }).waitFor();
  await keyboard.press("Tab");
  await shows(page, "challenge climbing [3]");
  await reach("Play");
  await reach("Publish", "ArrowRight");
  await button(page, "Download the site").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), reach("Download the site")]);
  expect(download.suggestedFilename()).toMatch(/^keys-.*\.zip$/);
});

test.each([
  ["light", "laptop", {}],
  ["dark", "tablet", { viewport: TABLET, hasTouch: true, isMobile: true }],
])("the studio passes axe in %s, and fits a %s", async (colorScheme, device, options) => {
  const { page } = await openStudio({ colorScheme, ...options });
  const isSound = async (name) => {
    expect(await axeViolations(page), name).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      page.viewportSize().width,
    );
  };
  await press(page, "New adventure");
  await page.getByLabel("A dungeon").check();
  await isSound("new");
  await press(page, "Start writing");
  await noFaults(page);
  await page.getByRole("button", { name: "The Stair scene" }).click();
  await paste(page, "\n  go to galery");
  await page.getByRole("button", { name: "Change to gallery" }).waitFor();
  await press(page, "Insert");
  await isSound("writing");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Change to gallery" }).click();
  await press(page, "Explain this line");
  await page.getByRole("link", { name: "More in the manual" }).first().waitFor();
  if (device === "tablet") await button(page, "Play and publish").tap();
  await page.getByRole("tab", { name: "Publish" }).waitFor();
  await isSound("beside");
  await page.getByRole("link", { name: "Projects" }).click();
  await page.getByRole("link", { name: "My Adventure" }).waitFor();
  await isSound("list");
});

test("a newcomer gets paragraphs, jumps by title, a plain win rate and a reminder of sample words", async () => {
  const { page, problems } = await openStudio();
  await newProject(page);
  await choose(page, "Insert", "Scene");
  await page.keyboard.type("The Sea Cave");
  await page.keyboard.press("Tab");
  await page.keyboard.type("It is wet.\nVery wet.");
  await shows(page, "> It is wet.\n  >\n  > Very wet.");
  await page.locator(".cm-note").click();
  await page.keyboard.press("End");
  await page.keyboard.type("\ngo to Sea Cave");
  await press(page, "Change to go to scene-2");
  await noFaults(page);
  await choose(page, "Insert", "Choice");
  await page.keyboard.type("Well?");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Stay");
  await choose(page, "Insert", "Go to a scene…");
  await page.getByRole("dialog").getByText('at the end of: option "Stay"').waitFor();
  await page.getByRole("dialog").getByRole("button", { name: "The Opening" }).click();
  await page.locator(".cm-content:focus").waitFor();
  await page.keyboard.type(" // Again.");
  await shows(page, "> What comes of it.\n      go to opening // Again.");

  await button(page, "No faults").waitFor();
  await page.reload();
  await expect.poll(() => page.locator(".cm-activeLineGutter").innerText()).toBe("15");
  await page.getByRole("tab", { name: "Balance" }).click();
  await press(page, "Simulate");
  await page.getByText("win 100% of their games in Standard mode. That is very easy.").waitFor();
  await page.getByRole("tab", { name: "Publish" }).click();
  await expect.poll(() => page.locator(".panel-publish .panel-notice li").count()).toBe(5);
  await page.locator(".cm-content").press("ControlOrMeta+Home");
  await page.keyboard.press("End");
  await page.keyboard.type("\nbalance 60% to 80%");
  await shows(page, '"Mine"\n  balance 60% to 80%');
  expect(problems).toEqual([]);
});
