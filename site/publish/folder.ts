import type { App } from "./bundles.ts";
import { type BuiltFiles, builtText, type Content, type SiteFiles } from "./files.ts";
import { assetPath, hash } from "./names.ts";
import type { Page } from "./page.ts";
import { CLASSIC } from "./themes/classic.ts";
import type { Look } from "./themes/look.ts";
import type { Palettes } from "./themes/theme.ts";

/**
 * A part of the site that stands alone, with its own assets, manifest and service worker: an
 * adventure, its heroes, a saga, or the front page of several.
 */
export interface SiteFolder {
  /** Its name in the folder that holds it. Empty for the site's root. */
  name: string;
  id: string;
  title: string;
  language: string;
  /** A hash of all that the folder is made from. */
  version: string;
  /** Whether its pages install the service worker. */
  offline: boolean;
  /** The paths of its scripts, styles and icons, by plain names such as `console.js`. */
  assets: Record<string, string>;
  palettes: Palettes;
}

/** All that goes into a folder, but for its service worker. */
export interface FolderPlan {
  folder: SiteFolder;
  files: SiteFiles;
  pages: Page[];
  /** The folder's service worker stores these too. */
  subfolders?: FolderPlan[];
}

/** What the site decides for each of its folders. */
export type FolderOptions = Pick<SiteFolder, "name" | "offline">;

interface FolderSource extends Omit<SiteFolder, "version" | "assets" | "palettes"> {
  apps: App[];
  look?: Look;
  /** Those of its fonts and icons. */
  licences?: string;
  /** By the paths under which they are published, which hold their hashes. */
  images: SiteFiles;
  /** Values for `globalThis.tableread`, by the name of their script. Each is given `version`. */
  data?: Record<string, object>;
  /** Values that a page loads when it needs them: NAME.js sets `globalThis.tableread.NAME`. */
  parts?: Record<string, unknown>;
  /** The name of a script that sets `globalThis.tableread` to `{ assets }`, all the others. */
  listsAssetsIn?: string;
  /** Whatever else the pages show, so that a change to it makes a new version. */
  shown?: unknown;
  /** For a subfolder, which shares the version of the folder that holds it. */
  version?: string;
}

const ICONS = ["icon.svg", "icon-192.png", "icon-512.png"];

/** A classic script that sets a global. Its data is parsed as JSON, so it can never be code. */
function dataScript(global: string, value: unknown): string {
  // In ASCII, so that it is read rightly whatever encoding a host claims.
  const literal = JSON.stringify(JSON.stringify(value)).replace(
    /[^ -~]|</g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `globalThis.${global}=JSON.parse(${literal});\n`;
}

function webManifest(
  { title, language, assets, palettes }: SiteFolder,
  hasOwnIcon: boolean,
): string {
  const icons = hasOwnIcon
    ? [{ src: assets["icon.svg"], sizes: "any", type: "image/svg+xml" }]
    : [192, 512].map((size) => ({
        src: assets[`icon-${size}.png`],
        sizes: `${size}x${size}`,
        type: "image/png",
      }));
  return JSON.stringify({
    name: title,
    lang: language,
    start_url: "index.html",
    scope: "./",
    display: "standalone",
    background_color: palettes.light.paper,
    theme_color: palettes.light.accent,
    icons: icons.flatMap((icon) => ["any", "maskable"].map((purpose) => ({ ...icon, purpose }))),
  });
}

/** A folder, and its files other than pages. */
export function createFolder(
  {
    apps,
    look,
    licences = look?.licences ?? "",
    images,
    data = {},
    parts,
    listsAssetsIn,
    shown,
    ...about
  }: FolderSource,
  built: BuiltFiles,
): Pick<FolderPlan, "folder" | "files"> {
  const version =
    about.version ??
    hash(
      builtText(built, "fingerprint"),
      JSON.stringify([about, data, shown, parts, [...images.keys()]]),
    );
  const folder: SiteFolder = { ...about, version, assets: {}, palettes: look?.palettes ?? CLASSIC };
  const files = new Map([...images, ...(look?.files ?? [])]);
  const addAsset = (name: string, content: Content): void => {
    folder.assets[name] = assetPath(name, content);
    files.set(folder.assets[name], content);
  };
  const wanted = [...ICONS, ...["page", ...apps].flatMap((app) => [`${app}.js`, `${app}.css`])];
  for (const [name, content] of built)
    if (wanted.includes(name) && !look?.assets[name]) addAsset(name, content);
  for (const [name, text] of Object.entries(look?.assets ?? {})) addAsset(name, text);
  for (const [name, value] of Object.entries(data))
    addAsset(name, dataScript("tableread", { ...value, version }));
  for (const [name, value] of Object.entries(parts ?? {}))
    addAsset(`${name}.js`, dataScript(`tableread.${name}`, value));
  if (listsAssetsIn) addAsset(listsAssetsIn, dataScript("tableread", { assets: folder.assets }));
  files.set("manifest.webmanifest", webManifest(folder, !!look?.assets["icon.svg"]));
  files.set("licences.txt", builtText(built, "licences.txt") + licences);
  return { folder, files };
}

/** The text of sw.js, which stores these files of the folder. */
export function serviceWorker(folder: SiteFolder, files: string[], built: BuiltFiles): string {
  const { id, version } = folder;
  return dataScript("release", { id, version, files }) + builtText(built, "worker.js");
}
