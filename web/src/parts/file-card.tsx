import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { isUtf8 } from "../engine/decode";
import { decode } from "../engine/start";
import type { Finding, Source } from "../engine/types";
import { useTexts } from "../i18n";
import { fileElsewhere, isBlank, type View, type ViewProps } from "../state";
import { Card, Remarks } from "./controls";
import { Editor, type ShownLine, type Underline } from "./editor";
import { dropping, OpenButton, useOpener } from "./files";

const MEGABYTES = 8;

interface Props extends ViewProps {
  view: View;
  /** Which file of the state it edits. */
  name: "base" | "file" | "before" | "after" | "served";
  title: string;
  help?: string;
  class?: string;
  underlines?: Underline[];
  hasGutter?: boolean;
  shown?: ShownLine;
  remarks?: Finding[];
  /** A file to offer while the editor is empty, in place of one from another view. */
  offer?: { label: string; file: Source };
  /** What stands below the editor. */
  children?: ComponentChildren;
}

/** A robots.txt to type, paste, drop or open. */
export function FileCard({ state, update, replace, name, title, ...props }: Props): JSX.Element {
  const t = useTexts();
  const source = state[name];
  const take = (file: Source) => replace("file", { [name]: file });
  const [open, fault] = useOpener(MEGABYTES, (opened) =>
    take({ text: decode(opened.bytes), opened }),
  );
  const isForeign = useMemo(() => source.opened && !isUtf8(source.opened.bytes), [source]);
  // The first edit turns another encoding into UTF-8, which the editor's own undo cannot take back.
  const edit = (text: string) =>
    isForeign ? replace("conversion", { [name]: { text } }) : update({ [name]: { text } });
  const elsewhere = fileElsewhere(state, props.view);
  const offer =
    props.offer ?? (elsewhere && { ...elsewhere, label: t.file.takeFrom(t[elsewhere.view].name) });
  const box = useRef<HTMLDivElement>(null);
  // The button that was pressed goes away.
  const focusEditor = () => box.current?.querySelector<HTMLElement>(".cm-content")?.focus();
  const accept = (file: Source) => {
    take(file);
    focusEditor();
  };
  const convert = () => {
    edit(source.text);
    focusEditor();
  };
  return (
    <div {...dropping(open)} ref={box} class={props.class}>
      <Card
        title={title}
        actions={
          <>
            {offer && isBlank(source) && (
              <button onClick={() => accept(offer.file)}>{offer.label}</button>
            )}
            <OpenButton label={t.file.open} open={open} />
          </>
        }
      >
        {props.help && <p class="help above">{props.help}</p>}
        {fault}
        {isForeign && (
          <div class="remarks">
            <p class="warning">
              {t.file.notUtf8}{" "}
              <button class="link" onClick={convert}>
                {t.file.convert}
              </button>
            </p>
          </div>
        )}
        <Remarks showsLines findings={props.remarks ?? []} />
        <Editor
          label={title}
          text={source.text}
          onChange={edit}
          underlines={props.underlines}
          hasGutter={props.hasGutter}
          shown={props.shown}
        />
        {props.children}
      </Card>
    </div>
  );
}
