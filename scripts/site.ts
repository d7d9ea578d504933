// Builds the project's own site from astro.config.mjs: into public-site/, or the folder given.
import { quietAstro } from "../site/publish/render.ts";
import { ROOT } from "./fresh.ts";

const [outDir] = process.argv.slice(2);
const { build } = await quietAstro();
await build({ root: ROOT, logLevel: "warn", ...(outDir && { outDir }) });
