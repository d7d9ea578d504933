import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { SiteFiles } from "../../site/publish/files.ts";
import type { Example } from "../../site/publish/manual.ts";
import { readFiles } from "../files/folder.ts";

function exampleOf(kind: Example["kind"], name: string, files: SiteFiles): Example {
  const texts = Object.fromEntries([...files].map(([path, content]) => [path, String(content)]));
  const main = texts["saga.adv"] ?? texts["adventure.adv"] ?? "";
  const [, title = name, blurb = ""] =
    /^(?:adventure|saga) [^"\n]*"(.*)"(?:\r?\n +> (.*))?/m.exec(main) ?? [];
  return { kind, name, title, blurb, texts };
}

/** The shipped adventures and the cookbook's recipes. Their pictures are all SVG, and so text. */
export function readExamples(root: string): Example[] {
  const shipped = readdirSync(join(root, "adventures"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => exampleOf("shipped", name, readFiles(join(root, "adventures", name))));
  const recipes = [...readFiles(join(root, "docs/cookbook"))].map(([file, content]) =>
    exampleOf("recipe", file.replace(/\.adv$/, ""), new Map([["adventure.adv", content]])),
  );
  return [...shipped, ...recipes];
}
