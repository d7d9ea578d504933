import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { readFiles } from "../../cli/files/folder.ts";
import { THEMES } from "../../ir/presentation.ts";
import { PIXEL, smallAdventure } from "../support/adventures.ts";
import { axeViolations, buildSite, openPage, PHONE, serveSite } from "../support/browser.ts";
import { BIN, folderWith } from "../support/cli.ts";
import { brokenLinks } from "../support/links.ts";
import { seat } from "../support/table.ts";

const NAMES = THEMES.filter((name) => name !== "classic");

const script = (header: string) =>
  smallAdventure({
    header: `adventure "The Extraordinary Ferry"\n  > Across.\n${header.replace(/^/gm, "  ")}\nitem lamp\n  +1 dice on stealth\n  icon lantern\ncharacter eel\n  icon eel\nhandout fare\n  > A penny.`,
    lines: [
      "show fare",
      "eel says",
      "  > Fog.",
      "! Whisper.",
      "challenge stealth [3]",
      "  success",
      "    the hero gains lamp",
    ],
  });

const OWN = `cover "cover.png"
colour "#ff0"
style "mine.css"
lasts 2 to 3 hours
licence "CC BY 4.0"
credits
  > Thanks to the ferry.
address "https://example.org/ferry"`;

let out: string;
let url: string;

beforeAll(async () => {
  out = buildSite(
    folderWith({
      ...Object.fromEntries(NAMES.map((name) => [`${name}.adv`, script(`theme ${name}`)])),
      "own.adv": script(OWN),
      "cover.png": PIXEL,
      "paper.png": Buffer.concat([PIXEL, Buffer.of(0)]),
      "mine.css": ":root { --radius: 7px } .page-footer { background: url(paper.png) }",
    }),
  );
  ({ url } = await serveSite(out));
});

async function visit(address: string, options = {}) {
  const opened = await openPage(address, { serviceWorkers: "block", ...options });
  onTestFinished(() => opened.context.close());
  return opened;
}

const tokenOf = (page, name: string) =>
  page.evaluate((name) => getComputedStyle(document.body).getPropertyValue(name).trim(), name);

test("every link leads to a file", () => {
  expect(brokenLinks(readFiles(out))).toEqual([]);
});

test.each(NAMES)("%s passes axe, light and dark, and fits a phone", async (name) => {
  const { page, context, problems } = await visit(`${url}${name}/play.html`, { viewport: PHONE });
  const check = async (shown) => {
    await shown.emulateMedia({ colorScheme: "light" });
    expect(await axeViolations(shown), shown.url()).toEqual([]);
    await shown.emulateMedia({ colorScheme: "dark" });
    expect(await axeViolations(shown, ["color-contrast"]), shown.url()).toEqual([]);
    expect(await shown.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  };
  await page.locator(".menu > .cover-picture").waitFor();
  await seat(page, ["ada"]);
  await check(page);
  const other = await context.newPage();
  for (const path of ["screen", "print/book", "heroes/ada"]) {
    await other.goto(`${url}${name}/${path}.html`);
    await other.locator("h1").waitFor();
    await check(other);
  }
  expect(problems).toEqual([]);
});

test("a theme's fonts load from disk", async () => {
  const { page, problems } = await visit(
    pathToFileURL(join(out, "noir/book/scene-start.html")).href,
  );
  const loaded = await page.evaluate(async () =>
    [...(await document.fonts.ready)].flatMap(({ family, status }) =>
      status === "loaded" ? family : [],
    ),
  );
  expect(new Set(loaded)).toEqual(new Set(["Limelight", "Newsreader", "Jost", "Courier Prime"]));
  expect(problems).toEqual([]);
});

test("the front page has the author's cover, accent, style, credits and preview", async () => {
  const { page, problems } = await visit(`${url}own/index.html`);
  expect(await page.textContent("main")).toMatch(
    /2 to 3 hours.*https:\/\/example.org\/ferry\/heroes\/.*Thanks to the ferry.*Licence: CC BY 4.0/s,
  );
  const cover = await page.getAttribute(".cover-picture", "src");
  expect(await page.getAttribute('head [property="og:image"]', "content")).toBe(
    new URL(cover, "https://example.org/ferry/").href,
  );
  expect(await page.getByRole("img", { name: "QR code" }).count()).toBe(1);
  expect(await axeViolations(page)).toEqual([]);
  await page.goto(`${url}own/heroes/ada.html`);
  expect(await tokenOf(page, "--radius")).toBe("7px");
  expect(problems).toEqual([]);
});

test("dev follows the style sheet, the cover and the theme, on the play page too", async () => {
  const cwd = folderWith({ "a.adv": script(OWN), "cover.png": PIXEL, "mine.css": "" });
  const server = spawn(process.execPath, [BIN, "dev", "a.adv", "--port", "0"], { cwd });
  onTestFinished(() => void server.kill());
  const [address] = /http:\S+/.exec(String(await once(server.stdout, "data")));
  const { page } = await visit(`${address}play.html`);
  const shows = (read) => expect.poll(() => read().catch(() => null), { timeout: 20_000 });
  const cover = () => page.getAttribute(".cover-picture", "src");
  const first = await cover();

  writeFileSync(join(cwd, "mine.css"), ":root { --radius: 9px }");
  await shows(() => tokenOf(page, "--radius")).toBe("9px");
  writeFileSync(join(cwd, "cover.png"), Buffer.concat([PIXEL, Buffer.of(0)]));
  await shows(async () => (await cover()) !== first).toBe(true);
  const text = readFileSync(join(cwd, "a.adv"), "utf8");
  writeFileSync(join(cwd, "a.adv"), text.replace("  lasts", "  theme noir\n  lasts"));
  await shows(() => tokenOf(page, "--display")).toContain("Limelight");
});
