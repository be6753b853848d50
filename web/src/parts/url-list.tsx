/** A list of URLs to type or open, and what the engine says about it. */
import type { JSX } from "preact";
import type { ListReport } from "../engine/types";
import { useTexts } from "../i18n";
import { NOTHING, type ViewProps } from "../state";
import { Field } from "./controls";
import { dropping, OpenButton, useOpener } from "./files";
import { Words } from "./finding";

const MEGABYTES = 64;

export function UrlList({ state: { urls }, update, replace }: ViewProps): JSX.Element {
  const t = useTexts().list;
  const [open, fault] = useOpener(MEGABYTES, (opened) =>
    replace("list", { urls: { text: "", opened } }),
  );
  return (
    <div {...dropping(open)}>
      {fault}
      {!urls.opened && (
        <Field
          label={t.urls}
          rows={3}
          placeholder={"https://example.com/page\n/folder/"}
          value={urls.text}
          onInput={(text) => update({ urls: { text, column: text ? urls.column : undefined } })}
        />
      )}
      <div class="bar">
        {urls.opened ? (
          <p>
            <code>{urls.opened.name}</code>
          </p>
        ) : (
          <p class="help">{t.help}</p>
        )}
        <div class="actions">
          {urls.opened && (
            <button onClick={() => replace("list", { urls: NOTHING })}>{t.remove}</button>
          )}
          <OpenButton label={t.open} open={open} />
        </div>
      </div>
    </div>
  );
}

/** Where several columns have URLs, the user chooses which one is read. */
export function ColumnChooser(props: ViewProps & { list: ListReport }): JSX.Element | null {
  const [t, { urls }] = [useTexts().list, props.state];
  return urls.column !== undefined || props.list.notes.some(([kind]) => kind === "chosen") ? (
    <Field
      label={t.column}
      value={urls.column ?? ""}
      onInput={(column) => props.update({ urls: { ...urls, column } })}
    />
  ) : null;
}

export function ListNotes({ list }: { list: ListReport }): JSX.Element {
  const t = useTexts().list;
  const isEmpty = !list.total && !list.skipped && !list.error && list.notes.length === 0;
  return (
    <div class="remarks">
      {isEmpty && <p class="warning">{t.empty}</p>}
      {list.error && (
        <p class="error">
          {t.unreadable} <Words pieces={list.error} />
        </p>
      )}
      {list.origins && <p class="warning">{t.origins(...list.origins)}</p>}
      {list.skipped > 0 && (
        <p class="warning">
          {t.skipped(list.skipped)}
          {list.skippedSamples.map(([row, text]) => (
            <span key={row} class="reason">
              {t.row(row)}: <code>{text}</code>
            </span>
          ))}
        </p>
      )}
      {list.notes.map(([kind, value]) => (
        <p key={kind + value} class="warning">
          {t.notes[kind](value)}
        </p>
      ))}
    </div>
  );
}
