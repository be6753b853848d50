/** What a file does, in the proved sentences of `botrules describe`. */
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { run } from "../engine/start";
import type { Account, Source } from "../engine/types";
import { type Outcome, useJob } from "../engine/use-job";
import { useLanguage, useTexts } from "../i18n";
import { Card, Failure } from "./controls";
import { SaveButton } from "./files";
import { Sentences, Words } from "./finding";
import { PagedList } from "./paging";

export function AccountCard(props: { file: Source; outcome: Outcome<Account> }): JSX.Element {
  const [t, language] = [useTexts().account, useLanguage()];
  const { result: account, error, isStale } = props.outcome;
  const [isFull, setFull] = useState(false);
  const parts = isFull && account?.full.length ? account.full : account?.brief;
  const isAlarming = account && (account.hidesSite || !account.hasRobotsTxt);
  return (
    <Card
      title={t.title}
      isBusy={isStale}
      actions={
        <SaveButton
          label={t.report}
          name={t.reportName}
          type="text/html"
          make={async () => [await run("report", [props.file, language])]}
        />
      }
    >
      <Failure error={error} />
      {account && (
        <p class={`banner ${isAlarming ? "bad" : "note"}`}>
          <Sentences all={account.verdict} /> {!account.isComplete && t.incomplete}
        </p>
      )}
      <dl class="account">
        {parts?.map(({ title, sentences }, i) => (
          <div key={i}>
            <dt>{title.join("")}</dt>
            {sentences.map((pieces, i) => (
              <dd key={i}>
                <Words pieces={pieces} />
              </dd>
            ))}
          </div>
        ))}
      </dl>
      <div class="bar">
        <p class="help">{t.notChecked}</p>
        {!!account?.full.length && (
          <button class="link" aria-expanded={isFull} onClick={() => setFull(!isFull)}>
            {isFull ? t.showLess : t.showAll}
          </button>
        )}
      </div>
    </Card>
  );
}

interface ClosedProps {
  file: Source;
  agents: string[];
  children: ComponentChildren;
}

/** A summary that opens to show what is closed to `agents`. Nothing is worked out until then. */
export function WhatIsClosed({ children, ...props }: ClosedProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="closures" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{children}</summary>
      {isOpen && <Closures {...props} />}
    </details>
  );
}

function Closures({ file, agents }: Omit<ClosedProps, "children">): JSX.Element {
  const names = useMemo(() => agents, [agents.join("\n")]);
  const { result, error, isStale } = useJob("closures", file, names, useLanguage());
  return (
    <div aria-busy={isStale}>
      <Failure error={error} />
      {result?.map(({ title, sentences }, i) => (
        <div key={i}>
          <p class="help">{title.join("")}:</p>
          <PagedList
            label={title.join("")}
            class="paths"
            size={15}
            items={sentences}
            textOf={(pieces) => pieces.join("")}
          >
            {(pieces) => (
              <li>
                <Words pieces={pieces} />
              </li>
            )}
          </PagedList>
        </div>
      ))}
    </div>
  );
}
