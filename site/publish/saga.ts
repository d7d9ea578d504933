import type { Saga } from "../../ir/saga/saga.ts";
import { wordsIn } from "../locales/index.ts";
import AppPage from "../pages/AppPage.astro";
import SagaCover from "../pages/SagaCover.astro";
import { withoutTests } from "./adventure.ts";
import type { BuiltFiles } from "./files.ts";
import { createFolder, type FolderOptions, type FolderPlan } from "./folder.ts";
import { iconLicenceFor, withIllustrations } from "./illustrations.ts";
import { type SourceImages, withPublishedImages } from "./images.ts";
import { page } from "./page.ts";

export interface SagaSource {
  saga: Saga;
  images: SourceImages;
  /** The images of each of its adventures, by the adventure's `file`. */
  battleImages: ReadonlyMap<string, SourceImages>;
}

export type SagaPlan = FolderPlan & { saga: Saga };

export function planSaga(source: SagaSource, options: FolderOptions, built: BuiltFiles): SagaPlan {
  // Each adventure's image paths are relative to its own file, so they are published apart.
  const bare: Saga = { ...source.saga, playtests: [], adventures: [] };
  const { ir: saga, images } = withPublishedImages(bare, source.images);
  const adventures = source.saga.adventures.map(({ file, adventure }) => {
    const sources = source.battleImages.get(file) ?? new Map();
    const published = withPublishedImages(
      withIllustrations(withoutTests(adventure), sources, built),
      sources,
    );
    for (const [path, content] of published.images) images.set(path, content);
    return { file, adventure: published.ir };
  });
  const { id, title, language } = saga;
  const data = { "campaign-data.js": { saga: { ...saga, adventures }, root: "./" } };
  const { folder, files } = createFolder(
    {
      ...options,
      id,
      title,
      language,
      apps: ["campaign", "reader"],
      images,
      data,
      licences: iconLicenceFor(adventures),
    },
    built,
  );
  const { campaignBook, needsScript } = wordsIn(language).campaign.terms;
  const pages = [
    page("index.html", SagaCover, { folder, saga }),
    page("campaign.html", AppPage, { folder, app: "campaign", title: campaignBook, needsScript }),
  ];
  return { folder, files, pages, saga };
}
