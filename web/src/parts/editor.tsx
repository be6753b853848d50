import { standardKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Diagnostic, lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { Annotation, Compartment, EditorState, type Text } from "@codemirror/state";
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useTexts } from "../i18n";
import { markedLine, markLine, syntaxColours } from "./editor-extensions";

/** A diagnostic by its line, and its columns unless it is about all of that. */
export interface Underline extends Omit<Diagnostic, "from" | "to"> {
  line: number;
  columns?: [number, number];
}

/** A new object each time, so that the same line can be shown again. */
export interface ShownLine {
  line: number;
  /** Whether the cursor goes there too. */
  focuses?: boolean;
}

interface Props {
  label: string;
  text: string;
  /** Without it, the text is only shown. */
  onChange?: (text: string) => void;
  /** `undefined` keeps the old ones, which move with the text. */
  underlines?: Underline[];
  hasGutter?: boolean;
  shown?: ShownLine;
}

/** On a change that came from outside, and so need not be reported. */
const fromOutside = Annotation.define<true>();
const wording = new Compartment();

export function Editor({
  label,
  text,
  onChange,
  underlines,
  hasGutter,
  shown,
}: Props): JSX.Element {
  const t = useTexts();
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef({ onChange, text });
  latest.current.onChange = onChange;

  useLayoutEffect(() => {
    const report = EditorView.updateListener.of((update) => {
      if (
        !update.docChanged ||
        update.transactions.some((change) => change.annotation(fromOutside))
      )
        return;
      latest.current.text = update.state.doc.toString();
      latest.current.onChange?.(latest.current.text);
    });
    const editing = [
      history(),
      keymap.of([...standardKeymap, ...historyKeymap, { key: "F8", run: nextDiagnostic }]),
      report,
    ];
    view.current = new EditorView({
      parent: parent.current!,
      doc: text,
      extensions: [
        hasGutter ? lintGutter() : [],
        lineNumbers(),
        highlightSpecialChars(),
        EditorView.lineWrapping,
        syntaxColours,
        markedLine,
        search({ top: true }),
        keymap.of(searchKeymap),
        wording.of([]),
        onChange ? editing : EditorState.readOnly.of(true),
      ],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    view.current!.dispatch({
      effects: wording.reconfigure([
        named,
        EditorState.phrases.of(t.editor.phrases),
        onChange ? placeholder(t.file.placeholder) : [],
      ]),
    });
  }, [label, t]);

  useLayoutEffect(() => {
    if (text === latest.current.text) return;
    latest.current.text = text;
    const { state } = view.current!;
    const changes = difference(state.doc.toString(), state.toText(text).toString());
    view.current!.dispatch({ changes, annotations: fromOutside.of(true) });
  }, [text]);

  useEffect(() => {
    const { state } = view.current!;
    if (underlines)
      view.current!.dispatch(
        setDiagnostics(
          state,
          underlines.map((each) => placed(each, state.doc)),
        ),
      );
  }, [underlines]);

  useEffect(() => {
    if (!shown) return;
    const editor = view.current!;
    const { from } = lineOf(editor.state.doc, shown.line);
    // This scrolls the editor, and the page too where the editor is out of sight.
    const effects = [markLine.of(from), EditorView.scrollIntoView(from, { yMargin: 90 })];
    editor.dispatch({ effects, selection: { anchor: from } });
    if (shown.focuses) editor.focus();
  }, [shown]);

  return (
    <div class="editor" spellcheck={false}>
      <div ref={parent} />
      {text && (
        <button
          class="find"
          aria-label={`${t.editor.search}: ${label}`}
          title={t.editor.search}
          onClick={() => openSearchPanel(view.current!)}
        >
          <svg viewBox="0 0 16 16" class="icon" aria-hidden="true">
            <path d="M11 6.5a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0zM10 10l4.5 4.5" />
          </svg>
        </button>
      )}
    </div>
  );
}

const lineOf = (doc: Text, line: number) => doc.line(Math.min(line, doc.lines));

function placed({ line: number, columns, ...rest }: Underline, doc: Text): Diagnostic {
  const line = lineOf(doc, number);
  const [from, to] = columns && columns[0] < columns[1] ? columns : [0, line.length];
  return {
    ...rest,
    from: Math.min(line.from + from, line.to),
    to: Math.min(line.from + to, line.to),
  };
}

/** One change that leaves the common start and end alone, and with them the cursor and the scroll. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === text[start]) start++;
  while (end < shorter - start && old.at(-end - 1) === text.at(-end - 1)) end++;
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}
