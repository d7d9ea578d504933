import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** The indent and the mark that start a line of prose. */
export const PROSE = /^[ \t]*[>!] ?/;

const STATEMENT = Decoration.line({ class: "cm-statement", attributes: { spellcheck: "false" } });

/** A line that wraps goes on under its first word. */
function decorationOf(text: string): Decoration {
  const start = (PROSE.exec(text) ?? /^[ \t]*\/\/ ?/.exec(text))?.[0];
  if (start === undefined) return STATEMENT;
  const kind = start.includes(">") ? "aloud" : start.includes("!") ? "note" : "comment";
  return Decoration.line({
    class: `cm-${kind}`,
    attributes: { spellcheck: String(kind !== "comment"), style: `--hang: ${start.length}ch` },
  });
}

function visibleLines({ state: { doc }, viewport }: EditorView): DecorationSet {
  const lines = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to;) {
    const { from, to, text } = doc.lineAt(at);
    lines.add(from, from, decorationOf(text));
    at = to + 1;
  }
  return lines.finish();
}

/** Paragraphs that are pasted into prose stay prose. A piece of a script is left as it is. */
const pastedProse = EditorView.clipboardInputFilter.of((text, { doc, selection }) => {
  const { from, text: line } = doc.lineAt(selection.main.from);
  const start = PROSE.exec(line.slice(0, selection.main.from - from))?.[0].trimEnd();
  if (start === undefined || /^([ \t]*[>!]|[ \t]{2})/m.test(text)) return text;
  return text
    .replace(/(\r?\n)+$/, "")
    .replace(/\r?\n(?=(.?))/g, (_, next) => `\n${start}${next ? " " : ""}`);
});

/** Statements are in small letters, so a capital or a quotation on a new line under prose starts a paragraph. */
const typedProse = EditorView.inputHandler.of((view, from, to, typed) => {
  const { doc } = view.state;
  const line = doc.lineAt(from);
  if (line.text.trim() !== "" || line.number < 3 || !/^[\p{Lu}"“„«]$/u.test(typed)) return false;
  const above = [1, 2].map((back) => doc.line(line.number - back)).find(({ text }) => text.trim());
  const start = PROSE.exec(above?.text ?? "")?.[0].trimEnd();
  if (!above || start?.slice(0, -1) !== line.text || to > line.to) return false;
  const insert = `\n${start}\n${start} ${typed}`;
  view.dispatch({
    changes: { from: above.to, to: line.to, insert },
    selection: { anchor: above.to + insert.length },
    scrollIntoView: true,
    userEvent: "input.type",
  });
  return true;
});

/** Prose wraps and is spell-checked. The styles keep a statement on one line. */
export const proseLines: Extension = [
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ spellcheck: "true" }),
  EditorView.decorations.of(visibleLines),
  pastedProse,
  typedProse,
];
