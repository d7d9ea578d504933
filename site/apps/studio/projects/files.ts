import { decode } from "../../../../compiler/decode.ts";
import { declares } from "../../../../compiler/detect.ts";
import type { Content } from "../../../publish/files.ts";
import { WORDS } from "../words.ts";

/** A project's files by their paths. Scripts and style sheets are text, and the rest are bytes. */
export type Files = ReadonlyMap<string, Content>;

export const MAIN_SCRIPT = "adventure.adv";

export const PICTURE_TYPES: Partial<Record<string, string>> = {
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
  avif: "image/avif",
  svg: "image/svg+xml",
};

export const endingOf = (path: string): string =>
  /\.([^./]*)$/.exec(path)?.[1]?.toLowerCase() ?? "";
export const isScript = (path: string): boolean => endingOf(path) === "adv";
export const isText = (path: string): boolean => isScript(path) || endingOf(path) === "css";
export const isPicture = (path: string): boolean => Object.hasOwn(PICTURE_TYPES, endingOf(path));

/** What git, npm and file managers keep in a folder is no part of a project. */
export function isForeign(path: string): boolean {
  return /(^|\/)(\.|node_modules(\/|$)|__MACOSX\/)|(^|\/)(package(-lock)?\.json|pnpm-lock\.yaml|Thumbs\.db)$|\.(tgz|zip|crswap)$/.test(
    path,
  );
}

/** Whether every file system can hold a file of this path, inside the project's folder. */
export function isUsablePath(path: string): boolean {
  const isUsable = (name: string): boolean =>
    /^[^\p{Cc}\\:*?"<>|]{1,120}$/u.test(name) && !/^ |[ .]$/.test(name);
  return path.split("/").every(isUsable) && !isForeign(path);
}

/** A file as a project holds it. The editor knows only one kind of line end. */
export function contentOf(path: string, content: Content): Content {
  if (!isText(path))
    return typeof content === "string" ? new TextEncoder().encode(content) : content;
  const { text, invalidAt } = decode(content);
  if (invalidAt >= 0) throw new Error(WORDS.notText(path));
  return text.replace(/\r\n?/g, "\n");
}

export function textOf(files: Files, path: string): string {
  const content = files.get(path);
  return typeof content === "string" ? content : "";
}

/** The main script: a saga's before an adventure's, and then the one nearest the top. */
export function entryOf(files: Files): string | undefined {
  const rank = (path: string): number => path.split("/").length * 2 - Number(path === MAIN_SCRIPT);
  const scripts = [...files.keys()].filter(isScript).sort((a, b) => rank(a) - rank(b));
  const declaring = (keyword: string): string | undefined =>
    scripts.find((path) => declares(keyword, textOf(files, path)));
  return declaring("saga") ?? declaring("adventure") ?? scripts[0];
}

/** Lower-case words with hyphens between them, for an id or a file's name. */
export function slugOf(text: string, otherwise: string): string {
  const words = text
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase()
    .match(/[a-z][a-z\d]*/g);
  return words?.slice(0, 4).join("-").slice(0, 40) ?? otherwise;
}

/** Some file systems take two names that differ only in case for one. */
export function isTaken(files: Files, path: string): boolean {
  const wanted = `${path.toLowerCase()}/`;
  return [...files.keys()]
    .map((other) => `${other.toLowerCase()}/`)
    .some((other) => other.startsWith(wanted) || wanted.startsWith(other));
}

/** The path itself, or else the same with a number. */
export function freePath(files: Files, path: string): string {
  let free = path;
  for (let number = 2; isTaken(files, free) && number <= files.size + 2; number++)
    free = path.replace(/(\.[^./]*)?$/, `-${number}$&`);
  return free;
}

/** How the script `from` names the file at `path`. */
export function pathFrom(from: string, path: string): string {
  const [folders, parts] = [from.split("/").slice(0, -1), path.split("/")];
  while (folders.length > 0 && folders[0] === parts[0]) {
    folders.shift();
    parts.shift();
  }
  return "../".repeat(folders.length) + parts.join("/");
}

/** Whether a file has this line at the margin. It allows no misspelling, so it is quick enough for each key. */
export const hasHeader = (keyword: "saga" | "adventure", files: Files, path: string): boolean =>
  new RegExp(`^${keyword}\\b`, "im").test(textOf(files, path));
