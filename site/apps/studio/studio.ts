import { hash } from "../../publish/names.ts";
import type { Example } from "../../publish/manual.ts";
import { zipSite } from "../../publish/zip.ts";
import { download } from "../../storage/files.ts";
import { namespaceOf, uniqueName } from "../../storage/keys.ts";
import { type Notice, OpenProject, type Surroundings } from "./open-project.ts";
import {
  contentOf,
  entryOf,
  type Files,
  isPicture,
  isScript,
  isUsablePath,
  MAIN_SCRIPT,
  textOf,
} from "./projects/files.ts";
import {
  fitsProject,
  type Folder,
  listFolder,
  pickFolder,
  readContent,
} from "./projects/folder.ts";
import { impliedId, withId } from "./projects/header.ts";
import { type Opened, openInWorker, type OpeningRequest } from "./projects/opening.ts";
import { markAdopted, playgroundDraft } from "./projects/playground-draft.ts";
import { SHARED, zipIn } from "./projects/share-link.ts";
import type { StoredProject } from "./safety/format.ts";
import { Project } from "./safety/project.ts";
import { ProjectStore } from "./safety/store.ts";
import { WORDS } from "./words.ts";

const PROJECT = "#project=";
const STORAGE_NAME = `tableread ${namespaceOf("./", "studio")}`;

export const addressOf = (key: string): string => PROJECT + key;
const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

/** The studio's state: the list of projects, or the one that the address names. */
export class Studio implements Surroundings {
  readonly store = new ProjectStore(STORAGE_NAME);
  readonly redraw: () => void;
  /** Null until the list has been read. */
  stored: StoredProject[] | null = null;
  isRefused = false;
  open: OpenProject | null = null;
  notice: Notice | null = null;
  /** Stops the reading of a file, while one is being read. */
  opening: AbortController | null = null;
  /** Those opened in this tab. One that cannot be saved exists nowhere else. */
  private readonly projects = new Map<string, Project>();
  private readonly otherTabs = new BroadcastChannel(STORAGE_NAME);

  constructor(redraw: () => void) {
    this.redraw = redraw;
  }

  get unsaved(): Project[] {
    return [...this.projects.values()].filter(({ failure, isSaved }) => failure && !isSaved);
  }

  async start(): Promise<void> {
    const refresh = (): void => {
      void this.refresh();
      if (!this.open?.project.isShared) void this.open?.folder.run();
    };
    this.otherTabs.onmessage = () => void this.refresh();
    addEventListener("focus", refresh);
    document.addEventListener("visibilitychange", refresh);
    addEventListener("beforeunload", (event) => {
      void this.open?.project.save();
      if (this.unsaved.length > 0) event.preventDefault();
    });
    addEventListener("hashchange", () => {
      this.notice = null;
      this.attempt(() => this.follow());
    });
    await this.adoptDraft();
    this.attempt(() => this.follow());
  }

  tell(notice: Notice | null): void {
    this.notice = notice;
    this.redraw();
  }

  /** Runs what the author asked for, and says why if it fails. */
  attempt(action: () => unknown): void {
    (async () => action())().catch(({ name, message }: Error) =>
      this.tell({
        text: name === "QuotaExceededError" ? WORDS.storageFull : message,
        isError: true,
      }),
    );
  }

  /** Whatever a project is made from, it is a new one, and states its id. */
  async create(files: Files, id?: string): Promise<Project> {
    const project = await this.keep(uniqueName(), files, id);
    // Without this a browser may clear the storage when the disk runs low.
    void navigator.storage?.persist?.().catch(() => {});
    history.pushState(null, "", addressOf(project.key));
    this.notice = null;
    this.show(project);
    return project;
  }

  async createFrom({ texts }: Example): Promise<void> {
    await this.create(
      new Map(Object.entries(texts).map(([path, text]) => [path, contentOf(path, text)])),
    );
  }

  /** Opens a zip, some scripts, or a document. Pictures that are chosen with it come along. */
  async openFiles(chosen: readonly File[]): Promise<void> {
    const main = chosen.find(({ name }) => !isPicture(name));
    if (!main) throw new Error(WORDS.onlyPictures);
    if (chosen.some(({ name }) => isScript(name))) {
      const odd = chosen.find(({ name }) => !isUsablePath(name));
      if (odd) throw new Error(WORDS.cannotOpen(odd.name, WORDS.badName));
      const read = chosen.map(
        async (file) => [file.name, await readContent(file.name, file)] as const,
      );
      return void (await this.createOpened({
        files: new Map(await Promise.all(read)),
        folder: "",
      }));
    }
    const pictures = chosen
      .filter(({ name }) => isPicture(name))
      .map(async (file) => [file.name, await bytesOf(file)] as const);
    const request = {
      name: main.name,
      bytes: await bytesOf(main),
      pictures: new Map(await Promise.all(pictures)),
    };
    const opened = await this.read(request).catch((error: Error) => {
      throw new Error(WORDS.cannotOpen(main.name, error.message));
    });
    if (!opened) return;
    await this.createOpened(opened);
    if (opened.todos !== undefined) this.tell({ text: WORDS.imported(opened.todos) });
  }

  async openFolder(): Promise<void> {
    const folder = await pickFolder();
    if (!folder) return;
    const known = await this.projectIn(folder);
    if (known) return void (location.hash = addressOf(known));
    const read = [...(await listFolder(folder))]
      .filter(([path, file]) => fitsProject(path, file))
      .map(async ([path, file]) => [path, await readContent(path, file)] as const);
    const files = new Map(await Promise.all(read));
    if (!entryOf(files)) throw new Error(WORDS.cannotOpen(folder.name, WORDS.noScript));
    await this.createOpened({ files, folder: folder.name });
    await this.open?.folder.link(folder, files);
  }

  /** This needs no worker and no storage, so that it works when they do not. */
  async downloadCopy(key: string): Promise<void> {
    const project = this.open?.project.key === key ? this.open.project : await this.load(key);
    download(`${project.id}-project.zip`, zipSite(new Map(project.withId)));
    await project.markCopied();
    await this.announce();
  }

  async setDeleted(stored: StoredProject, isDeleted: boolean): Promise<void> {
    const { key, title } = stored;
    await this.store.mark(key, { deleted: isDeleted ? Date.now() : null });
    const run = (): void => this.attempt(() => this.setDeleted(stored, false));
    this.tell(
      isDeleted ? { text: WORDS.deleted(title), action: { label: WORDS.undo, run } } : null,
    );
    await this.announce();
  }

  async erase(key: string): Promise<void> {
    await this.store.erase(key);
    this.projects.delete(key);
    this.tell(null);
    await this.announce();
  }

  private async createOpened({ files, folder }: Opened): Promise<void> {
    await this.create(files, impliedId(entryOf(files) ?? MAIN_SCRIPT, folder));
  }

  private async read(request: OpeningRequest): Promise<Opened | null> {
    this.opening?.abort();
    const opening = (this.opening = new AbortController());
    this.redraw();
    return openInWorker(request, opening.signal).finally(() => {
      if (this.opening === opening) this.opening = null;
      this.redraw();
    });
  }

  private async projectIn(folder: Folder): Promise<string | undefined> {
    for (const { key, deleted } of this.stored ?? [])
      if (!deleted && (await (await this.store.folder(key))?.folder.isSameEntry(folder)))
        return key;
  }

  private newProject(key: string, files: Files, store: ProjectStore | null): Project {
    const project: Project = new Project(key, files, store, {
      changed: () => {
        if (this.open?.project === project) this.open.editor.follow();
        this.redraw();
      },
      wrote: () => {
        this.otherTabs.postMessage(key);
        if (this.open?.project === project) this.open.folder.soon();
      },
      clashed: (paths) => this.tell({ text: WORDS.clashed(paths), isError: true }),
    });
    if (store) this.projects.set(key, project);
    return project;
  }

  private async keep(key: string, files: Files, id?: string): Promise<Project> {
    const entry = entryOf(files) ?? MAIN_SCRIPT;
    const project = this.newProject(
      key,
      new Map(files).set(entry, withId(textOf(files, entry), id)),
      this.store,
    );
    await project.save();
    return project;
  }

  private async load(key: string): Promise<Project> {
    const known = this.projects.get(key);
    if (!known && !(await this.store.has(key).catch(() => false)))
      throw new Error(WORDS.noSuchProject);
    const project = known ?? this.newProject(key, new Map(), this.store);
    await project.save();
    if (project.files.size === 0) throw new Error(WORDS.noSuchProject);
    return project;
  }

  private async adoptDraft(): Promise<void> {
    const draft = playgroundDraft();
    const isStored = !!draft && (await this.store.has(draft.key).catch(() => false));
    const isNew = !!draft && !draft.isAdopted && !isStored;
    if (isNew) {
      const project = await this.keep(
        draft.key,
        new Map([[MAIN_SCRIPT, contentOf(MAIN_SCRIPT, draft.text.replaceAll("\0", ""))]]),
      );
      if (!project.failure) markAdopted(draft);
      this.notice = { text: WORDS.draftAdopted(project.title) };
    }
    if (location.search !== "?playground") return;
    const address = draft && (isNew || isStored) ? addressOf(draft.key) : "";
    history.replaceState(null, "", location.pathname + address);
  }

  /** Shows what the address names, or else the list. */
  private async follow(): Promise<void> {
    const address = location.hash;
    let project: Project | null = null;
    try {
      if (address.startsWith(PROJECT)) project = await this.load(address.slice(PROJECT.length));
      else if (address.startsWith(SHARED)) project = await this.shared(address);
    } finally {
      if (location.hash === address) this.show(project);
    }
  }

  private async shared(address: string): Promise<Project | null> {
    try {
      const opened = await this.read({
        name: "link.zip",
        bytes: zipIn(address),
        pictures: new Map(),
      });
      return opened && this.newProject(`shared-${hash(address)}`, opened.files, null);
    } catch (error) {
      throw new Error(WORDS.damagedLink, { cause: error });
    }
  }

  private show(project: Project | null): void {
    if (this.open?.project !== project) {
      void this.open?.project.save();
      this.open?.editor.close();
      this.open = project && new OpenProject(project, this);
      if (this.open && project?.isShared) this.open.pane = "panels";
    }
    this.redraw();
    void this.refresh();
  }

  private async announce(): Promise<void> {
    this.otherTabs.postMessage("");
    await this.refresh();
  }

  private async refresh(): Promise<void> {
    if (this.open) return this.open.project.save();
    const list = await this.store.list().catch(() => null);
    this.isRefused = list === null;
    this.stored = (list ?? []).sort((a, b) => b.changed - a.changed);
    this.redraw();
  }
}
