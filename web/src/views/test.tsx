import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useJobIf } from "../engine/use-job";
import { useLanguage, useTexts } from "../i18n";
import { AccountCard } from "../parts/account";
import { Card } from "../parts/controls";
import { CopyButton } from "../parts/copy-button";
import type { ShownLine } from "../parts/editor";
import { FileCard } from "../parts/file-card";
import { contentOf, SaveButton } from "../parts/files";
import { UrlList } from "../parts/url-list";
import { Verdicts } from "../parts/verdicts";
import { isBlank, type ViewProps } from "../state";
import { AgentChooser } from "./agent-chooser";
import { Findings, underlines } from "./findings";
import { useFixes } from "./fixes";
import { Overview } from "./overview";

export function Test(props: ViewProps): JSX.Element {
  const { state, update, replace } = props;
  const { file, urls, agents } = state;
  const [t, language] = [useTexts(), useLanguage()];
  const [shown, setShown] = useState<ShownLine>();
  const show = (line: number) => setShown({ line });
  const hasFile = !isBlank(file);
  const lint = useJobIf(hasFile, "lint", file, language);
  const account = useJobIf(hasFile, "describe", file, language);
  const [fix, fixDialog] = useFixes(file, lint.result ?? [], (fixed, line) => {
    replace("fix", { file: fixed });
    setShown({ line, focuses: true });
  });
  const marks = useMemo(
    () => (lint.isStale ? undefined : underlines(lint.result ?? [], fix)),
    [lint.result, lint.isStale],
  );
  const compare = () => {
    replace("file", { before: file, after: file }, "compare");
    location.hash = "compare";
  };
  const findings = useRef<HTMLDivElement>(null);
  const problems = lint.result?.filter(({ finding }) => finding.severity !== "note").length;
  return (
    <>
      <div class="columns narrow-wide">
        <FileCard
          {...props}
          hasGutter
          view="test"
          name="file"
          class="sticky"
          title="robots.txt"
          underlines={marks}
          shown={shown}
        >
          {hasFile && (
            <div class="actions below">
              <CopyButton text={file.text} />
              <SaveButton
                label={t.file.download}
                name="robots.txt"
                type="text/plain"
                make={() => contentOf(file)}
              />
              <button onClick={compare}>{t.test.compareIt}</button>
              {!!problems && (
                <button class="link" onClick={() => findings.current?.scrollIntoView()}>
                  {t.test.problems(problems)}
                </button>
              )}
            </div>
          )}
        </FileCard>
        <div class="stack">
          <Card title={t.test.urlsTitle}>
            <UrlList {...props} />
            {!isBlank(urls) && (
              <AgentChooser agents={agents} onChange={(agents) => update({ agents })} />
            )}
            {!hasFile && <p class="help">{t.test.waiting}</p>}
            {hasFile && !isBlank(urls) && (
              <Verdicts file={file} urls={urls} agents={agents} onShow={show} />
            )}
          </Card>
          {hasFile && (
            <>
              <AccountCard file={file} outcome={account} />
              <div ref={findings}>
                <Findings outcome={lint} onShow={show} onFix={fix} />
              </div>
              <Overview file={file} />
            </>
          )}
        </div>
      </div>
      {fixDialog}
    </>
  );
}
