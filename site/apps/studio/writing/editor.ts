import { type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import {
  Compartment,
  EditorState,
  type Text,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { CodeAction, Diagnostic, Position } from "vscode-languageserver";
import { type Files, isScript, textOf } from "../projects/files.ts";
import { headerOf } from "../projects/header.ts";
import { difference } from "../safety/merge.ts";
import type { Project } from "../safety/project.ts";
import { Checker } from "./checker.ts";
import { extensionsFor } from "./extensions.ts";
import { setFields } from "./fields.ts";
import { changesOf, type Insertion } from "./insertions.ts";
import { keepPlace, lastPlace } from "./last-place.ts";
import { uriOf } from "./protocol.ts";

export interface Place {
  file: string;
  line: number;
  column?: number;
}

interface EditorEvents {
  changed(): void;
  /** Gives some files new text, as one change that can be undone. */
  edit(texts: ReadonlyMap<string, string>): void;
}

function offsetOf(doc: Text, { line, character }: Position): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line + 1, doc.lines)));
  return Math.min(to, from + character);
}

const isSameFault = (a: Diagnostic, b: Diagnostic): boolean =>
  a.message === b.message &&
  a.range.start.line === b.range.start.line &&
  a.range.start.character === b.range.start.character;

/** One view, and a state for each text of a project. The project holds the text that counts. */
export class Editor {
  readonly view = new EditorView();
  readonly checker: Checker;
  /** The file that is shown. It may be a picture. */
  file: string;
  /** The quick fixes for that file, while its text is what they were made for. */
  fixes: CodeAction[] = [];
  private readonly project: Project;
  private readonly events: EditorEvents;
  private readonly states = new Map<string, { state: EditorState; text: string }>();
  private readonly language = new Compartment();
  private followed: Files = new Map();
  private others = "";
  private isOwnChange = false;
  private shownScript = "";

  constructor(project: Project, events: EditorEvents) {
    this.project = project;
    this.events = events;
    this.file = project.entry;
    const host = {
      viewOf: (file: string) => (file === this.file ? this.view : null),
      show: (file: string) => (this.show(file), this.view.focus(), this.view),
      edit: events.edit,
    };
    this.checker = new Checker(host, (file) => {
      if (file === this.file) void this.markFaults();
      events.changed();
    });
    this.checker.start();
    this.follow();
    const place = lastPlace(project.key);
    this.show(this.file);
    if (place) this.goTo(place);
  }

  /** The index of the cursor's line. */
  get cursorLine(): number {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number - 1;
  }

  /** The script that was shown last, into which a line is inserted. */
  get lastScript(): string {
    return this.states.has(this.shownScript) ? this.shownScript : this.project.entry;
  }

  close(): void {
    this.checker.stop();
    this.view.destroy();
  }

  show(file: string): void {
    this.file = file;
    if (isScript(file)) this.shownScript = file;
    this.fixes = [];
    const state = this.states.get(file)?.state;
    if (state && state !== this.view.state) {
      this.view.setState(state);
      const language = /^[ \t]+language +"([\w-]+)"/im.exec(
        textOf(this.project.files, this.project.entry),
      );
      this.view.dispatch({
        effects: [
          EditorView.scrollIntoView(state.selection.main.head, { y: "center" }),
          this.language.reconfigure(
            EditorView.contentAttributes.of({ lang: language?.[1] ?? "en" }),
          ),
        ],
      });
    }
    if (state && this.checker.documents.isCurrent(file)) void this.markFaults();
    this.events.changed();
  }

  goTo({ file, line, column }: Place): void {
    if (!this.states.has(file)) return;
    this.show(file);
    const { doc } = this.view.state;
    const anchor = offsetOf(doc, { line: line - 1, character: column ? column - 1 : Infinity });
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  insert(insertion: Insertion): void {
    const { changes, fields } = changesOf(this.view.state.doc.toString(), insertion);
    const end = (changes[0]?.from ?? 0) + (changes[0]?.insert.length ?? 0);
    this.view.dispatch({
      changes,
      selection: { anchor: fields[0]?.from ?? end, head: fields[0]?.to ?? end },
      effects: setFields.of(fields),
      scrollIntoView: true,
    });
  }

  applyFix(fix: CodeAction): void {
    if (!this.fixes.includes(fix) || this.project.isShared) return;
    const { doc } = this.view.state;
    const changes = (fix.edit?.changes?.[uriOf(this.file)] ?? []).map(({ range, newText }) => ({
      from: offsetOf(doc, range.start),
      to: offsetOf(doc, range.end),
      insert: newText,
    }));
    this.view.dispatch({ changes });
    this.view.focus();
  }

  fixesFor(fault: Diagnostic): CodeAction[] {
    return this.fixes.filter(({ diagnostics }) =>
      diagnostics?.some((each) => isSameFault(each, fault)),
    );
  }

  /** Runs a change to the project's texts that the editor's own undo can take back too. */
  undoably(change: () => void): void {
    this.isOwnChange = true;
    change();
    this.isOwnChange = false;
  }

  /** Takes in whatever has changed in the project other than by typing here. */
  follow(): void {
    const { files } = this.project;
    if (files === this.followed) return;
    this.followed = files;
    for (const file of this.states.keys()) {
      if (typeof files.get(file) === "string") continue;
      this.states.delete(file);
      if (isScript(file)) this.checker.documents.remove(file);
    }
    for (const [file, text] of files) {
      const known = this.states.get(file);
      if (typeof text !== "string" || known?.text === text) continue;
      if (known) {
        const changes = difference(known.text, text);
        known.text = text;
        // Undo takes back only what was done here, and never another tab's work.
        this.apply(file, {
          changes,
          annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(this.isOwnChange)],
        });
      } else this.add(file, text);
    }
    const others = [...files].flatMap(([file]) =>
      isScript(file) ? [] : [[file, textOf(files, file)]],
    );
    if (JSON.stringify(others) !== this.others) this.checker.setOthers(Object.fromEntries(others));
    this.others = JSON.stringify(others);
    if (!files.has(this.file)) this.show(this.project.entry);
    this.checker.check();
  }

  private add(file: string, text: string): void {
    const state = EditorState.create({
      doc: text,
      extensions: [
        extensionsFor(this.checker.client, file, this.project.isShared),
        this.language.of([]),
        EditorView.updateListener.of((update) => this.updated(file, update)),
      ],
    });
    this.states.set(file, { state, text });
    if (isScript(file)) this.checker.documents.add(file, state.doc);
  }

  private apply(file: string, spec: TransactionSpec): void {
    const known = this.states.get(file);
    if (!known) return;
    if (known.state === this.view.state) return this.view.dispatch(spec);
    const { state, changes } = known.state.update(spec);
    known.state = state;
    this.checker.documents.change(file, changes);
  }

  private updated(file: string, update: ViewUpdate): void {
    const known = this.states.get(file);
    if (!known) return;
    known.state = update.state;
    const isRemote = update.transactions.some((each) => each.annotation(Transaction.remote));
    if (update.docChanged) {
      this.fixes = [];
      this.checker.documents.change(file, update.changes);
      if (!update.transactions.every((each) => each.annotation(Transaction.remote))) {
        known.text = update.state.doc.toString();
        this.project.type(file, known.text);
      }
    }
    if (!update.docChanged && !update.selectionSet && !update.focusChanged) return;
    keepPlace(this.project.key, { file, line: this.cursorLine + 1 });
    // Another tab may be in the middle of typing the id.
    if (file === this.project.entry && !isRemote) queueMicrotask(() => this.stateId());
    this.events.changed();
  }

  /** Puts a missing id back, once the cursor has left its line. */
  private stateId(): void {
    const { entry, files, id, isShared } = this.project;
    const header = headerOf(textOf(files, entry));
    if (!header || this.file !== entry || isShared) return;
    const isThere = this.view.state.doc.lineAt(header.idAt).number === this.cursorLine + 1;
    if (isThere && this.view.hasFocus) return;
    if (header.id) return this.project.settleId();
    this.view.dispatch({
      changes: { from: header.idAt, insert: ` ${id}` },
      annotations: Transaction.addToHistory.of(false),
    });
  }

  private async markFaults(): Promise<void> {
    const { file, view } = this;
    const { doc } = view.state;
    const faults = this.checker.faults.get(file) ?? [];
    const markOf = (fault: Diagnostic): Mark => ({
      from: offsetOf(doc, fault.range.start),
      to: offsetOf(doc, fault.range.end),
      severity: fault.severity === 1 ? "error" : "warning",
      message: String(fault.message).replaceAll("`", ""),
      actions: this.fixesFor(fault).map((fix) => ({
        name: fix.title.replaceAll("`", ""),
        apply: () => this.applyFix(fix),
      })),
    });
    const mark = (): void => view.dispatch(setDiagnostics(view.state, faults.map(markOf)));
    mark();
    if (faults.length === 0) return;
    const whole = { start: { line: 0, character: 0 }, end: { line: doc.lines, character: 0 } };
    const fixes = await this.checker.fixes(file, whole);
    if (view.state.doc !== doc || this.checker.faults.get(file) !== faults) return;
    this.fixes = fixes;
    mark();
    this.events.changed();
  }
}
