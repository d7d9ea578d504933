import AppPage from "../pages/AppPage.astro";
import { type BuiltFiles, builtText } from "./files.ts";
import { createFolder, type FolderPlan } from "./folder.ts";
import { entriesOf, type Example, type Manual, type ManualEntry } from "./manual.ts";
import { ICON_LICENCE } from "./illustrations.ts";
import { page } from "./page.ts";
import { PANEL_POLICY, type PanelParts, panelParts } from "./studio-panels.ts";

/** What the studio loads only when it needs it. A worker is given as its source. */
export interface StudioParts extends PanelParts {
  languageWorker: string;
  openingWorker: string;
  examples: Example[];
  manualEntries: ManualEntry[];
}

/** The data of the studio's page. */
export interface StudioData extends Partial<StudioParts> {
  assets: Record<string, string>;
}

/** The editor writes its own styles, and workers and pictures are made from what the page holds. */
const POLICY = [
  "style-src 'self' 'unsafe-inline' blob:",
  "worker-src 'self' blob:",
  "img-src 'self' data: blob:",
  ...PANEL_POLICY,
];

/** The studio has a folder of its own, so that only those who open it download and store it. */
export function planStudio(manual: Manual, offline: boolean, built: BuiltFiles): FolderPlan {
  const parts: StudioParts = {
    languageWorker: builtText(built, "language-worker.js"),
    openingWorker: builtText(built, "opening-worker.js"),
    examples: manual.examples,
    manualEntries: entriesOf(manual),
    ...panelParts(built),
  };
  const { folder, files } = createFolder(
    {
      name: "studio",
      id: "studio",
      title: "Tableread studio",
      language: "en",
      offline,
      apps: ["studio"],
      images: new Map(),
      licences: builtText(built, "studio-licences.txt") + ICON_LICENCE,
      parts: { ...parts },
      listsAssetsIn: "studio-data.js",
    },
    built,
  );
  return {
    folder,
    files,
    pages: [page("index.html", AppPage, { folder, app: "studio", policy: POLICY })],
  };
}
