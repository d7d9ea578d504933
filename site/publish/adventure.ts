import type { Adventure } from "../../ir/adventure.ts";
import { isSecretCard } from "../../ir/card.ts";
import { playersRules } from "../../runtime/views/rules.ts";
import { bookPages } from "../book/pages.ts";
import { searchEntries } from "../book/search-entries.ts";
import { wordsIn } from "../locales/index.ts";
import AdventureCover from "../pages/AdventureCover.astro";
import AppPage from "../pages/AppPage.astro";
import BookChapter from "../pages/BookChapter.astro";
import BookContents from "../pages/BookContents.astro";
import BookSearch from "../pages/BookSearch.astro";
import HeroList from "../pages/HeroList.astro";
import HeroPage from "../pages/HeroPage.astro";
import PrintBook from "../pages/PrintBook.astro";
import PrintCards from "../pages/PrintCards.astro";
import PrintHandouts from "../pages/PrintHandouts.astro";
import PrintHeroes from "../pages/PrintHeroes.astro";
import type { BuiltFiles, SiteFiles } from "./files.ts";
import { createFolder, type FolderOptions, type FolderPlan } from "./folder.ts";
import { withIllustrations } from "./illustrations.ts";
import { imagesIn, type SourceImages, withPublishedImages } from "./images.ts";
import { fileName } from "./names.ts";
import { type AdventureProps, type Page, page } from "./page.ts";
import { drawCover } from "./themes/cover.ts";
import { type Look, lookOf } from "./themes/look.ts";

export interface AdventureSource {
  adventure: Adventure;
  images: SourceImages;
}

export type AdventurePlan = FolderPlan & { adventure: Adventure };

/** Playtests and balance goals are for the author alone. */
export function withoutTests(adventure: Adventure): Adventure {
  return { ...adventure, playtests: [], goals: [] };
}

/** An adventure with no cover gets its theme's. */
function withCover({ adventure, images }: AdventureSource): AdventureSource {
  const drawing = adventure.cover ? null : drawCover(adventure);
  if (drawing === null) return { adventure, images };
  // No file of the author's has an absolute path.
  const path = "/cover.svg";
  return {
    adventure: { ...adventure, cover: { kind: "image", path } },
    images: new Map([...images, [path, new TextEncoder().encode(drawing)]]),
  };
}

/** An adventure as its site holds it, and its images by their published paths. */
export function publishedAdventure(
  source: AdventureSource,
  built: BuiltFiles,
): { ir: Adventure; images: SiteFiles } {
  const { adventure, images } = withCover(source);
  return withPublishedImages(withIllustrations(withoutTests(adventure), images, built), images);
}

function adventurePages(props: AdventureProps): Page[] {
  const { folder, adventure } = props;
  const words = wordsIn(adventure.language).site;
  return [
    page("index.html", AdventureCover, props),
    page("play.html", AppPage, { folder, app: "console", title: words.play }),
    page("screen.html", AppPage, { folder, app: "screen", title: words.screen }),
    page("book/index.html", BookContents, props),
    page("book/search.html", BookSearch, props),
    ...bookPages(adventure).map((current, index, all) =>
      page(`book/${current.name}.html`, BookChapter, {
        ...props,
        page: current,
        near: { previous: all[index - 1], next: all[index + 1] },
      }),
    ),
    page("print/book.html", PrintBook, props),
    page("print/cards.html", PrintCards, props),
    page("print/heroes.html", PrintHeroes, props),
    ...(adventure.handouts ? [page("print/handouts.html", PrintHandouts, props)] : []),
  ];
}

/** The heroes have a folder of their own, so that a player's phone never fetches the script. */
function planHeroes(
  { folder: parent, adventure }: AdventureProps,
  allImages: SiteFiles,
  look: Look,
  built: BuiltFiles,
): FolderPlan {
  const held = new Set(adventure.heroes.flatMap((hero) => hero.cards));
  const shown = [
    ...adventure.heroes,
    ...adventure.cards.filter((card) => held.has(card.id) && !isSecretCard(card)),
  ];
  const images = imagesIn(
    shown.map(({ prose, picture }) => [prose, picture]),
    allImages,
  );
  const { folder, files } = createFolder(
    { ...parent, name: "heroes", apps: ["reader"], look, images },
    built,
  );
  const pages = [
    page("index.html", HeroList, { folder, adventure }),
    ...adventure.heroes.map((hero) =>
      page(`${fileName(hero.id)}.html`, HeroPage, { folder, adventure, hero }),
    ),
  ];
  return { folder, files, pages };
}

export function planAdventure(
  source: AdventureSource,
  options: FolderOptions,
  built: BuiltFiles,
): AdventurePlan {
  const { ir: adventure, images } = publishedAdventure(source, built);
  const { id, title, language } = adventure;
  const rules = adventure.rules && playersRules(adventure.rules);
  const look = lookOf(adventure, images, built);
  const { folder, files } = createFolder(
    {
      ...options,
      id,
      title,
      language,
      apps: ["console", "screen", "reader", "search"],
      look,
      images,
      data: {
        "console-data.js": { adventure, root: "./" },
        "screen-data.js": { adventure: { id, title, language, rules }, root: "./" },
        "search-data.js": { entries: searchEntries(adventure) },
      },
    },
    built,
  );
  const props = { folder, adventure };
  const subfolders = [planHeroes(props, images, look, built)];
  return { ...props, files, pages: adventurePages(props), subfolders };
}
