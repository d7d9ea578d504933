import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import compat from "eslint-plugin-compat";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const CORE = ["diagnostics", "ir", "grammar", "compiler", "runtime", "analysis"];
const SHARED = ["site/locales", "site/phrasing", "site/storage", "site/offline", "site/ui"];
const RENDERED = ["pages", "layouts", "components", "book", "report", "styles", "publish"].map(
  (folder) => `site/${folder}`,
);

/** What each folder may import besides itself, as in docs/architecture.md. */
const LAYERS = {
  diagnostics: [],
  ir: [],
  grammar: ["diagnostics", "ir"],
  compiler: ["diagnostics", "ir", "grammar"],
  runtime: ["ir"],
  analysis: CORE,
  editor: CORE,
  import: ["diagnostics", "ir", "grammar", "compiler"],
  ...Object.fromEntries(
    SHARED.map((folder, index) => [folder, ["ir", "runtime", ...SHARED.slice(0, index)]]),
  ),
  "site/apps/screen": ["ir", "runtime", ...SHARED],
  "site/apps/console": ["ir", "runtime", ...SHARED, "site/apps/screen/index.ts"],
  "site/apps/campaign": ["ir", "runtime", ...SHARED, "site/apps/console/index.ts"],
  "site/apps/studio": [
    ...CORE,
    "editor",
    "import",
    ...SHARED,
    "site/publish",
    "site/report",
    "site/book/nodes.ts",
    "site/apps/console/index.ts",
  ],
  ...Object.fromEntries(RENDERED.map((folder) => [folder, [...CORE, ...SHARED, ...RENDERED]])),
  cli: [...CORE, "editor", "import", ...SHARED, ...RENDERED],
};

const zones = Object.entries(LAYERS).map(([folder, allowed]) => ({
  target: folder,
  from: ".",
  except: [...new Set([folder, ...allowed, "node_modules", "package.json"])],
  message: "See the layers in docs/architecture.md.",
}));

/** These also run in a browser and in its workers, and give the same result each time. */
const PURE = [...CORE, "import", "site/locales", "site/phrasing", "site/publish"];
const IMPURE_GLOBALS = [
  "process",
  "Buffer",
  "window",
  "document",
  "navigator",
  "localStorage",
  "fetch",
  "Date",
  "performance",
  "crypto",
  "setTimeout",
  "setInterval",
  "console",
];

export default defineConfig(
  { ignores: ["**/dist", "**/.astro", "public-site"] },
  js.configs.recommended,
  ts.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["tests/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-import-type-side-effects": "error",
    },
  },
  {
    files: ["**/*.{ts,tsx,astro}"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [createNodeResolver({ symlinks: false })],
    },
    rules: {
      "import-x/no-restricted-paths": ["error", { zones, basePath: import.meta.dirname }],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    rules: { "import-x/no-cycle": ["error", { ignoreExternal: true }] },
  },
  {
    // The browsers are those of package.json. What the language itself offers is in tsconfig.json.
    files: ["site/**/*.{ts,tsx}"],
    plugins: { compat },
    settings: { polyfills: ["Map.groupBy"] },
    rules: { "compat/compat": "error" },
  },
  {
    files: PURE.map((folder) => `${folder}/**/*.{ts,tsx}`),
    rules: {
      "import-x/no-nodejs-modules": "error",
      "no-restricted-globals": ["error", ...IMPURE_GLOBALS],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
