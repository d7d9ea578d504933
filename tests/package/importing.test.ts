import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { BOOKS, draftOfFile } from "../import/drafts.ts";

test("the importer bundles for a browser, and reads a Word file there without Node", async () => {
  const contents = `
    import { importBook } from "tableread/import";
    globalThis.draft = importBook("pandoc.docx", Uint8Array.from(bytes));`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    write: false,
    platform: "browser",
    conditions: ["worker"],
  });
  const path = `${BOOKS}/first/pandoc.docx`;
  const scope = {
    bytes: [...readFileSync(path)],
    TextDecoder,
    TextEncoder,
    setTimeout,
    draft: null,
  };
  runInNewContext(outputFiles[0].text, Object.assign(scope, { self: scope }));
  const [{ files }, inNode] = [await scope.draft, await draftOfFile(path)];
  expect(files.get("adventure.adv")).toBe(inNode.script);
  expect([...files.get("pictures/picture-1.png")]).toEqual([
    ...inNode.files.get("pictures/picture-1.png"),
  ]);
});
