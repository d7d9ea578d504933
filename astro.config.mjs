// The project's own site: `npm run site` builds it into public-site/, and `npm start` serves that.
import { defineConfig } from "astro/config";
import { loadSiteSource } from "./cli/site-source.ts";
import { freshenDist } from "./scripts/fresh.ts";
import { readManual } from "./scripts/manual.ts";
import { tableread } from "./site/integration.ts";

await freshenDist();
const source = loadSiteSource("adventures");
if (!source) throw new Error("Mend the faults in adventures/ first.");

export default defineConfig({
  outDir: "public-site",
  integrations: [tableread({ ...source, manual: readManual() })],
});
