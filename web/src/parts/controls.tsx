/** Small pieces that several views use. */
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Decision, Finding } from "../engine/types";
import { useTexts } from "../i18n";
import { Advice, RANK, Words } from "./finding";

/** Spell checkers may send text to their makers, and autofill stores it. */
export const PRIVATE = { spellcheck: false, autocomplete: "off", autocapitalize: "off" } as const;

export function Card(props: {
  title: string;
  actions?: ComponentChildren;
  isBusy?: boolean;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const id = useId();
  return (
    <section class={`card ${props.class ?? ""}`} aria-labelledby={id} aria-busy={props.isBusy}>
      <div class="card-head">
        <h2 id={id}>{props.title}</h2>
        {props.actions && <div class="actions">{props.actions}</div>}
      </div>
      {props.children}
    </section>
  );
}

const REMARKS_SHOWN = 4;
/** Thousands of pasted paths can each get a remark. */
const REMARK_LIMIT = 200;

/** What the generator says, under the field that it is about. The worst comes first. */
export function Remarks({
  id,
  findings,
  showsLines,
}: {
  id?: string;
  findings: Finding[];
  showsLines?: boolean;
}): JSX.Element {
  const t = useTexts();
  const [limit, setLimit] = useState(REMARKS_SHOWN);
  const sorted = findings.toSorted((a, b) => RANK[a.severity] - RANK[b.severity]);
  return (
    <div id={id} class="remarks" aria-live="polite">
      {sorted.slice(0, limit).map((finding, i) => (
        <div key={i} class={finding.severity}>
          <p>
            <strong>
              {t.severity[finding.severity]}
              {showsLines && finding.line !== null && `, ${t.line(finding.line)}`}:{" "}
            </strong>
            <Words pieces={finding.message} />
          </p>
          <Advice finding={finding} />
        </div>
      ))}
      {findings.length > limit && (
        <button class="link" onClick={() => setLimit(limit + REMARK_LIMIT)}>
          {t.showMore(findings.length - limit)}
        </button>
      )}
    </div>
  );
}

export function Field(props: {
  label: string;
  help?: string;
  rows?: number;
  placeholder?: string;
  value: string;
  onInput: (value: string) => void;
  findings?: Finding[];
}): JSX.Element {
  const id = useId();
  const findings = props.findings ?? [];
  const attributes = {
    ...PRIVATE,
    id,
    value: props.value,
    placeholder: props.placeholder,
    "aria-invalid": findings.some((finding) => finding.severity === "error"),
    "aria-describedby": `${id}-help ${id}-remarks`,
    onInput: (event: { currentTarget: { value: string } }) =>
      props.onInput(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <p id={`${id}-help`} class="help">
        {props.help}
      </p>
      {props.rows ? (
        <textarea {...attributes} rows={props.rows} wrap="off" />
      ) : (
        <input {...attributes} type="text" />
      )}
      <Remarks id={`${id}-remarks`} findings={findings} />
    </div>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  options: Record<string, string>;
  onChange: (value: string) => void;
}

export function Select({
  label,
  value,
  options,
  onChange,
  isBare,
}: ChoiceProps & { isBare?: boolean }): JSX.Element {
  const id = useId();
  return (
    <div class={isBare ? undefined : "field"}>
      {!isBare && <label for={id}>{label}</label>}
      <select
        id={id}
        aria-label={isBare ? label : undefined}
        autocomplete="off"
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {Object.entries(options).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Radios({
  label,
  value,
  options,
  onChange,
  isBare,
}: ChoiceProps & { isBare?: boolean }): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={isBare ? "unseen" : undefined}>{label}</legend>
      <div class="radios">
        {Object.entries(options).map(([option, text]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Checkbox(props: {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}): JSX.Element {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** A wide table scrolls by itself, by keyboard too. */
export function Table({
  label,
  head,
  children,
  class: name,
}: {
  label: string;
  head: string[];
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="scroll" role="group" aria-label={label} tabIndex={0}>
      <table class={name}>
        <thead>
          <tr>
            {head.map((text, i) => (
              <th key={i} scope="col">
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

/** The rule that decides, as a way to its line if there is an editor to show that. */
export function Reason({
  decision,
  onShow,
}: {
  decision: Decision;
  onShow?: (line: number) => void;
}): JSX.Element {
  const t = useTexts();
  const { line, rule } = decision;
  if (line === null) return <span class="reason">{t.noRule}</span>;
  return (
    <span class="reason">
      {onShow ? (
        <button class="link rule" onClick={() => onShow(line)}>
          <span>{t.line(line)}</span> <code>{rule?.slice(0, 300)}</code>
        </button>
      ) : (
        <>
          {t.line(line)} <code>{rule?.slice(0, 300)}</code>
        </>
      )}
    </span>
  );
}

export function Failure({ error }: { error?: string }): JSX.Element | null {
  const t = useTexts();
  return error ? (
    <p class="banner bad" role="alert">
      {t.failed} <span lang="en">{error}</span>
    </p>
  ) : null;
}
