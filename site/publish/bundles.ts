/**
 * The browser bundles by their entries. Each becomes the classic script NAME.js, and its styles
 * NAME.css. An entry that is a style sheet has no script.
 */
export const BUNDLES = {
  page: "site/layouts/page-script.ts",
  themed: "site/styles/themed.css",
  worker: "site/offline/main.ts",
  reader: "site/book/reader.ts",
  search: "site/book/search.ts",
  console: "site/apps/console/main.ts",
  screen: "site/apps/screen/main.ts",
  campaign: "site/apps/campaign/main.tsx",
  studio: "site/apps/studio/main.tsx",
  "language-worker": "site/apps/studio/workers/language-worker.ts",
  "opening-worker": "site/apps/studio/workers/opening-worker.ts",
  dev: "site/apps/studio/dev.tsx",
  "panel-worker": "site/apps/studio/panels/jobs/worker.ts",
  "game-frame": "site/apps/studio/panels/play/frame.ts",
};

export type App = keyof typeof BUNDLES;

/** Those that the site of an adventure or a saga may hold. */
export const SITE_APPS: App[] = [
  "page",
  "themed",
  "worker",
  "reader",
  "search",
  "console",
  "screen",
  "campaign",
];
