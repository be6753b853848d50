import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useJobIf } from "../engine/use-job";
import { useLanguage, useTexts } from "../i18n";
import { AccountCard } from "../parts/account";
import { CopyButton } from "../parts/copy-button";
import type { ShownLine } from "../parts/editor";
import { FileCard } from "../parts/file-card";
import { contentOf, SaveButton } from "../parts/files";
import { Words } from "../parts/finding";
import { isBlank, type ViewProps } from "../state";
import { Findings, underlines } from "./findings";
import { useFixes } from "./fixes";
import { Overview } from "./overview";
import { UrlCheck } from "./url-check";

export function Test(props: ViewProps): JSX.Element {
  const { replace } = props;
  const { file } = props.state;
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
    replace("handover", { before: file, after: file });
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
          <div role="status">
            {account.result?.hidesSite && (
              <p class="banner bad below">
                <Words pieces={account.result.verdict[0]!} />
              </p>
            )}
          </div>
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
          <UrlCheck
            {...props}
            file={hasFile ? file : undefined}
            waiting={t.test.waiting}
            onShow={show}
          />
          {hasFile && (
            <>
              <AccountCard file={file} outcome={account} />
              <div ref={findings}>
                <Findings
                  isFindable={!account.isStale && account.result?.hidesSite === false}
                  outcome={lint}
                  onShow={show}
                  onFix={fix}
                />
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
