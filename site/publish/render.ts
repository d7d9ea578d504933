import { experimental_AstroContainer as AstroContainer } from "astro/container";
import { type AdventureSource, planAdventure } from "./adventure.ts";
import type { BuiltFiles, SiteFiles } from "./files.ts";
import { type FolderOptions, type FolderPlan, serviceWorker } from "./folder.ts";
import { planFrontPage } from "./front-page.ts";
import type { Manual } from "./manual.ts";
import { fileName } from "./names.ts";
import { planSaga, type SagaSource } from "./saga.ts";
import { planStudio } from "./studio.ts";

/** What a site is made from. The ids of its adventures and sagas must differ. */
export interface SiteSource {
  adventures: AdventureSource[];
  sagas: SagaSource[];
  /** False leaves the service workers out, so that a preview never comes from a cache. */
  offline?: boolean;
  /** Only for the project's own site, which also gets the studio. */
  manual?: Manual;
}

/** A single adventure or saga is the site's root. Otherwise each has a folder under a front page. */
export function folderNames({ adventures, sagas, manual }: SiteSource): Map<string, string> {
  const ids = [
    ...adventures.map(({ adventure }) => adventure.id),
    ...sagas.map(({ saga }) => saga.id),
  ];
  return new Map(ids.map((id) => [id, ids.length === 1 && !manual ? "" : fileName(id)]));
}

function planSite(source: SiteSource, built: BuiltFiles): FolderPlan[] {
  const { offline = true, manual } = source;
  const names = folderNames(source);
  const single = [...names.values()].includes("");
  const options = (id: string): FolderOptions => ({ name: names.get(id) ?? "", offline });
  const adventures = source.adventures.map((each) =>
    planAdventure(each, options(each.adventure.id), built),
  );
  const sagas = source.sagas.map((each) => planSaga(each, options(each.saga.id), built));
  const front = single ? [] : [planFrontPage({ adventures, sagas, offline, manual }, built)];
  const studio = manual ? [planStudio(manual, offline, built)] : [];
  return [...adventures, ...sagas, ...front, ...studio];
}

/**
 * Every file of a site, in the order of their paths. They are the same in Node and in a browser.
 * `afterPage` is awaited after each page: it can give other work a turn, or throw to stop.
 */
export async function renderSite(
  source: SiteSource,
  built: BuiltFiles,
  afterPage?: () => Promise<void>,
): Promise<SiteFiles> {
  const container = await AstroContainer.create();

  async function renderFolders(plans: FolderPlan[]): Promise<SiteFiles> {
    const all: SiteFiles = new Map();
    for (const { folder, files, pages, subfolders = [] } of plans) {
      const inside = new Map([...files, ...(await renderFolders(subfolders))]);
      for (const { path, component, props } of pages) {
        // A page reads its own path from the request. The host is never used.
        const request = new Request(`https://site.invalid/${path}`);
        inside.set(
          path,
          await container.renderToString(component, { props, request, partial: false }),
        );
        await afterPage?.();
      }
      if (folder.offline)
        inside.set("sw.js", serviceWorker(folder, [...inside.keys()].sort(), built));
      for (const [path, content] of inside)
        all.set(folder.name ? `${folder.name}/${path}` : path, content);
    }
    return all;
  }

  const files = await renderFolders(planSite(source, built));
  return new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
}
