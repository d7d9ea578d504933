import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { build, type BuildOptions } from "esbuild";
import { BUNDLES, SITE_APPS } from "../site/publish/bundles.ts";
import { listFiles, readFiles } from "../cli/files/folder.ts";
import type { SiteFiles } from "../site/publish/files.ts";
import { astroPlugin } from "./astro-plugin.ts";
import { fontFiles } from "./fonts.ts";
import { gameIcons } from "./game-icons.ts";
import { irSchema } from "./ir-schema.ts";
import { licences } from "./licences.ts";
import { ROOT } from "./root.ts";

const DIST = join(ROOT, "dist");

/** What others import, as dist/NAME.js. Libraries stay outside, for their bundlers to share. */
const LIBRARIES = {
  index: "index.ts",
  prettier: "editor/prettier.ts",
  import: "import/index.ts",
};

/** Packages that find their own files at run time, and so cannot be bundled. */
const EXTERNAL = ["prettier", "tinypool"];

/** What Puppeteer imports only to drive Firefox or to download a browser. */
const NEVER_LOADED = ["chromium-bidi", "proxy-agent", "yauzl"];

export const BROWSER: BuildOptions = {
  platform: "browser",
  format: "iife",
  target: ["chrome100", "firefox102", "safari15.4"],
  minify: true,
  inject: [join(ROOT, "editor/polyfills.ts")],
  // Markdown is also read in a worker, where its library must do without the DOM.
  conditions: ["worker"],
  plugins: [astroPlugin],
};

/**
 * What runs on Node, as dist/NAME.js. Libraries are bundled in, because loading their many small
 * files would take longer than checking an adventure.
 */
const NODE: BuildOptions = {
  platform: "node",
  target: "node22",
  // For the bundled CommonJS libraries, and for imports within a function.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
};

const BUILDS: BuildOptions[] = [
  {
    ...NODE,
    // Node cannot import the renderer's source, so scripts and tests import it as dist/render.js.
    entryPoints: { main: "cli/main.ts", render: "site/publish/render.ts" },
    plugins: [astroPlugin],
    // The author's report carries its styles inside it.
    loader: { ".css": "text" },
    format: "esm",
    splitting: true,
    external: [...EXTERNAL, ...NEVER_LOADED],
  },
  {
    ...NODE,
    entryPoints: {
      "simulate-worker": "cli/simulate/worker.ts",
      "tune-worker": "cli/tune/worker.ts",
    },
    // V8 optimises calls between functions inside a function better than between those of a module.
    format: "iife",
    minifySyntax: true,
    globalName: "worker",
    footer: { js: "export default worker.default;" },
  },
  { entryPoints: LIBRARIES, platform: "neutral", target: "es2023", packages: "external" },
  {
    ...BROWSER,
    entryPoints: Object.fromEntries(
      Object.entries(BUNDLES).map(([name, entry]) => [`apps/${name}`, entry]),
    ),
  },
];

/** Another process may be reading dist/, so each file is renamed into place, the fingerprint last. */
function replaceDist(files: SiteFiles): void {
  const draft = join(DIST, `${process.pid}.draft`);
  for (const [path, content] of files) {
    const target = join(DIST, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(draft, content);
    renameSync(draft, target);
  }
  for (const path of listFiles(DIST))
    if (!files.has(path) && /^(apps\/)?[^/]+\.(js|css|woff2)$/.test(path))
      rmSync(join(DIST, path), { force: true });
}

export async function bundle(fingerprint: string): Promise<void> {
  const results = await Promise.all(
    BUILDS.map((options) =>
      build({
        ...options,
        absWorkingDir: ROOT,
        outdir: DIST,
        bundle: true,
        write: false,
        metafile: true,
        logLevel: "error",
      }),
    ),
  );
  const files: SiteFiles = new Map();
  for (const { path, contents } of results.flatMap((result) => result.outputFiles))
    files.set(relative(DIST, path).replaceAll(sep, "/"), contents);
  for (const [name, icon] of readFiles(join(ROOT, "site/icons"))) files.set(`apps/${name}`, icon);
  for (const [name, font] of fontFiles()) files.set(`apps/${name}`, font);
  files.set("apps/icons.json", gameIcons());
  files.set("adventure.schema.json", irSchema());
  files.set("saga.schema.json", irSchema("saga"));
  const inputs = results.map((result) => Object.keys(result.metafile.inputs));
  files.set("LICENSES.txt", licences(inputs.flat()));
  // A published adventure carries the notices of its own scripts, and none of the studio's.
  const apps = results
    .flatMap((result) => Object.entries(result.metafile.outputs))
    .filter(([path]) => path.startsWith("dist/apps/"));
  const isOfSites = (path: string): boolean =>
    SITE_APPS.some((app) => path.startsWith(`dist/apps/${app}.`));
  const licencesOf = (ofSites: boolean): string =>
    licences(
      apps.flatMap(([path, { inputs }]) =>
        isOfSites(path) === ofSites ? Object.keys(inputs) : [],
      ),
    );
  files.set("apps/licences.txt", licencesOf(true));
  files.set("apps/studio-licences.txt", licencesOf(false));
  files.set("apps/fingerprint", fingerprint);
  replaceDist(files);
}
