import { LSPPlugin, type LSPClient, Workspace, type WorkspaceFile } from "@codemirror/lsp-client";
import { ChangeSet, type Text, type TransactionSpec } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { fileAt, uriOf } from "./protocol.ts";

/** What the language client needs of the editor. */
export interface DocumentHost {
  /** The view, if it shows this file. */
  viewOf(file: string): EditorView | null;
  show(file: string): EditorView;
  /** Gives some files new text, as one change. */
  edit(texts: ReadonlyMap<string, string>): void;
}

interface Script extends WorkspaceFile {
  /** What the server has not heard of yet. */
  unsent: ChangeSet;
}

/** The project's scripts as the language server knows them. All are open, whichever is shown. */
export class Documents extends Workspace {
  files: Script[] = [];
  private readonly host: DocumentHost;
  private readonly edits = new Map<string, string>();

  constructor(client: LSPClient, host: DocumentHost) {
    super(client);
    this.host = host;
  }

  add(file: string, doc: Text): void {
    const script: Script = {
      uri: uriOf(file),
      languageId: "tableread",
      version: 0,
      doc,
      unsent: ChangeSet.empty(doc.length),
      getView: () => this.host.viewOf(file),
    };
    this.files.push(script);
    this.client.didOpen(script);
  }

  remove(file: string): void {
    this.files = this.files.filter(({ uri }) => uri !== uriOf(file));
    this.client.didClose(uriOf(file));
  }

  change(file: string, changes: ChangeSet): void {
    const script = this.script(file);
    if (script) script.unsent = script.unsent.compose(changes);
  }

  /** Whether the server has all of a file's text, as this version. */
  isCurrent(file: string, version?: number): boolean {
    const script = this.script(file);
    return !!script?.unsent.empty && script.version === (version ?? script.version);
  }

  syncFiles(): ReturnType<Workspace["syncFiles"]> {
    return this.files
      .filter(({ unsent }) => !unsent.empty)
      .map((file) => {
        const { doc: prevDoc, unsent: changes } = file;
        file.doc = changes.apply(prevDoc);
        file.version++;
        file.unsent = ChangeSet.empty(file.doc.length);
        const view = file.getView();
        if (view) LSPPlugin.get(view)?.clear();
        return { file, prevDoc, changes };
      });
  }

  openFile(): void {}

  closeFile(): void {}

  /** A rename comes one file at a time. */
  override updateFile(uri: string, { changes = [] }: TransactionSpec): void {
    const script = this.script(fileAt(uri));
    if (!script) return;
    const doc = script.unsent.apply(script.doc);
    if (this.edits.size === 0)
      queueMicrotask(() => {
        this.host.edit(new Map(this.edits));
        this.edits.clear();
      });
    this.edits.set(fileAt(uri), ChangeSet.of(changes, doc.length).apply(doc).toString());
  }

  override displayFile(uri: string): Promise<EditorView | null> {
    return Promise.resolve(this.getFile(uri) && this.host.show(fileAt(uri)));
  }

  private script(file: string): Script | undefined {
    const wanted = uriOf(file);
    return this.files.find(({ uri }) => uri === wanted);
  }
}
