import { runInNewContext } from "node:vm";
import doiuse from "doiuse";
import postcss from "postcss";
import { expect, test } from "vitest";
import { readBuiltFiles, readPackageFile } from "../../cli/package-files.ts";
import manifest from "../../package.json" with { type: "json" };

const built = [...readBuiltFiles()].map(([name, content]) => [name, String(content)]);

/** A browser that lacks one of these loses only a refinement. */
const OPTIONAL = [
  "css-paged-media",
  "css-scrollbar",
  "css-touch-action",
  "css-zoom",
  "text-size-adjust",
];

async function missingFeatures(css) {
  const missing = new Set();
  const onFeatureUsage = ({ feature, featureData }) => featureData.missing && missing.add(feature);
  const plugin = doiuse({ browsers: manifest.browserslist, ignore: OPTIONAL, onFeatureUsage });
  await postcss(plugin).process(css, { from: undefined });
  return [...missing];
}

test("the built styles need nothing that a supported browser lacks", async () => {
  expect(await missingFeatures("p:has(a) { color: red }")).toEqual(["css-has"]);
  for (const [name, css] of built.filter(([name]) => name.endsWith(".css")))
    expect(await missingFeatures(css), name).toEqual([]);
});

test("only the studio has lookbehind, which needs Safari 16.4", () => {
  const scripts = built.filter(([name, text]) => name.endsWith(".js") && /\(\?<[=!]/.test(text));
  expect(scripts.map(([name]) => name)).toEqual([
    "language-worker.js",
    "opening-worker.js",
    "panel-worker.js",
    "studio.js",
  ]);
});

test("the studio checks a script in a browser without ES2024", async () => {
  const text = `adventure "A"\nuse standard\nscene a\n  go to ${"x".repeat(70)}\n`;
  const posted = [];
  const scope = {
    ...{ TextEncoder, TextDecoder, URL, setTimeout, clearTimeout, queueMicrotask, console },
    addEventListener: () => {},
    onmessage: null,
    postMessage: (message) => posted.push(message),
  };
  runInNewContext(
    `delete Map.groupBy; delete Object.groupBy; delete String.prototype.toWellFormed;
    ${readPackageFile("dist/apps/language-worker.js")}`,
    scope,
  );
  const send = (message) => scope.onmessage({ data: [{ jsonrpc: "2.0", ...message }] });
  const answers = () => expect.poll(() => JSON.stringify(posted), { timeout: 60_000 });
  send({ id: 1, method: "initialize", params: { capabilities: {} } });
  await answers().toContain("capabilities");
  const textDocument = { uri: "project:/a.adv", version: 0, text };
  send({ method: "textDocument/didOpen", params: { textDocument } });
  await answers().toContain("xxx…");
});

test("the manual names the browsers that are checked", () => {
  const version = (name) =>
    parseInt(manifest.browserslist.find((each) => each.startsWith(name)).split(" ")[1]);
  expect(String(readPackageFile("docs/narrating.md"))).toContain(
    `Safari ${version("safari")}, Chrome ${version("chrome")}, Firefox ${version("firefox")}`,
  );
});
