import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Diagnostic, lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import {
  Annotation,
  Compartment,
  EditorState,
  type StateEffect,
  type Text,
} from "@codemirror/state";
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
  /** Whether the page scrolls to the editor too, and whether the cursor goes there. */
  reach?: "page" | "focus";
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
      keymap.of([...defaultKeymap, ...historyKeymap, { key: "F8", run: nextDiagnostic }]),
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
        wording.of([]),
        onChange ? editing : EditorState.readOnly.of(true),
      ],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    view.current!.dispatch({
      effects: wording.reconfigure([named, onChange ? placeholder(t.file.placeholder) : []]),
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
    const effects: StateEffect<unknown>[] = [markLine.of(from)];
    if (shown.reach) effects.push(EditorView.scrollIntoView(from, { y: "nearest", yMargin: 60 }));
    else
      editor.scrollDOM.scrollTop = editor.lineBlockAt(from).top - editor.scrollDOM.clientHeight / 2;
    editor.dispatch({ effects, selection: { anchor: from } });
    if (shown.reach === "focus") editor.focus();
  }, [shown]);

  return <div class="editor" ref={parent} />;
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
