import type { ComponentChildren, JSX } from "preact";
import { decode } from "../engine/decode";
import type { Source } from "../engine/types";
import { useTexts } from "../i18n";
import { Card } from "./controls";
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
  actions?: ComponentChildren;
}

/** A robots.txt to type, paste, drop or open. */
export function FileCard({ title, source, onChange, actions, ...editor }: Props): JSX.Element {
  const t = useTexts();
  const [open, fault] = useOpener(MEGABYTES, (opened) =>
    onChange({ text: decode(opened.bytes), opened }),
  );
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
