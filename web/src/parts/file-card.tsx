import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isUtf8 } from "../engine/decode";
import { decode } from "../engine/start";
import type { Finding, Source } from "../engine/types";
import { useTexts } from "../i18n";
import { Card, Remarks } from "./controls";
import { Editor, type ShownLine, type Underline } from "./editor";
import { dropping, OpenButton, useOpener } from "./files";

const MEGABYTES = 8;

interface Props {
  title: string;
  source: Source;
  onChange: (source: Source) => void;
  underlines?: Underline[];
  hasGutter?: boolean;
  shown?: ShownLine;
  remarks?: Finding[];
  actions?: ComponentChildren;
}

/** A robots.txt to type, paste, drop or open. */
export function FileCard({
  title,
  source,
  onChange,
  actions,
  remarks,
  ...editor
}: Props): JSX.Element {
  const t = useTexts();
  const [open, fault] = useOpener(MEGABYTES, (opened) =>
    onChange({ text: decode(opened.bytes), opened }),
  );
  const isForeign = useMemo(() => source.opened && !isUtf8(source.opened.bytes), [source]);
  return (
    <div {...dropping(open)}>
      <Card
        title={title}
        actions={
          <>
            <OpenButton label={t.file.open} open={open} />
            {actions}
          </>
        }
      >
        {fault}
        {isForeign && (
          <div class="remarks">
            <p class="warning">{t.file.notUtf8}</p>
          </div>
        )}
        <Remarks findings={remarks ?? []} />
        <Editor
          label={title}
          text={source.text}
          onChange={(text) => onChange({ text })}
          {...editor}
        />
      </Card>
    </div>
  );
}
