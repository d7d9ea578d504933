import { globSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { runPlaytests } from "../../analysis/playtest/run.ts";
import { runSagaPlaytest } from "../../analysis/saga/playtest.ts";
import { adventure as adventureSchema } from "../../ir/adventure.ts";
import { saga as sagaSchema } from "../../ir/saga/saga.ts";
import { packHeroes, readHeroFile, welcome } from "../../runtime/saves/hero-file.ts";
import { newSession, openSession, redo, undo } from "../../runtime/saves/session.ts";
import { ROOT } from "../../scripts/fresh.ts";
import { openCampaignBook } from "./campaign/player.ts";
import { buildSite, openPage, serveSite } from "../support/browser.ts";
import { adventureAt, cursorOf } from "../support/table.ts";

const FIXTURES = join(ROOT, "tests/fixtures");
const RELEASES = readdirSync(FIXTURES).filter((name) => /^\d/.test(name));

function asFarAsItGoes(session, step) {
  const next = step(session);
  return next ? asFarAsItGoes(next, step) : session;
}

test("the first release's files are kept", () => {
  expect(RELEASES).toContain("0.1.0");
});

test.each(globSync("*/games/*.json", { cwd: FIXTURES }))(
  "%s opens with its whole history",
  (path) => {
    const stored = JSON.parse(readFileSync(join(FIXTURES, path), "utf8"));
    const adventure = adventureSchema.parse(stored.adventure);
    expect(adventure).toMatchObject(stored.adventure);
    const { session } = openSession(adventure, stored.save);
    const first = asFarAsItGoes(session, undo);
    expect([session.notice, first.notice, first.save.cursor]).toEqual([null, null, 0]);
    const last = asFarAsItGoes(first, redo);
    expect(last.game.question).toMatchObject({ kind: "ended", result: "victory" });
    expect(last.game.state).toEqual(session.game.state);
  },
);

describe.each(RELEASES)("what %s stored", (release) => {
  const text = (name) => readFileSync(join(FIXTURES, release, name), "utf8");
  const json = (name) => JSON.parse(text(name));
  const source = join(FIXTURES, release, "source");
  const rebuilt = () => adventureAt(join(source, "every-step.adv"));
  const released = Object.entries(json("browser-storage.json"));
  const storageAt = (address) => {
    const localStorage = released.map(([name, value]) => ({ name, value }));
    const indexedDB = release === "0.1.0" ? [] : json("browser-databases.json");
    return { cookies: [], origins: [{ origin: new URL(address).origin, localStorage, indexedDB }] };
  };
  let site;
  let url;
  beforeAll(async () => {
    site = buildSite(source);
    ({ url } = await serveSite(site, "/"));
  });

  test("the IR loses nothing to the schemas, and its playtests pass", () => {
    expect(adventureSchema.parse(json("adventure.json"))).toMatchObject(json("adventure.json"));
    const saga = sagaSchema.parse(json("saga.json"));
    expect(saga).toMatchObject(json("saga.json"));
    const failures = [
      ...saga.playtests.map((playtest) => runSagaPlaytest(saga, playtest)),
      ...saga.adventures.flatMap(({ adventure }) =>
        runPlaytests(adventure).map((one) => one.failure),
      ),
    ];
    expect(new Set(failures)).toEqual(new Set([null]));
  });

  test.each([
    ["the IR that the release wrote", () => json("adventure.json")],
    ["its script compiled today", rebuilt],
  ])("the save opens in place in %s, with its whole history", (_, adventure) => {
    const { session } = openSession(adventure(), json("save.json"));
    expect([session.notice, session.game.question.kind]).toEqual([null, "guard"]);
    const first = asFarAsItGoes(session, undo);
    expect([first.notice, first.save.cursor]).toEqual([null, 0]);
    const last = asFarAsItGoes(first, redo);
    expect(last.game.question).toMatchObject({ kind: "ended", result: "victory" });
    expect(packHeroes(last.game).file.heroes).toMatchObject(json("heroes.json").heroes);
  });

  test("the heroes join another adventure with all that they had", () => {
    const host = adventureAt("adventures/overdue/adventure.adv");
    const { guests, entrants } = welcome(host, readHeroFile(json("heroes.json")).file);
    const { state } = newSession(host, { party: entrants }, guests).game;
    const brief = ({ title, gold, xp, skills, cards }) => [title, gold, xp, skills, cards.length];
    expect(state.seats.map((who) => brief(state.members[who]))).toEqual(
      json("heroes.json").heroes.map(({ hero }) => brief(hero)),
    );
  });

  async function expectCampaign({ page, press, sees, tab, problems }) {
    await page.locator('.console[data-cursor="1"]').waitFor();
    await press("Campaign book");
    await tab("Chronicle");
    await sees("The Dry Harbour");
    await tab("Hero");
    await sees("Low Sweep");
    expect(problems).toEqual([]);
  }

  test("the campaign is imported in the middle of its battle", async () => {
    const loaded = await openCampaignBook(`${url}stolen-tide/`);
    await loaded.imports(text("campaign.json"));
    await expectCampaign(loaded);
  });

  test("the games that a browser holds go on", async () => {
    const storageState = storageAt(url);
    const { page, problems } = await openPage(`${url}every-step/play.html`, {
      storageState,
      serviceWorkers: "block",
    });
    await page.getByRole("button", { name: "Continue" }).click();
    expect(await cursorOf(page)).toBe(json("save.json").cursor);
    expect(problems).toEqual([]);

    const loaded = await openCampaignBook(`${url}stolen-tide/`, { storageState });
    await loaded.press("Continue");
    await expectCampaign(loaded);
  });

  test("a new upload copies the campaign with its battle, and archives and reopens the copy", async () => {
    const upload = await serveSite(site, "/upload-2/");
    const storageState = storageAt(upload.url);
    const loaded = await openCampaignBook(`${upload.url}stolen-tide/`, { storageState });
    const stored = () => loaded.page.evaluate(() => Object.entries(globalThis.localStorage));
    await loaded.press("Copy and continue");
    await expectCampaign(loaded);
    await loaded.press("Menu", "All campaigns");
    await expect
      .poll(stored)
      .toContainEqual([
        expect.stringContaining("upload-2"),
        expect.stringContaining('"archived":'),
      ]);
    expect(JSON.parse(await loaded.exported()).battle.cursor).toBe(1);
    await loaded.press("Continue");
    await expectCampaign(loaded);
    const games = released.filter(([key]) => key.includes(":game:"));
    // A site of 0.1.0 reads only `localStorage`, so its games must stay there.
    if (release === "0.1.0") expect(await stored()).toEqual(expect.arrayContaining(games));
  });
});
