import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { writeFiles } from "../cli/files/folder.ts";
import { readBuiltFiles } from "../cli/package-files.ts";
import { loadSiteSource } from "../cli/site-source.ts";
import { readManual } from "../cli/studio/manual.ts";
import type { SiteFiles } from "../site/publish/files.ts";
import { freshenDist } from "./fresh.ts";

type Renderer = typeof import("../site/publish/render.ts");

async function renderProjectSite(): Promise<SiteFiles> {
  await freshenDist();
  const source = loadSiteSource("adventures");
  if (!source) throw new Error("Mend the faults in adventures/ first.");
  const renderer = new URL("../dist/render.js", import.meta.url);
  const { renderSite } = (await import(renderer.href)) as Renderer;
  return renderSite({ ...source, manual: readManual(console.warn) }, readBuiltFiles());
}

/** Writes the project's own site into Astro's output, with the renderer of `tableread build`. */
export function projectSite(): AstroIntegration {
  let files: SiteFiles;
  return {
    name: "tableread",
    hooks: {
      // Before Astro empties the output folder, so that a failure leaves the last site there.
      "astro:build:start": async () => void (files = await renderProjectSite()),
      "astro:build:done": ({ dir }) => writeFiles(fileURLToPath(dir), files),
    },
  };
}
