import FrontPage from "../pages/FrontPage.astro";
import ManualArticle from "../pages/ManualArticle.astro";
import ManualSearch from "../pages/ManualSearch.astro";
import Moved from "../pages/Moved.astro";
import type { AdventurePlan } from "./adventure.ts";
import type { BuiltFiles } from "./files.ts";
import { createFolder, type FolderPlan, type SiteFolder } from "./folder.ts";
import { imagesIn } from "./images.ts";
import type { Manual } from "./manual.ts";
import { type Page, page } from "./page.ts";
import type { SagaPlan } from "./saga.ts";

interface FrontPageSource {
  adventures: AdventurePlan[];
  sagas: SagaPlan[];
  offline: boolean;
  manual: Manual | undefined;
}

/** The pages that only the project's own site has. */
function projectPages(folder: SiteFolder, { pages, sidebar }: Manual): Page[] {
  return [
    page("playground.html", Moved, {
      folder,
      title: "The playground is now the studio",
      to: "studio/index.html?playground",
    }),
    page("manual/search.html", ManualSearch, { folder, sidebar }),
    ...pages.map((each) =>
      page(`manual/${each.path}`, ManualArticle, { ...each, folder, sidebar }),
    ),
  ];
}

/** The root folder of a site that has more than one adventure or saga, or has the manual. */
export function planFrontPage(
  { adventures, sagas, offline, manual }: FrontPageSource,
  built: BuiltFiles,
): FolderPlan {
  const folders = [...adventures, ...sagas].map(({ folder }) => folder);
  const [language = "en", ...otherLanguages] = new Set(folders.map(({ language }) => language));
  const { folder, files } = createFolder(
    {
      name: "",
      id: "",
      title: "Tableread",
      language: manual || otherLanguages.length > 0 ? "en" : language,
      offline,
      apps: manual ? ["reader", "search"] : ["reader"],
      images: new Map([
        ...(manual?.images ?? []),
        ...adventures.flatMap(({ adventure, files }) => [
          ...imagesIn([adventure.blurb, adventure.cover], files),
        ]),
        ...sagas.flatMap(({ saga, files }) => [...imagesIn(saga.blurb, files)]),
      ]),
      data: manual && { "search-data.js": { entries: manual.searchEntries } },
      shown: [folders.map(({ version }) => version), manual],
    },
    built,
  );
  const pages = [
    page("index.html", FrontPage, { folder, adventures, sagas, hasManual: !!manual }),
    ...(manual ? projectPages(folder, manual) : []),
  ];
  return { folder, files, pages };
}
