import * as fake from "fake-indexeddb";
import * as fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readZip } from "../../site/apps/studio/projects/archive.ts";
import { exchange } from "../../site/apps/studio/projects/folder.ts";
import { daysWithoutCopy, thinned } from "../../site/apps/studio/safety/history.ts";
import { Project } from "../../site/apps/studio/safety/project.ts";
import { ProjectStore } from "../../site/apps/studio/safety/store.ts";

const MAIN = "adventure.adv";
const DAY = 86_400_000;

beforeEach(() => {
  for (const [name, value] of Object.entries(fake))
    if (name.startsWith("IDB")) vi.stubGlobal(name, value);
  vi.stubGlobal("indexedDB", new fake.IDBFactory());
});
afterEach(() => void vi.unstubAllGlobals());

async function twoTabs(text, key = "p") {
  const store = new ProjectStore("test");
  const clashes = [];
  const events = { changed() {}, wrote() {}, clashed: (paths) => clashes.push(...paths) };
  const tabs = [
    new Project(key, new Map([[MAIN, text]]), store, events),
    new Project(key, new Map(), store, events),
  ];
  for (const tab of tabs) await tab.save();
  const history = async () => {
    const { versions } = (await store.list()).find((project) => project.key === key);
    return Promise.all(versions.map(async ({ files }) => (await store.read(key, files)).get(MAIN)));
  };
  return { store, tabs, clashes, history };
}

test("two tabs that have not heard of each other's typing keep both", async () => {
  const { tabs, clashes } = await twoTabs("one\ntwo\nthree\n");
  tabs[0].type(MAIN, "one, first\ntwo\nthree\n");
  tabs[1].type(MAIN, "one\ntwo\nthree, second\n");
  for (const tab of [...tabs, ...tabs]) await tab.save();
  for (const tab of tabs) expect(tab.files.get(MAIN)).toBe("one, first\ntwo\nthree, second\n");
  expect(clashes).toEqual([]);
});

test("whatever two tabs type, in any order, is in the text or in its history", async () => {
  const step = fc.record({ tab: fc.nat(1), line: fc.nat(2), waits: fc.boolean() });
  let run = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 10 }), async (steps) => {
      const { tabs, history } = await twoTabs("a\nb\nc", `p${run++}`);
      for (const [index, { tab, line, waits }] of steps.entries()) {
        const lines = tabs[tab].files.get(MAIN).split("\n");
        lines[line] += String.fromCharCode(65 + index);
        const saving = tabs[tab].change(new Map([[MAIN, lines.join("\n")]]));
        if (waits) await saving;
      }
      for (const tab of [...tabs, ...tabs]) await tab.save();
      expect(tabs[0].files).toEqual(tabs[1].files);
      const kept = [tabs[0].files.get(MAIN), ...(await history())].join();
      for (const index of steps.keys()) expect(kept).toContain(String.fromCharCode(65 + index));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("a large cut keeps a version, and typing on revives a project that was erased", async () => {
  const long = "word ".repeat(200);
  const { store, tabs, history } = await twoTabs("first");
  for (const text of [long, "cut"]) await tabs[0].change(new Map([[MAIN, text]]));
  expect(await history()).toEqual(["first", long]);
  await store.mark("p", { deleted: 1 });
  await store.erase("p");
  expect(await store.list()).toEqual([]);
  await tabs[0].change(new Map([["b.adv", "more"]]));
  const [{ files }] = await store.list();
  expect(Object.fromEntries(await store.read("p", files))).toEqual({
    [MAIN]: "cut",
    "b.adv": "more",
  });
});

test("pasting over a long text keeps a version, though the text grows", async () => {
  const [long, longer] = ["word ".repeat(200), "other ".repeat(300)];
  const { tabs, history } = await twoTabs("first");
  for (const text of [long, longer, `${longer}.`]) await tabs[0].change(new Map([[MAIN, text]]));
  expect(await history()).toEqual(["first", long]);
});

test("a folder's file that is too large for the studio is never written over", async () => {
  const entry = (name, file) => [name, { kind: "file", getFile: async () => file }];
  const folder = {
    async *[Symbol.asyncIterator]() {
      yield entry(MAIN, new File(["a"], MAIN));
      yield entry("map.png", { size: 30_000_000 });
    },
  };
  const sync = (...more) =>
    exchange({ folder, agreed: {} }, new Map([[MAIN, "a"], ...more]), new Map());
  expect((await sync()).incoming).toEqual(new Map());
  await expect(sync(["map.png", new Uint8Array(1)])).rejects.toThrow("has another map.png");
});

test("the history keeps the last fifty versions, and one for each day before", () => {
  const versions = Array.from({ length: 80 }, (_, index) => ({ at: (index * DAY) / 10 }));
  expect(thinned(versions)).toEqual([
    versions[9],
    versions[19],
    versions[29],
    ...versions.slice(30),
  ]);
});

test("a copy is asked for after three days, and only if something has changed", () => {
  expect(daysWithoutCopy({ created: 0, changed: 1, copied: null }, 4 * DAY)).toBe(4);
  expect(daysWithoutCopy({ created: 0, changed: 1, copied: null }, 2 * DAY)).toBe(0);
  expect(daysWithoutCopy({ created: 0, changed: 1, copied: 2 }, 9 * DAY)).toBe(0);
});

test("a zip with any one byte of its text changed, or cut short, is refused", () => {
  const text = "adventure a\r\nscene b\r\n";
  const zip = zipSync(
    { [`mine/${MAIN}`]: strToU8(text), "mine/.git/HEAD": strToU8("x") },
    { level: 0 },
  );
  expect(readZip(zip)).toEqual({
    folder: "mine",
    files: new Map([[MAIN, "adventure a\nscene b\n"]]),
  });
  const start = Buffer.from(zip).indexOf(text);
  for (let at = start; at < start + text.length; at++)
    expect(() => readZip(zip.with(at, 63))).toThrow("damaged");
  for (let length = 0; length < zip.length - 2; length += 7)
    expect(() => readZip(zip.slice(0, length))).toThrow("damaged");
  expect(() => readZip(zipSync({ "../a.adv": strToU8(text) }))).toThrow("not a name");
  expect(() => readZip(zipSync({ "index.html": strToU8("") }))).toThrow("no script");
});
