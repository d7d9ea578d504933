import type { Content } from "../../../publish/files.ts";
import { entryOf, type Files, MAIN_SCRIPT, textOf } from "../projects/files.ts";
import { headerOf, newId, withId } from "../projects/header.ts";
import type { Reason, StoredProject } from "./format.ts";
import type { Held, ProjectStore, Saved } from "./store.ts";

/** Typing is saved at once, and then at most this often. */
const SAVE_EVERY_MS = 150;
const RETRY_MS = 5_000;

/** New contents by their paths. `undefined` deletes a file. */
export type Changes = ReadonlyMap<string, Content | undefined>;

export interface ProjectEvents {
  changed(): void;
  wrote(): void;
  clashed(paths: string[]): void;
}

function applied(files: Files, changes: Changes): Files {
  const next = new Map(files);
  for (const [path, content] of changes)
    if (content === undefined) next.delete(path);
    else next.set(path, content);
  return next;
}

/** An open project. Its files are in memory, so nothing that storage does can take them away. */
export class Project {
  readonly key: string;
  files: Files = new Map();
  entry = MAIN_SCRIPT;
  stored: StoredProject | null = null;
  /** Why the last save failed. */
  failure: "full" | "refused" | null = null;
  /** Null for a project that someone has shared, which is never saved. */
  private readonly store: ProjectStore | null;
  private readonly events: ProjectEvents;
  private base: Held = new Map();
  private lastId: string | undefined;
  private queue = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** With no files, the first `save` reads the stored ones. */
  constructor(key: string, files: Files, store: ProjectStore | null, events: ProjectEvents) {
    this.key = key;
    this.store = store;
    this.events = events;
    this.take(files);
  }

  get isShared(): boolean {
    return this.store === null;
  }

  get isSaved(): boolean {
    const { files, base } = this;
    return (
      files.size === base.size &&
      [...base].every(([path, held]) => files.get(path) === held.content)
    );
  }

  get title(): string {
    return headerOf(textOf(this.files, this.entry))?.title ?? this.id;
  }

  /** The id that the script states, or else the one that it had settled on. */
  get id(): string {
    const header = headerOf(textOf(this.files, this.entry));
    return header?.id ?? (this.lastId ??= newId(header?.title ?? ""));
  }

  /** The files as they leave the studio: with the id, even while the author is retyping it. */
  get withId(): Files {
    const text = textOf(this.files, this.entry);
    const stated = withId(text, this.id);
    return stated === text ? this.files : applied(this.files, new Map([[this.entry, stated]]));
  }

  /** Call when the id is not being typed, so that half of one is never put back. */
  settleId(): void {
    this.lastId = this.id;
  }

  type(path: string, text: string): void {
    this.take(applied(this.files, new Map([[path, text]])));
    this.events.changed();
    if (this.timer !== undefined) return;
    const tick = (): void => {
      this.timer = this.isSaved || this.failure ? undefined : setTimeout(tick, SAVE_EVERY_MS);
      if (!this.isSaved) void this.save();
    };
    tick();
  }

  /** Changes several files. With a reason, the history keeps them as they were. */
  change(changes: Changes, reason?: Reason): Promise<void> {
    const before = this.files;
    this.take(applied(before, changes));
    this.events.changed();
    return this.enqueue(async () => {
      // What was typed in the last moment belongs in that version.
      if (reason && this.stored) await this.write(before);
      await this.write(this.files, reason);
    });
  }

  /** Writes what has changed here, and takes in what has changed in other tabs. */
  save(): Promise<void> {
    return this.enqueue(() => this.write(this.files));
  }

  async markCopied(): Promise<void> {
    await this.save();
    await this.store?.mark(this.key, { copied: Date.now() }).catch(() => {});
    await this.save();
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(work));
  }

  private take(files: Files): void {
    const hasEntry = this.files.has(this.entry) && files.has(this.entry);
    if (!hasEntry) this.entry = entryOf(files) ?? MAIN_SCRIPT;
    this.files = files;
    this.lastId ??= headerOf(textOf(files, this.entry))?.id;
  }

  private async write(files: Files, reason?: Reason): Promise<void> {
    const { store, key, title } = this;
    if (!store) return;
    const attempt = async (sent: Files): Promise<void> =>
      this.takeIn(sent, await store.save({ key, title, base: this.base, files: sent, reason }));
    try {
      await attempt(files);
      this.failure = null;
    } catch (error) {
      if (!this.failure) this.retryLater();
      this.failure = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "refused";
      // There may be room for the text, if not for a new picture.
      const fitting = [...files].filter(
        ([path, content]) => typeof content === "string" || this.base.has(path),
      );
      if (fitting.length < files.size) await attempt(new Map(fitting)).catch(() => {});
    }
    this.events.changed();
  }

  private retryLater(): void {
    setTimeout(() => void this.save().then(() => this.failure && this.retryLater()), RETRY_MS);
  }

  private takeIn(sent: Files, { project, held, clashes, wrote }: Saved): void {
    const incoming = new Map<string, Content | undefined>();
    for (const path of new Set([...sent.keys(), ...held.keys()])) {
      const [ours, theirs] = [sent.get(path), held.get(path)?.content];
      if (ours === theirs) continue;
      if (this.files.get(path) === ours) incoming.set(path, theirs);
      // The author has typed on meanwhile, so the next save has to merge again.
      else if (ours === undefined) held.delete(path);
      else held.set(path, { stamp: "", content: ours });
    }
    this.base = held;
    this.stored = project;
    if (incoming.size > 0) this.take(applied(this.files, incoming));
    if (wrote) this.events.wrote();
    if (clashes.length > 0) this.events.clashed(clashes);
  }
}
