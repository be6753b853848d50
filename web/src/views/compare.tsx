import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { run } from "../engine/start";
import { useJobIf } from "../engine/use-job";
import { useLanguage, useTexts } from "../i18n";
import { Causes, Headline } from "../parts/changes";
import { Card, Failure } from "../parts/controls";
import type { ShownLine } from "../parts/editor";
import { FileCard } from "../parts/file-card";
import { SaveButton } from "../parts/files";
import { UrlList } from "../parts/url-list";
import { isBlank, type ViewProps } from "../state";
import { EveryChange, ListedUrls } from "./turns";

export function Compare(props: ViewProps): JSX.Element {
  const { before, after, urls } = props.state;
  const [texts, language] = [useTexts(), useLanguage()];
  const t = texts.compare;
  const hasInput = !isBlank(before) || !isBlank(after);
  const { result, error, isStale } = useJobIf(hasInput, "compare", before, after, language);
  const { summary, newProblems = [] } = result ?? {};
  const [shownBefore, showBefore] = useState<ShownLine>();
  const [shownAfter, showAfter] = useState<ShownLine>();
  const files = {
    before,
    after,
    showBefore: (line: number) => showBefore({ line }),
    showAfter: (line: number) => showAfter({ line }),
  };
  const isComparable = summary?.hasRules && !summary.noRobotsTxt;
  const names: [string, string] = [before.opened?.name ?? t.before, after.opened?.name ?? t.after];
  return (
    <>
      <div class="columns">
        <FileCard
          {...props}
          view="compare"
          name="before"
          title={t.before}
          shown={shownBefore}
          remarks={summary?.unread[0]}
        />
        <FileCard
          {...props}
          view="compare"
          name="after"
          title={t.after}
          shown={shownAfter}
          remarks={[...(summary?.unread[1] ?? []), ...newProblems]}
          offer={isBlank(before) ? undefined : { label: t.copyOld, file: before }}
        />
      </div>
      <Card
        title={texts.changes.title}
        isBusy={isStale}
        actions={
          isComparable && (
            <SaveButton
              label={texts.account.report}
              name={t.reportName}
              type="text/html"
              make={async () => [
                await run("comparisonReport", [before, after, urls, names, language]),
              ]}
            />
          )
        }
      >
        <Failure error={error} />
        {!hasInput && <p class="help">{t.waiting}</p>}
        {isBlank(before) !== isBlank(after) && <p class="help above">{t.oneIsEmpty}</p>}
        <div role="status">
          {summary && <Headline summary={summary} hasNewProblems={newProblems.length > 0} />}
        </div>
        {summary && <Causes summary={summary} />}
      </Card>
      <Card title={t.listTitle}>
        <UrlList {...props} />
        {isComparable && !isBlank(urls) && <ListedUrls {...files} {...props} />}
      </Card>
      {!!summary?.causes.length && <EveryChange {...files} />}
    </>
  );
}
