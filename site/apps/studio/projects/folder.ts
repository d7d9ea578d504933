import { LIMITS } from "../../../../diagnostics/limits.ts";
import type { Content } from "../../../publish/files.ts";
import { hash } from "../../../publish/names.ts";
import { WORDS } from "../words.ts";
import { contentOf, type Files, isForeign, isScript, isText, isUsablePath } from "./files.ts";

/** With the parts of the File System Access API that only Chromium has. */
export interface Folder extends FileSystemDirectoryHandle {
  queryPermission?(options: typeof WRITING): Promise<PermissionState>;
  requestPermission?(options: typeof WRITING): Promise<PermissionState>;
}

type Picker = (options: typeof WRITING) => Promise<Folder>;
type Handle = FileSystemFileHandle | FileSystemDirectoryHandle;

const WRITING = { mode: "readwrite" } as const;
const MAX_ENTRIES = 5_000;

const picker = (): Picker | undefined =>
  (globalThis as { showDirectoryPicker?: Picker }).showDirectoryPicker;

export const canUseFolders = (): boolean => picker() !== undefined;

/** Null if the author chose none. */
export async function pickFolder(): Promise<Folder | null> {
  return (await picker()?.(WRITING).catch(() => null)) ?? null;
}

/** A browser asks the author again after a restart, and only in answer to a click. */
export async function mayWrite(folder: Folder, ask: boolean): Promise<boolean> {
  const state = await (ask
    ? folder.requestPermission?.(WRITING)
    : folder.queryPermission?.(WRITING));
  return state === undefined || state === "granted";
}

/** The files of the project in a folder. A site that was built into it is passed over. */
export async function listFolder(top: Folder): Promise<Map<string, File>> {
  const files = new Map<string, File>();
  const folders: [string, Folder][] = [["", top]];
  for (const [prefix, folder] of folders) {
    const entries = new Map<string, Handle>();
    for await (const [name, handle] of folder as unknown as AsyncIterable<[string, Handle]>)
      entries.set(name, handle);
    if (entries.has("manifest.webmanifest") && entries.has("licences.txt")) continue;
    for (const [name, handle] of entries) {
      if (isForeign(name)) continue;
      if (files.size + folders.length > MAX_ENTRIES) throw new Error(WORDS.folderTooLarge);
      if (handle.kind === "directory") folders.push([`${prefix}${name}/`, handle]);
      else files.set(prefix + name, await handle.getFile());
    }
  }
  return files;
}

/** Any other file in a folder is left alone. */
export const fitsProject = (path: string, { size }: File): boolean =>
  isUsablePath(path) && (size <= LIMITS.imageBytes || isText(path));

export async function readContent(path: string, file: Blob): Promise<Content> {
  return contentOf(path, new Uint8Array(await file.arrayBuffer()));
}

async function write(top: Folder, path: string, content: Content | undefined): Promise<void> {
  const names = path.split("/");
  const name = names.pop() ?? "";
  let folder = top;
  for (const each of names) folder = await folder.getDirectoryHandle(each, { create: true });
  if (content === undefined) return folder.removeEntry(name);
  const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
  await stream.write(content as FileSystemWriteChunkType);
  await stream.close();
}

/** A project's folder, and the hash of each file when the two last agreed. */
export interface FolderLink {
  folder: Folder;
  agreed: Record<string, string>;
}

const hashes = new WeakMap<Uint8Array, string>();

function hashOf(content: Content | undefined): string | undefined {
  if (content === undefined) return undefined;
  if (typeof content === "string") return hash(content);
  if (!hashes.has(content)) hashes.set(content, hash(content));
  return hashes.get(content);
}

export function linkTo(folder: Folder, files: Files): FolderLink {
  return {
    folder,
    agreed: Object.fromEntries([...files].map(([path, content]) => [path, hash(content)])),
  };
}

/** What was last read from a folder, so that an unchanged picture is not read again. */
export type FolderCache = Map<string, { stamp: string; content: Content }>;

/**
 * Writes the files that changed only in the project. It returns those that changed in the folder,
 * which are never written over.
 */
export async function exchange(
  { folder, agreed }: FolderLink,
  files: Files,
  cache: FolderCache,
): Promise<{ link: FolderLink; incoming: Map<string, Content | undefined> }> {
  const listed = await listFolder(folder);
  // A folder that has been emptied or moved must not empty the project.
  if (Object.keys(agreed).length > 0 && ![...listed.keys()].some(isScript))
    throw new Error(WORDS.noScript);
  const incoming = new Map<string, Content | undefined>();
  const [before, now] = [new Map(Object.entries(agreed)), new Map<string, string>()];
  for (const path of new Set([...listed.keys(), ...files.keys()])) {
    const file = listed.get(path);
    if (file && !fitsProject(path, file)) {
      if (files.has(path)) throw new Error(WORDS.notOverwritten(path));
      continue;
    }
    const stamp = `${file?.lastModified} ${file?.size}`;
    if (file && (isText(path) || cache.get(path)?.stamp !== stamp))
      cache.set(path, { stamp, content: await readContent(path, file) });
    const onDisk = file && cache.get(path)?.content;
    const [theirs, ours] = [hashOf(onDisk), hashOf(files.get(path))];
    const isOursNewer = theirs === before.get(path);
    if (theirs !== ours) {
      if (isOursNewer) await write(folder, path, files.get(path));
      else incoming.set(path, onDisk);
    }
    const kept = isOursNewer ? ours : theirs;
    if (kept !== undefined) now.set(path, kept);
  }
  return { link: { folder, agreed: Object.fromEntries(now) }, incoming };
}
