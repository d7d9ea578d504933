import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { readFiles } from "../../../cli/files/folder.ts";
import { ROOT } from "../../../scripts/root.ts";
import { axeViolations, buildSite, openPage, PHONE, serveSite } from "../../support/browser.ts";
import { folderWith } from "../../support/cli.ts";
import { enter, seat } from "../../support/table.ts";

const example = (name: string) => readFileSync(join(ROOT, "tests/examples", name), "utf8");

let [site, url] = ["", ""];
beforeAll(async () => {
  const folder = folderWith({
    "dressed.adv": example("dressed.adv"),
    "cast.adv": example("cast.adv"),
    "village.svg": example("village.svg").replace(
      "</svg>",
      `<script>localStorage.setItem("ran", "yes")</script></svg>`,
    ),
  });
  site = buildSite(folder);
  ({ url } = await serveSite(site));
});

const textOf = (path: RegExp) =>
  [...readFiles(site)]
    .filter(([name]) => path.test(name))
    .map(([, content]) => Buffer.from(content).toString())
    .join("");

test("the screen shows who speaks, then the handouts, which can be opened again", async () => {
  const { page, context, problems } = await openPage(`${url}play.html`, { viewport: PHONE });
  const screen = await context.newPage();
  await screen.setViewportSize({ width: 1280, height: 720 });
  await screen.goto(`${url}screen.html`);
  await page.bringToFront();
  await seat(page, ["oda"]);
  const stage = () => expect.poll(() => screen.locator(".screen-stage").textContent());

  await stage().toContain("The Sexton");
  expect(await page.locator(".current").textContent()).toMatch(/umbrella.*Whisper.*Sexton says/);
  expect(await screen.content()).not.toMatch(/Letter|Village|Church|Pond|Whisper/);
  expect(await axeViolations(page)).toEqual([]);

  await enter(page, { kind: "continue" });
  await stage().toContain("The Church");
  expect(await screen.content()).not.toContain("The Pond");
  expect(await screen.locator(".map mask circle").count()).toBe(1);
  expect(await axeViolations(screen)).toEqual([]);

  await screen.getByRole("button", { name: "The Vicar's Letter" }).click();
  await stage().toContain("before Thursday");
  await screen.getByRole("button", { name: "The Village" }).click();

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Handouts" }).click();
  expect(await page.locator(".zoomed .place.hidden").textContent()).toBe("The Pond");
  const width = async () => (await page.locator(".zoomed .map").boundingBox()).width;
  const before = await width();
  await page.getByLabel("Zoom").fill("3");
  await expect.poll(width).toBeCloseTo(before * 3, -1);
  await page.locator("summary", { hasText: "Letter" }).click();
  await page.getByRole("button", { name: "Put on the players’ screen" }).click();
  await stage().toContain("before Thursday");
  expect(await axeViolations(page)).toEqual([]);
  expect(problems).toEqual([]);
});

test("the players' own files hold no handout, character or place", () =>
  expect(textOf(/^(heroes\/|screen\.html|assets\/screen-data)/)).not.toMatch(
    /Thursday|Sexton|The Pond|The Village/,
  ));

test("the icons and the fonts are credited", () => {
  for (const path of [/^index\.html/, /^licences\.txt/, /^print\/book/])
    expect(textOf(path)).toMatch(/Lorc, Delapouite/);
  expect(textOf(/^licences\.txt/)).toContain("Open Font License");
});

test("the book has the cast and the whole map, and each handout has a page to print", async () => {
  const { page, problems } = await openPage(`${url}book/cast.html`);
  for (const [path, words] of [
    ["book/cast", /Sexton.*umbrella.*Whisper/],
    ["book/handouts", /Thursday.*Church.*Pond/],
    ["book/scene-porch", /party is at The Church.*Give the players The Vicar's Letter/],
    ["print/handouts", /Thursday.*The Village$/],
  ] as const) {
    await page.goto(`${url}${path}.html`);
    expect((await page.locator("main").textContent()).trim()).toMatch(words);
    expect(await axeViolations(page)).toEqual([]);
  }
  expect(problems).toEqual([]);
});

test("a script in a picture does not run, even if the picture is opened by itself", async () => {
  const { page } = await openPage(`${url}book/handouts.html`);
  const address = new URL(await page.locator(".map image").getAttribute("href"), page.url());
  await page.goto(address.href);
  expect(await page.evaluate(() => localStorage.getItem("ran"))).toBeNull();
});

test("the standard library's icons come only with a look of the adventure's own", () => {
  const hasIcons = (line: string) => {
    const script = `adventure "A"\n${line}\nuse standard\nscene a\n  end victory\n`;
    const page = join(buildSite(folderWith({ "a.adv": script })), "heroes/nib.html");
    return readFileSync(page, "utf8").includes("game-icon");
  };
  expect(["", "  theme noir", "  icon key"].map(hasIcons)).toEqual([false, true, true]);
});
