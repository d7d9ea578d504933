import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Content } from "../../../publish/files.ts";
import { uniqueName } from "../../../storage/keys.ts";
import type { Files } from "../projects/files.ts";
import type { FolderLink } from "../projects/folder.ts";
import {
  type Database,
  DATABASE_VERSION,
  type Reason,
  type Stamps,
  type StoredProject,
} from "./format.ts";
import { isVersionDue, thinned } from "./history.ts";
import { difference, merge } from "./merge.ts";

/** The stored files, as one tab last saw them. */
export type Held = Map<string, { stamp: string; content: Content }>;

export interface Save {
  key: string;
  title: string;
  /** What the tab's files were made from. Only what differs from it is written. */
  base: Held;
  files: Files;
  /** Keeps the stored files as a version first. */
  reason?: Reason | undefined;
}

export interface Saved {
  project: StoredProject;
  held: Held;
  /** The files whose text from another tab could not be merged, and is now in the history. */
  clashes: string[];
  wrote: boolean;
}

type Transaction = IDBPTransaction<Database, ["projects", "contents"], "readwrite">;

/** To cut more characters than this at once keeps a version. */
const LARGE_CUT = 500;

/** How much of a file is gone or replaced. */
function cutFrom(before: Content | undefined, after: Content | undefined): number {
  if (typeof before !== "string" || typeof after !== "string") return before?.length ?? 0;
  const { from, to } = difference(before, after);
  return to - from;
}

const stampsIn = ({ files, versions }: StoredProject): Set<string> =>
  new Set([files, ...versions.map((version) => version.files)].flat().map(([, stamp]) => stamp));

async function saveIn(transaction: Transaction, save: Save, now: number): Promise<Saved> {
  const { key, title, files } = save;
  const [projects, contents] = [
    transaction.objectStore("projects"),
    transaction.objectStore("contents"),
  ];
  const stored = await projects.get(key);
  // A project that another tab has deleted for good is written anew.
  const base: Held = stored ? save.base : new Map();
  const held: Held = new Map();
  for (const [path, stamp] of stored?.files ?? []) {
    const known = base.get(path);
    const content = known?.stamp === stamp ? known.content : await contents.get([key, stamp]);
    if (content !== undefined) held.set(path, { stamp, content });
  }
  const changed = [...new Set([...base.keys(), ...files.keys()])].filter(
    (path) => files.get(path) !== base.get(path)?.content,
  );
  if (stored && changed.length === 0) return { project: stored, held, clashes: [], wrote: false };

  const clashes: string[] = [];
  let { reason } = save;
  for (const path of changed) {
    const [was, theirs] = [base.get(path)?.content, held.get(path)?.content];
    let content = files.get(path);
    if (theirs !== undefined && theirs !== was && theirs !== content) {
      const areTexts = typeof was === "string" && typeof theirs === "string";
      const merged = areTexts && typeof content === "string" ? merge(was, content, theirs) : null;
      if (merged === null) clashes.push(path);
      else content = merged;
    }
    if (cutFrom(theirs, content) > LARGE_CUT) reason ??= "deleting";
    if (content === undefined) held.delete(path);
    else {
      const stamp = uniqueName();
      await contents.add(content, [key, stamp]);
      held.set(path, { stamp, content });
    }
  }
  if (clashes.length > 0) reason = "other-tab";
  if (stored && isVersionDue(stored, now)) reason ??= "typing";
  const kept = stored && reason ? [{ at: now, reason, files: stored.files }] : [];
  const project: StoredProject = {
    created: now,
    copied: null,
    ...stored,
    key,
    title,
    changed: now,
    deleted: null,
    files: [...held].map(([path, { stamp }]) => [path, stamp]),
    versions: thinned([...(stored?.versions ?? []), ...kept]),
  };
  await projects.put(project);
  const needed = stampsIn(project);
  for (const stamp of stored ? stampsIn(stored) : [])
    if (!needed.has(stamp)) await contents.delete([key, stamp]);
  return { project, held, clashes, wrote: true };
}

/** The projects that a browser keeps. Every method rejects if storage is full or refused. */
export class ProjectStore {
  private readonly name: string;
  private opened: Promise<IDBPDatabase<Database>> | undefined;

  constructor(name: string) {
    this.name = name;
  }

  async list(): Promise<StoredProject[]> {
    return (await this.database()).getAll("projects");
  }

  async has(key: string): Promise<boolean> {
    return (await (await this.database()).count("projects", key)) > 0;
  }

  /** Writes a tab's changes and reads those of other tabs, all at once or not at all. */
  async save(save: Save): Promise<Saved> {
    const transaction = (await this.database()).transaction(["projects", "contents"], "readwrite");
    const saving = saveIn(transaction, save, Date.now()).catch((error: unknown) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [saved] = await Promise.all([saving, transaction.done]);
    return saved;
  }

  async read(key: string, stamps: Stamps): Promise<Files> {
    const database = await this.database();
    const files = new Map<string, Content>();
    for (const [path, stamp] of stamps) {
      const content = await database.get("contents", [key, stamp]);
      if (content === undefined) throw new Error(`${path} is no longer stored.`);
      files.set(path, content);
    }
    return files;
  }

  async mark(
    key: string,
    marks: Partial<Pick<StoredProject, "copied" | "deleted">>,
  ): Promise<void> {
    const { store, done } = (await this.database()).transaction("projects", "readwrite");
    const marking = store
      .get(key)
      .then((project) => project && store.put({ ...project, ...marks }));
    await Promise.all([marking, done]);
  }

  /** Removes a deleted project for good, unless another tab has brought it back. */
  async erase(key: string): Promise<void> {
    const stores = ["projects", "contents", "folders"] as const;
    const transaction = (await this.database()).transaction(stores, "readwrite");
    if (!(await transaction.objectStore("projects").get(key))?.deleted) return;
    await Promise.all([
      transaction.objectStore("projects").delete(key),
      transaction.objectStore("contents").delete(IDBKeyRange.bound([key], [key, []])),
      transaction.objectStore("folders").delete(key),
      transaction.done,
    ]);
  }

  async folder(key: string): Promise<FolderLink | undefined> {
    return (await this.database()).get("folders", key);
  }

  async putFolder(key: string, link: FolderLink | null): Promise<void> {
    const database = await this.database();
    await (link ? database.put("folders", link, key) : database.delete("folders", key));
  }

  private async database(): Promise<IDBPDatabase<Database>> {
    const forget = (): void => void (this.opened = undefined);
    this.opened ??= openDB<Database>(this.name, DATABASE_VERSION, {
      upgrade(database) {
        database.createObjectStore("projects", { keyPath: "key" });
        database.createObjectStore("contents");
        database.createObjectStore("folders");
      },
      blocking(_, __, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    this.opened.catch(forget);
    return this.opened;
  }
}
