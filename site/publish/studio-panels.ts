// What the studio's folder must hold for its panels.
import StudioFrame from "../pages/StudioFrame.astro";
import { packBuiltFiles } from "./built-pack.ts";
import type { App } from "./bundles.ts";
import type { BuiltFiles, Content } from "./files.ts";
import type { SiteFolder } from "./folder.ts";
import { type Page, page } from "./page.ts";

export const PANEL_APPS: App[] = ["panel-worker", "game-frame"];

/** For `createFolder`'s `extraAssets`. */
export function panelAssets(built: BuiltFiles): Record<string, Content> {
  return { "built.zip": packBuiltFiles(built) };
}

/** They stand beside the studio's own page. */
export function panelPages(folder: SiteFolder): Page[] {
  return [
    page("game-frame.html", StudioFrame, {
      folder,
      title: "Game",
      assets: ["game-frame.css", "game-frame.js"],
    }),
    page("site-frame.html", StudioFrame, { folder, title: "Preview", assets: [] }),
  ];
}
