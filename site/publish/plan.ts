import type { Adventure } from "../../ir/adventure.ts";
import { type Folder, type PackedFolder, packFolder } from "./folder.ts";
import { withPublishedImages } from "./images.ts";
import { fileName } from "./names.ts";

export interface AdventureSource {
  adventure: Adventure;
  /** By the paths that the IR gives them. */
  images: ReadonlyMap<string, Uint8Array>;
}

/** What a site is made from. Ids must differ. */
export interface SiteSource {
  adventures: AdventureSource[];
  /** False leaves the service worker out, as a preview needs. */
  offline?: boolean;
}

export interface Volume {
  folder: Folder;
  adventure: Adventure;
}

/** What the pages see, as `virtual:tableread/site`. Plain data. */
export interface SiteContent {
  /** The front page's folder; null where one adventure sits at the root. */
  home: Folder | null;
  volumes: Volume[];
}

export interface SitePlan {
  content: SiteContent;
  folders: PackedFolder[];
}

function packAdventure(
  source: AdventureSource,
  path: string,
  offline: boolean,
): Volume & PackedFolder {
  const shipped: Adventure = { ...source.adventure, playtests: [], goals: [] };
  const { ir: adventure, assets } = withPublishedImages(shipped, source.images);
  const { id, title, language } = adventure;
  const packed = packFolder({
    path,
    id,
    title,
    language,
    offline,
    apps: ["table", "screen"],
    assets,
    data: {
      "table-data.js": { adventure, root: "./" },
      "screen-data.js": { adventure: { id, title, language }, root: "./" },
    },
  });
  return { ...packed, adventure };
}

export function planSite({ adventures, offline = true }: SiteSource): SitePlan {
  const alone = adventures.length === 1;
  const packed = adventures.map((source) =>
    packAdventure(source, alone ? "" : fileName(source.adventure.id), offline),
  );
  const volumes = packed.map(({ folder, adventure }) => ({ folder, adventure }));
  const languages = new Set(volumes.map(({ folder }) => folder.language));
  const home = alone
    ? null
    : packFolder({
        path: "",
        id: "",
        title: "Tableread",
        language: (languages.size === 1 && [...languages][0]) || "en",
        offline,
        apps: [],
        shown: volumes.map(({ folder }) => folder.version),
      });
  return {
    content: { home: home?.folder ?? null, volumes },
    folders: home ? [...packed, home] : packed,
  };
}
