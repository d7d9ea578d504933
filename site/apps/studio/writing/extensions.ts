import {
  acceptCompletion,
  autocompletion,
  type CompletionSource,
  moveCompletionSelection,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  insertNewlineKeepIndent,
} from "@codemirror/commands";
import { syntaxHighlighting } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import {
  findReferencesKeymap,
  formatKeymap,
  jumpToDefinitionKeymap,
  type LSPClient,
  renameKeymap,
  serverCompletionSource,
} from "@codemirror/lsp-client";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { isScript } from "../projects/files.ts";
import { WORDS } from "../words.ts";
import { fieldsToFill, setFields } from "./fields.ts";
import { advLanguage } from "./highlight.ts";
import { PROSE, proseLines } from "./prose-lines.ts";
import { uriOf } from "./protocol.ts";

const LEAVING_MS = 10_000;

/** Prose and titles have nothing to complete, except between braces. */
const completions: CompletionSource = async (context) => {
  const { from, text } = context.state.doc.lineAt(context.pos);
  const before = text.slice(0, context.pos - from);
  const isWords = PROSE.test(before) || before.split('"').length % 2 === 0;
  if (isWords && !/\{[^}]*$/.test(before)) return null;
  return Promise.resolve(serverCompletionSource(context)).catch(() => null);
};

/** Tab takes the first word on offer, unless that is what has been typed. Enter never does. */
function complete(view: EditorView): boolean {
  const { doc } = view.state;
  if (selectedCompletionIndex(view.state) === null) moveCompletionSelection(true)(view);
  return acceptCompletion(view) && !view.state.doc.eq(doc);
}

/** CodeMirror lets Tab out only after an Escape that had nothing to close, which nobody can see. */
function allowLeaving(view: EditorView): boolean {
  view.setTabFocusMode(LEAVING_MS);
  view.dispatch({ effects: setFields.of([]) });
  return false;
}

/** At the end of a line that has others under it, Enter starts the first of those. */
function newlineInBlock(view: EditorView): boolean {
  const { doc, selection } = view.state;
  const line = doc.lineAt(selection.main.from);
  if (selection.main.from !== line.to || line.number === doc.lines) return false;
  const [own, next] = [line, doc.line(line.number + 1)].map(
    ({ text }) => /^\s*(?=\S)/.exec(text)?.[0],
  );
  if (own === undefined || !next || next.length <= own.length || view.state.readOnly) return false;
  view.dispatch(view.state.replaceSelection(`\n${next}`), {
    scrollIntoView: true,
    userEvent: "input",
  });
  return true;
}

function scriptExtensions(client: LSPClient, file: string): Extension {
  return [
    advLanguage,
    syntaxHighlighting(classHighlighter),
    proseLines,
    Prec.highest(keymap.of([{ key: "Tab", run: complete }])),
    fieldsToFill,
    client.plugin(uriOf(file)),
    autocompletion({
      override: [completions],
      icons: false,
      selectOnOpen: false,
      interactionDelay: 0,
    }),
    keymap.of([
      ...renameKeymap,
      ...jumpToDefinitionKeymap,
      ...findReferencesKeymap,
      ...formatKeymap,
      ...lintKeymap,
    ]),
  ];
}

export function extensionsFor(client: LSPClient, file: string, readOnly: boolean): Extension {
  return [
    Prec.highest(keymap.of([{ key: "Escape", run: allowLeaving }])),
    isScript(file) ? scriptExtensions(client, file) : [],
    lineNumbers(),
    highlightActiveLineGutter(),
    history(),
    EditorView.scrollMargins.of(() => ({ bottom: 100 })),
    keymap.of([
      { key: "Enter", run: newlineInBlock },
      { key: "Enter", run: insertNewlineKeepIndent },
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
      indentWithTab,
    ]),
    EditorState.readOnly.of(readOnly),
    EditorState.phrases.of(WORDS.editorPhrases),
    EditorView.contentAttributes.of({ "aria-label": WORDS.editorLabel(file), tabindex: "0" }),
  ];
}
