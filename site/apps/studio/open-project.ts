import { LIMITS } from "../../../diagnostics/limits.ts";
import { linksOf } from "../../../editor/service/links.ts";
import type { Content } from "../../publish/files.ts";
import {
  endingOf,
  type Files,
  freePath,
  isPicture,
  isScript,
  isTaken,
  isText,
  isUsablePath,
  pathFrom,
  slugOf,
  textOf,
} from "./projects/files.ts";
import { listFolder, pickFolder, readContent } from "./projects/folder.ts";
import { FolderSync } from "./projects/folder-sync.ts";
import { withFileMoved } from "./projects/moving.ts";
import type { Reason, Version } from "./safety/format.ts";
import { merge } from "./safety/merge.ts";
import type { Changes, Project } from "./safety/project.ts";
import type { ProjectStore } from "./safety/store.ts";
import { WORDS } from "./words.ts";
import { Editor, type Place } from "./writing/editor.ts";
import {
  type Insertable,
  insertion,
  jumpInsertion,
  pictureInsertion,
} from "./writing/insertions.ts";

export interface Notice {
  text: string;
  isError?: boolean;
  action?: { label: string; run(): void };
}

/** What an open project needs of the page around it. */
export interface Surroundings {
  store: ProjectStore;
  redraw(): void;
  tell(notice: Notice): void;
}

/** The project on the screen, and all that the author can do to it. Bad input throws. */
export class OpenProject {
  readonly project: Project;
  readonly editor: Editor;
  readonly folder: FolderSync;
  /** A tablet has room for only one of the two. */
  pane: "write" | "panels" = "write";
  private readonly around: Surroundings;

  constructor(project: Project, around: Surroundings) {
    this.project = project;
    this.around = around;
    this.editor = new Editor(project, {
      changed: () => around.redraw(),
      edit: (texts) => this.edit(texts),
    });
    this.folder = new FolderSync(project, around.store, (text) =>
      text ? around.tell({ text }) : around.redraw(),
    );
    if (!project.isShared) void this.folder.run();
  }

  goTo(place: Place): void {
    this.pane = "write";
    this.editor.goTo(place);
    this.focus();
  }

  /** The editor can take the focus only once it is on the screen. */
  focus(): void {
    this.editor.view.focus();
    this.around.redraw();
    if (!this.editor.view.hasFocus) setTimeout(() => this.editor.view.focus());
  }

  edit(texts: ReadonlyMap<string, string>): void {
    if (this.project.isShared) this.around.tell({ text: WORDS.sharedIsReadOnly });
    else
      this.editor.undoably(() =>
        this.changeUndoably(texts, "changing", WORDS.changedFiles([...texts.keys()])),
      );
  }

  insert(what: Insertable): void {
    const { editor, project } = this;
    this.showScript();
    editor.insert(insertion(what, project.files, editor.file, editor.cursorLine));
    this.focus();
  }

  insertJump(scene: string): void {
    const { editor, project } = this;
    this.showScript();
    editor.insert(jumpInsertion(scene, project.files, editor.file, editor.cursorLine));
    this.focus();
  }

  /** A new script is used by the main one at once. */
  addFile(name: string): void {
    const typed = name.trim();
    const path = this.checked(isText(typed) ? typed : `${typed}.adv`);
    this.add(path, isScript(path) ? `// ${WORDS.newScriptComment}\n` : "");
    this.goTo({ file: path, line: 2 });
  }

  /** Takes in dropped, pasted or chosen files, and writes the line that shows each picture. */
  async addFiles(chosen: readonly File[]): Promise<void> {
    if (this.project.isShared) throw new Error(WORDS.sharedIsReadOnly);
    for (const file of chosen) {
      if (file.size > LIMITS.imageBytes) throw new Error(WORDS.tooLarge(file.name));
      if (/^image\//.test(file.type) && !isPicture(file.name))
        throw new Error(WORDS.unknownPicture(file.name));
      const content = await readContent(file.name, file);
      const stem = slugOf(file.name.replace(/\.[^.]*$/, ""), "picture");
      const wanted = isPicture(file.name) ? `art/${stem}.${endingOf(file.name)}` : file.name;
      const path = this.checked(freePath(this.project.files, wanted));
      this.add(path, content);
      if (isPicture(path)) this.insertPicture(path);
      else this.around.tell({ text: WORDS.added(path) });
    }
  }

  insertPicture(path: string): void {
    const { editor, project } = this;
    this.showScript();
    const { file, cursorLine } = editor;
    const made = pictureInsertion(pathFrom(file, path), project.files, file, cursorLine);
    if (
      /^scene\b/i.test(editor.view.state.doc.line(made.after + 1).text) &&
      made.after === cursorLine
    )
      this.around.tell({ text: WORDS.scenePicture });
    editor.insert(made);
    this.pane = "write";
    this.focus();
  }

  renameFile(from: string, name: string): void {
    const typed = name.trim();
    const to = endingOf(typed) === endingOf(from) ? typed : `${typed}.${endingOf(from)}`;
    if (to === from) return;
    const changes = withFileMoved(this.project.files, from, this.checked(to));
    this.changeUndoably(changes, "changing", WORDS.renamed(from, to));
    this.editor.show(to);
  }

  /** The line of the main script that uses it goes too. */
  deleteFile(path: string): void {
    const { files, entry } = this.project;
    const lines = textOf(files, entry).split("\n");
    const kept = lines.filter((line) => !linksOf(entry, line).includes(path));
    const changes = new Map([
      [path, undefined],
      [entry, kept.join("\n")],
    ]);
    this.changeUndoably(changes, "deleting", WORDS.deleted(path));
  }

  async restore({ files: stamps }: Version): Promise<void> {
    const { project } = this;
    await project.save();
    if (!project.isSaved) throw new Error(WORDS.saveFirst);
    const [now, then] = [new Map(project.stored?.files), new Map(stamps)];
    const files = await this.around.store.read(project.key, stamps);
    // A picture that has not changed would be stored again.
    const paths = [...new Set([...then.keys(), ...now.keys()])].filter(
      (path) => now.get(path) !== then.get(path),
    );
    this.changeUndoably(
      new Map(paths.map((path) => [path, files.get(path)])),
      "restoring",
      WORDS.restored,
    );
  }

  async saveToFolder(): Promise<void> {
    const folder = await pickFolder();
    if (!folder) return;
    if ((await listFolder(folder)).size > 0) throw new Error(WORDS.folderNotEmpty(folder.name));
    await this.folder.link(folder);
    if (!this.folder.trouble) this.around.tell({ text: WORDS.folderLinked(folder.name) });
  }

  private showScript(): void {
    if (!isScript(this.editor.file)) this.editor.show(this.editor.lastScript);
  }

  private checked(path: string): string {
    if (!isUsablePath(path)) throw new Error(WORDS.badName);
    if (isTaken(this.project.files, path)) throw new Error(WORDS.nameTaken(path));
    return path;
  }

  private add(path: string, content: Content): void {
    const { files, entry } = this.project;
    const main = textOf(files, entry);
    const changes = new Map([[path, content]]);
    if (isScript(path) && !linksOf(entry, main).includes(path))
      changes.set(
        entry,
        `${main.trimEnd()}${/\nuse ".*"\s*$/.test(main) ? "\n" : "\n\n"}use "${pathFrom(entry, path)}"\n`,
      );
    void this.project.change(changes);
  }

  private changeUndoably(changes: Changes, reason: Reason, text: string): void {
    const { project } = this;
    const before = new Map([...changes.keys()].map((path) => [path, project.files.get(path)]));
    void project.change(changes, reason);
    const run = (): void => {
      const { restored, dropsTyping } = undone(before, changes, project.files);
      void project.change(restored, "restoring");
      if (dropsTyping) this.around.tell({ text: WORDS.undoneTyping });
    };
    this.around.tell({ text, action: { label: WORDS.undo, run } });
  }
}

/** What takes a change back, and keeps what has been typed elsewhere in those files since. */
function undone(
  before: Changes,
  after: Changes,
  now: Files,
): { restored: Changes; dropsTyping: boolean } {
  const restored = new Map(before);
  let dropsTyping = false;
  for (const [path, was] of before) {
    const [base, typed] = [after.get(path), now.get(path)];
    if (typeof typed !== "string" || typed === base) continue;
    const merged =
      typeof was === "string" && typeof base === "string" ? merge(base, was, typed) : null;
    if (merged === null) dropsTyping = true;
    else restored.set(path, merged);
  }
  return { restored, dropsTyping };
}
