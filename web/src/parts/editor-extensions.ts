/** What makes CodeMirror an editor for robots.txt. */
import { RangeSetBuilder, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { highlight } from "../engine/start";

/** Of a longer line, only the start is coloured. */
const COLOURED = 2000;

function colours(view: EditorView): DecorationSet {
  const { doc } = view.state;
  const marks = new RangeSetBuilder<Decoration>();
  const [first, last] = [doc.lineAt(view.viewport.from), doc.lineAt(view.viewport.to)];
  for (let number = first.number; number <= last.number; number++) {
    const line = doc.line(number);
    for (const [from, to, kind] of highlight(line.text.slice(0, COLOURED))) {
      marks.add(line.from + from, line.from + to, Decoration.mark({ class: `syntax-${kind}` }));
    }
  }
  return marks.finish();
}

export const syntaxColours = ViewPlugin.define(
  (view) => ({
    marks: colours(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.marks = colours(update.view);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

/** Marks the line that starts at a position, until the next edit. */
export const markLine = StateEffect.define<number>();

export const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, change) {
    const effect = change.effects.find((effect) => effect.is(markLine));
    if (effect)
      return Decoration.set(Decoration.line({ class: "marked-line" }).range(effect.value));
    return change.docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});
