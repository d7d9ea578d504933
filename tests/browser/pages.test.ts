import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import serveHandler from "serve-handler";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readFiles } from "../../cli/files/folder.ts";
import type { SiteFiles } from "../../site/publish/files.ts";
import { fileName } from "../../site/publish/names.ts";
import { PIXEL, smallAdventure } from "../support/adventures.ts";
import { axeViolations, buildSite, openPage, PHONE, serveSite } from "../support/browser.ts";
import { folderWith } from "../support/cli.ts";
import { brokenLinks } from "../support/links.ts";

const MARKUP = "</title></script><img src=x onerror=alert(1)>&amp;'$&";
const CAFE = `everything/book/scene-${fileName("index")}.html`;
const WEIR = `everything/book/scene-${fileName("河")}.html`;
const GATE = "everything/book/scene-gate.html";
const BOATHOUSE = "everything/book/scene-boathouse.html";

let out: string;
let files: SiteFiles;
let url: string;

beforeAll(async () => {
  out = buildSite(
    folderWith({
      "everything.adv": readFileSync(new URL("everything.adv", import.meta.url)),
      "de/adventure.adv": smallAdventure({
        header: 'adventure "Die Fähre"\n  language "de"\n  > ![Karte](<bilder/die karte.png>)',
        lines: [
          "challenge strength [3]",
          "> ![Plan](plan.png)",
          "> Sœur, Straße, Fuß, Masse, שָׁלוֹם.",
        ],
      }),
      "de/bilder/die karte.png": PIXEL,
      "de/plan.png": Buffer.concat([PIXEL, Buffer.of(0)]),
      "markup.adv": smallAdventure({
        header: `adventure assets "${MARKUP}"\n  language "fr"\n  by "${MARKUP}"\n  > ${MARKUP}`,
        lines: [`> ${MARKUP}`, `choice "${MARKUP}"`, `  option "${MARKUP}"`],
      }).replaceAll(/"(Ada|Start|Done)"/g, () => `"${MARKUP}"`),
    }),
  );
  files = readFiles(out);
  ({ url } = await serveSite(out));
});

async function visit(address: string, options = {}) {
  const opened = await openPage(address, { serviceWorkers: "block", ...options });
  onTestFinished(() => opened.context.close());
  return opened;
}

const under = (prefix: string) => [...files].filter(([path]) => path.startsWith(prefix));
const textUnder = (prefix: string) =>
  under(prefix)
    .map(([, content]) => String(content))
    .join("\n");

describe("the files", () => {
  test("every link is relative and leads to a file", () => {
    expect(brokenLinks(files)).toEqual([]);
  });

  test("names are plain ASCII, whatever the ids, and assets carry a hash", () => {
    for (const path of files.keys()) expect(path).toMatch(/^[a-z\d_./-]+$/);
    for (const [path] of under("de/assets/")) expect(path).toMatch(/\.[\da-f]{12}\.\w+$/);
    const ids = ["index", "con", "a-b", "a--b", "é", "e", "河", "川", "../x", "x".repeat(300)];
    expect(new Set(ids.map(fileName)).size).toBe(ids.length);
  });

  test("playtests are not shipped", () => {
    expect(textUnder("everything/")).not.toContain("PLAYTESTTITLE");
  });

  test.each([
    "heroes/",
    "print/heroes.html",
    "print/cards.html",
    "screen.html",
    "assets/screen-data",
    "index.html",
  ])("%s holds no secret", (part) => {
    const text = textUnder(`everything/${part}`);
    expect(text).toContain("The Lantern Fair");
    expect(text).not.toMatch(
      /CARDTEXT|CARDNOTE|SCENENOTE|ENDTEXT|THIEFNAME|GOOSETEXT|traitor|culprit|Immune|Hurt only|Reflexes 17|Target|console-data/,
    );
  });

  test("a hero's page says what each card does", () => {
    const page = textUnder("everything/heroes/wren.html");
    for (const line of [
      "+1 die on Perception, in some situations.",
      "Strike a light, for 1 Fate, once per act: a challenge in Reflexes.",
      "After a short roll on Perception or Stealth: +2 dice, once per act.",
      "−1 damage taken, if the opponent is Masked Skater.",
      "Attack every opponent with 12 dice, once.",
    ])
      expect(page).toContain(line);
  });

  test("images are copied, and players get none from the scenes", () => {
    expect(under("de/assets/image-")).toHaveLength(2);
    expect(under("de/heroes/assets/image-")).toHaveLength(0);
  });

  test("the language sets lang and the words, which fall back to English", () => {
    expect(textUnder("de/book/scene-start.html")).toMatch(/<html lang="de".*Probe.*Stärke/s);
    expect(textUnder(`${fileName("assets")}/book/index.html`)).toMatch(
      /<html lang="fr".*Contents/s,
    );
  });
});

describe("the book", () => {
  test("reads without JavaScript, with every kind of statement in words", async () => {
    const { page } = await visit(url, { javaScriptEnabled: false });
    const expected = {
      [GATE]: [
        "There are 8 stalls",
        "Pip joins the party.",
        "Target 16 [heroes × 4]",
        "Failure by 3 or more",
        "Add 1 to “alarm”.",
        "The roll has −1 die.",
        "Mark “traitor-known”.",
        "Worth 2 Narrator Fate.",
        "then come back: By the Brazier",
        "read on: Scene 2, The Café",
      ],
      [CAFE]: [
        "if “traitor-known” is not marked",
        "One point of any skill, up to 15",
        "Bribe the beadle for 10 Gold",
        "Turn to Scene 3, The Weir.",
        "Roll a d6",
        "Set Our goals to 2.",
        "If “alarm” is at least 2 and one hero has Chilled",
        "for each hero with Chilled",
        "The group picks one hero",
      ],
      [WEIR]: [
        "4 × Masked Skater",
        "Attack 4 against Reflexes, Damage 2",
        "Or defend with Toughness 3",
        "From turn 2, until it succeeds.",
        "after the heroes: The Brass Band",
        "At the end of turn 1",
        "The first time that one Masked Skater is defeated",
        "ends when each Masked Skater is defeated",
        "Lit Again",
      ],
      [BOATHOUSE]: [
        "Draw “culprit” in secret",
        "You have [say the number: Candles] candle/candles, and a mooring costs 7 pence.",
        "A random hero loses d4 Stamina.",
        "Roll a d6 in secret",
        "Only heroes with Aboard",
        "3 × Old Pike",
        "Hurt only by attacks by a hero with Gaff.",
        "Pay him for 7 Gold from the party",
        "Do this 2 times",
        "1–2, once",
        "Home with [say the number: Candles] to spare",
      ],
      "everything/book/index.html": [
        "A Padlock (version 2)",
        "The last candle gutters out.",
        "Candles starts at 5 and stops at 9",
      ],
      "everything/book/cards.html": ["CARDNOTE", "Target 17"],
    };
    for (const [path, phrases] of Object.entries(expected)) {
      await page.goto(url + path);
      const text = await page.innerText("main");
      for (const phrase of phrases) expect(text).toContain(phrase);
    }
  });

  test("gives exact odds by hero and party size, with and without a push", async () => {
    const { page } = await visit(url + GATE);
    const row = (challenge: number) =>
      page
        .locator("details")
        .nth(challenge)
        .locator("tr", { hasText: "Bram" })
        .locator("td")
        .allTextContents();
    // Binomial tails with p = 1/3: at least 8 of 18 or 24 dice, and at least 5 of 12 or 15.
    expect(await row(0)).toHaveLength(4);
    expect((await row(0))[0]).toBe("22%\u00a0(58%)");
    expect(await row(1)).toEqual(["37%\u00a0(60%)"]);
  });

  test("leads from a line to the standing rule that it may set off", async () => {
    const { page } = await visit(url + BOATHOUSE);
    await page.getByRole("link", { name: "Standing rule 1" }).click();
    expect(await page.innerText(":target")).toContain("The last candle gutters out.");
  });

  test.each(["served", "from disk"])("keeps a chosen party size and searches, %s", async (how) => {
    const base = how === "served" ? url : `${pathToFileURL(out).href}/`;
    const { page, problems } = await visit(base + GATE);
    await page.getByLabel("Numbers for a party of").selectOption("5");
    expect(await page.innerText("main")).toContain("Target 20");
    await page.getByRole("link", { name: "Search" }).click();
    await page.getByRole("searchbox").fill("zepelin");
    expect(await page.locator("#results a").allTextContents()).toEqual(["The Café"]);
    await page.getByRole("searchbox").fill("weir");
    await page.getByRole("link", { name: "The Weir:" }).click();
    await page.waitForLoadState();
    expect(await page.innerText(".combat:target")).toContain("5 × Masked Skater");
    await page.goBack();
    await page.getByRole("link", { name: "The Weir:" }).waitFor();
    expect(problems).toEqual([]);
  });

  test("a search finds ligatures by plain letters, and the words of the rules", async () => {
    const { page } = await visit(`${url}de/book/search.html`);
    for (const [query, marked] of Object.entries({
      soeur: "Sœur",
      strasse: "Straße",
      FUSS: "Fuß",
      Maße: "Masse",
      starke: "Stärke",
      שלום: "שָׁלוֹם",
    })) {
      await page.getByRole("searchbox").fill(query);
      expect(await page.locator("#results mark").allTextContents()).toEqual([marked]);
    }
  });
});

test("a host that drops index.html and the closing slash serves a working site", async () => {
  const server = createServer((request, response) =>
    serveHandler(request, response, { public: dirname(out), trailingSlash: false }),
  ).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const site = `http://127.0.0.1:${server.address().port}/site`;
  const { page, problems } = await visit(`${site}/index.html`);
  await page.locator('a[href="everything/index.html"]').first().click();
  await page.locator('a[href="book/index.html"]').click();
  await page.locator('a[href="scene-gate.html"]').first().click();
  await page.getByLabel("Numbers for a party of").waitFor();
  await page.goto(`${site}/everything`);
  await page.locator('a[href="play.html"]').click();
  await page.getByRole("button", { name: "New game" }).waitFor();
  expect(problems).toEqual([]);
});

test.each(["A4", "Letter"])(
  "on %s a hero's sheet is one page, and nine cards are",
  async (format) => {
    const { page } = await visit(url);
    const printed = async (name: string, part: string) => {
      await page.goto(`${url}everything/print/${name}.html`);
      const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
      return [pages.length, await page.locator(part).count()];
    };
    const [sheets, heroes] = await printed("heroes", ".sheet");
    expect(sheets).toBe(heroes);
    const [pages, cards] = await printed("cards", ".deck .face");
    expect(pages).toBe(Math.ceil(cards / 9));
  },
);

test("in print, no card is split between two pages, even if it is only a title", async () => {
  const items = Array.from({ length: 36 }, (_, index) => `thing${index}`);
  const site = buildSite(
    folderWith({
      "a.adv": smallAdventure({
        header: `adventure "Things"\n${items.map((id) => `item ${id}`).join("\n")}`,
        lines: items.map((id) => `one hero gains ${id}`),
      }),
    }),
  );
  const { page } = await visit(pathToFileURL(join(site, "print/cards.html")).href);
  // With the Start player's card, these are 13 rows. Split, they would fit on four pages.
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(5);
});

test("in print, a tall picture and a long title stay within their page", async () => {
  const word = "Donaudampfschifffahrt".repeat(4);
  const site = buildSite(
    folderWith({
      "tall.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="4000"/>',
      "a.adv": smallAdventure({
        header: `adventure a "${word} and Her Geese"\n  > ![](tall.svg)\nitem lamp "${word}"\n  > ![](tall.svg)`,
        lines: ["> ![](tall.svg)", `choice "${word}"`, `  option "${word}"`],
      }).replace("  skills", "  > ![](tall.svg)\n  has lamp\n  skills"),
    }),
  );
  // As wide as the printed part of A4.
  const { page } = await visit(pathToFileURL(site).href, { viewport: { width: 688, height: 940 } });
  await page.emulateMedia({ media: "print" });
  for (const [name, most] of Object.entries({ book: 5, heroes: 1, cards: 1 })) {
    await page.goto(pathToFileURL(join(site, `print/${name}.html`)).href);
    const pages = (await page.pdf({ format: "Letter" }))
      .toString("latin1")
      .match(/\/Type \/Page\b/g);
    expect(pages.length, name).toBeLessThanOrEqual(most);
    const overflowing = await page.$$eval("main, .title-page, .heading, .panel", (parts) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.className),
    );
    expect(overflowing, name).toEqual([]);
  }
});

test("markup in an author's words stays text on every page", async () => {
  const { page, problems } = await visit(url);
  const folder = `${fileName("assets")}/`;
  for (const [path] of under(folder).filter(([path]) => path.endsWith(".html"))) {
    await page.goto(`${url}${path}?q=onerror`);
    expect(await page.title(), path).toContain(MARKUP);
    expect(await page.locator("img[onerror]").count(), path).toBe(0);
  }
  expect(JSON.parse(readFileSync(join(out, folder, "manifest.webmanifest"), "utf8")).name).toBe(
    MARKUP,
  );
  expect(problems).toEqual([]);
});

test.each(["light", "dark"] as const)(
  "every kind of page passes axe and fits a phone, in %s",
  async (colorScheme) => {
    const { page, problems } = await visit(url, {
      colorScheme,
      viewport: PHONE,
    });
    const own = [
      "index",
      "heroes/index",
      "heroes/wren",
      "book/index",
      "book/opponents",
      "book/search",
      "print/book",
      "print/heroes",
      "print/cards",
    ];
    for (const path of [
      "index.html",
      GATE,
      BOATHOUSE,
      ...own.map((name) => `everything/${name}.html`),
    ]) {
      await page.goto(`${url}${path}?q=ice`);
      await page.evaluate(() =>
        document.querySelectorAll("details").forEach((each) => (each.open = true)),
      );
      expect(await axeViolations(page), path).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(
        PHONE.width,
      );
    }
    expect(problems).toEqual([]);
  },
);
