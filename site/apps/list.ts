/**
 * The browser bundles. Each is built from site/apps/NAME.ts or NAME.tsx into the classic script
 * NAME.js, and the styles that it imports into NAME.css.
 */
export const APPS = ["page", "worker", "table", "screen"] as const;

export type App = (typeof APPS)[number];
