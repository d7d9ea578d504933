/**
 * The browser bundles. Each is built from site/apps/NAME.ts or NAME.tsx into the classic script
 * NAME.js, and the styles that it imports into NAME.css.
 */
export const APPS = [
  "page",
  "worker",
  "table",
  "screen",
  "reader",
  "search",
  "dev",
  "playground",
  "checker",
  "saga",
] as const;

export type App = (typeof APPS)[number];

/** The apps that the project's own site has a page for, as NAME.html, linked from its front page. */
export const TOOLS: App[] = ["playground"];
