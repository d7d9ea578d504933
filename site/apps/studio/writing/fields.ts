import { Prec, StateEffect, StateField } from "@codemirror/state";
import { type Command, Decoration, EditorView, keymap } from "@codemirror/view";

interface Field {
  from: number;
  to: number;
}

export const setFields = StateEffect.define<Field[]>();

const MARK = Decoration.mark({ class: "cm-field" });

function step(by: 1 | -1): Command {
  return (view) => {
    const { doc, selection } = view.state;
    const all = view.state.field(fieldsToFill);
    const at = all.findIndex(
      ({ from, to }) => from <= selection.main.head && selection.main.head <= to,
    );
    if (at < 0) return false;
    const next = all[Math.max(0, at + by)];
    view.dispatch({
      selection: next
        ? { anchor: next.from, head: next.to }
        : { anchor: doc.lineAt(selection.main.head).to },
      effects: next ? [] : setFields.of([]),
      scrollIntoView: true,
    });
    return true;
  };
}

/**
 * What is left to fill in after an insertion, with Tab to go from one to the next. CodeMirror's
 * snippets cannot do this, since they write in only one place and at one indent.
 */
export const fieldsToFill: StateField<Field[]> = StateField.define<Field[]>({
  create: () => [],
  update(earlier, { changes, effects, newSelection: { main } }) {
    for (const effect of effects) if (effect.is(setFields)) return effect.value;
    const all = earlier.map(({ from, to }) => ({
      from: changes.mapPos(from, -1),
      to: changes.mapPos(to, 1),
    }));
    return all.some(({ from, to }) => from <= main.head && main.head <= to) ? all : [];
  },
  provide: (field) => [
    EditorView.decorations.from(field, (all) =>
      Decoration.set(
        all.flatMap(({ from, to }) => (from < to ? MARK.range(from, to) : [])),
        true,
      ),
    ),
    Prec.high(keymap.of([{ key: "Tab", run: step(1), shift: step(-1) }])),
  ],
});
