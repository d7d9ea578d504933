import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { smallAdventure } from "../support/adventures.ts";
import { openPage, serveSite } from "../support/browser.ts";
import { folderWith, tableread } from "../support/cli.ts";
import { seat } from "../support/table.ts";

const cwd = folderWith({ "a.adv": smallAdventure({ header: 'adventure "A"\n  theme dungeon' }) });

function zipIn(TZ: string) {
  const { stdout } = tableread(["build", "a.adv", "--out", "new/game.zip"], { cwd, env: { TZ } });
  expect(stdout).toContain("Upload new/game.zip");
  return readFileSync(join(cwd, "new/game.zip"));
}

let archive: Buffer;
let unpacked: string;

beforeAll(() => {
  archive = zipIn("Pacific/Kiritimati");
  unpacked = folderWith(unzipSync(archive));
});

/** From the front page into a game, in the theme's typeface. */
async function play(frame) {
  await frame.getByRole("link", { name: "Play", exact: true }).click();
  await seat(frame, ["ada"]);
  await frame.getByText("Hello.").first().waitFor();
  expect(await frame.evaluate(async () => (await document.fonts.load("1em Vollkorn")).length)).toBe(
    1,
  );
}

test("the archive is the same in any time zone", () => {
  expect(zipIn("America/Los_Angeles").equals(archive)).toBe(true);
});

test("unpacked, it plays from disk", async () => {
  const { page, problems } = await openPage(pathToFileURL(join(unpacked, "index.html")).href);
  await play(page);
  expect(problems).toEqual([]);
});

test("unpacked in a sub-folder, it plays after the server has gone", async () => {
  const server = await serveSite(unpacked, "/html/12345/");
  const { page } = await openPage(server.url);
  await page.getByText("Ready to use offline.").waitFor();
  await server.close();
  await page.reload();
  await play(page);
});

test("it plays in another site's frame", async () => {
  const { url } = await serveSite(unpacked);
  const host = await serveSite(
    folderWith({
      "index.html": `<iframe src="${url}index.html" width="1200" height="760"></iframe>`,
    }),
  );
  // To a browser, the two names of this machine are two sites.
  const { page } = await openPage(host.url.replace("127.0.0.1", "localhost"));
  await play(page.frames()[1]);
});
