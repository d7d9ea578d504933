import { execFile, spawn } from "node:child_process";
import { get } from "node:http";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { listFiles, readFiles } from "../../cli/files/folder.ts";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../../scripts/root.ts";
import { smallAdventure } from "../support/adventures.ts";
import { folderWith } from "../support/cli.ts";

/**
 * An author's folder with only the package's published files and dependencies installed. Its path
 * holds the characters that mean something in a URL, and the temporary folder cannot be used.
 */
function install() {
  const name = process.platform === "win32" ? "Zoë #1 100%25" : "Zoë #1 100%25 why?";
  const cwd = join(folderWith({ [`${name}/mine.adv`]: smallAdventure() }), name);
  const installed = join(cwd, "node_modules/tableread");
  for (const path of [...manifest.files, "package.json"])
    cpSync(join(ROOT, path), join(installed, path), { recursive: true });
  for (const dependency of Object.keys(manifest.dependencies)) {
    const link = join(cwd, "node_modules", dependency);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", dependency), link);
  }
  // No folder can be made beneath a file.
  const unusable = join(cwd, "mine.adv/tmp");
  const options = { cwd, env: { TMPDIR: unusable, TEMP: unusable } };
  const node = (...args: string[]) => promisify(execFile)(process.execPath, args, options);
  return { cwd, installed, options, node, bin: join(installed, manifest.bin.tableread) };
}

test("two builds at once agree, and leave the package alone", async () => {
  const { cwd, installed, node, bin } = install();
  const before = listFiles(installed);
  await Promise.all(["one", "two"].map((out) => node(bin, "build", "mine.adv", "--out", out)));
  const texts = (out: string) =>
    [...readFiles(join(cwd, out))].map(([path, content]) => [path, String(content)]);
  expect(texts("one")).toContainEqual(["book/scene-start.html", expect.stringContaining("Hello.")]);
  expect(texts("two")).toEqual(texts("one"));
  expect(listFiles(installed)).toEqual(before);
});

test("dev serves the site, without a service worker", async () => {
  const { options, bin } = install();
  const server = spawn(process.execPath, [bin, "dev", "mine.adv", "--port", "0"], options);
  onTestFinished(() => void server.kill());
  const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")));
  const text = async (path: string) => (await fetch(url + path)).text();
  await expect.poll(() => text("book/scene-start.html"), { timeout: 60_000 }).toContain("Hello.");
  expect(await text("sw.js")).toBe("Not found");
});

test("studio serves the studio and the manual, to this computer's names alone", async () => {
  const { options, bin, node } = install();
  const server = spawn(process.execPath, [bin, "studio", "--port", "0"], options);
  onTestFinished(() => void server.kill());
  const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")));
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/studio\/$/);
  const text = async (path: string) => (await fetch(url + path)).text();
  const [examples] = /assets\/examples\.\w+\.js/.exec(await text("sw.js"));
  expect(await text(examples)).toContain("Gone to Mother's");
  expect(await text("../manual/studio.html")).toContain("The studio");
  const [refused] = await once(get(url, { headers: { host: "example.org" } }), "response");
  expect(refused.resume().statusCode).toBe(403);
  await expect(node(bin, "studio", "--port", new URL(url).port)).rejects.toThrow("running already");
});

test("the library and the Prettier plugin find their dependencies", async () => {
  const script = `
    import { compile } from "tableread";
    import * as plugin from "tableread/prettier";
    console.log(typeof compile, typeof (plugin.default ?? plugin).parsers);`;
  const { stdout } = await install().node("--input-type=module", "--eval", script);
  expect(stdout).toBe("function object\n");
});

test("only the commands that make a site load the renderer", async () => {
  const { installed, node, bin } = install();
  for (const path of listFiles(installed).map((file) => join(installed, file)))
    if (path.endsWith(".js") && readFileSync(path).includes("AstroContainer")) rmSync(path);
  for (const command of ["check", "compile", "prove", "fmt"]) await node(bin, command, "mine.adv");
  await node(bin, "simulate", "mine.adv", "--games", "1", "--report", "report.html");
  await expect(node(bin, "build", "mine.adv", "--out", "site")).rejects.toThrow("Cannot find");
});
