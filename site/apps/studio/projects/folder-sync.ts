import type { Project } from "../safety/project.ts";
import type { ProjectStore } from "../safety/store.ts";
import { WORDS } from "../words.ts";
import type { Files } from "./files.ts";
import { exchange, type Folder, type FolderCache, linkTo, mayWrite } from "./folder.ts";

const PAUSE_MS = 500;

/** Keeps an open project and its folder on the computer alike, if it has one. */
export class FolderSync {
  folder: Folder | null = null;
  /** Why the folder is behind. `permission` is mended by a click. */
  trouble: "permission" | Error | null = null;
  private readonly cache: FolderCache = new Map();
  private readonly project: Project;
  private readonly store: ProjectStore;
  private readonly changed: (news?: string) => void;
  private timer: number | undefined;

  constructor(project: Project, store: ProjectStore, changed: (news?: string) => void) {
    this.project = project;
    this.store = store;
    this.changed = changed;
  }

  /** `files` are those that the folder holds already. */
  async link(folder: Folder | null, files: Files = new Map()): Promise<void> {
    await this.store.putFolder(this.project.key, folder && linkTo(folder, files));
    await this.run();
  }

  async allow(): Promise<void> {
    if (this.folder) await mayWrite(this.folder, true);
    await this.run();
  }

  soon(): void {
    if (this.folder) this.timer ??= window.setTimeout(() => void this.run(), PAUSE_MS);
  }

  async run(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { key } = this.project;
    this.folder = (await this.store.folder(key).catch(() => null))?.folder ?? null;
    try {
      if (this.folder && !(await mayWrite(this.folder, false))) this.trouble = "permission";
      else {
        // Two tabs take turns.
        if (this.folder)
          await navigator.locks.request(`tableread folder ${key}`, () => this.sync());
        this.trouble = null;
      }
    } catch (error) {
      this.trouble = error as Error;
    }
    this.changed();
  }

  private async sync(): Promise<void> {
    const { project, store } = this;
    await project.save();
    // What comes in would replace text that no history holds.
    if (project.failure) throw new Error(WORDS.folderWaits);
    const known = await store.folder(project.key);
    if (!known) return;
    const { files } = project;
    const { link, incoming } = await exchange(known, files, this.cache);
    if (incoming.size > 0) {
      await project.change(incoming, "folder");
      this.changed(WORDS.folderChanged([...incoming.keys()]));
    }
    // If the browser could not keep what came in, it must come in again.
    if (incoming.size === 0 || !project.failure) await store.putFolder(project.key, link);
    if (project.files === files) await project.markCopied();
  }
}
