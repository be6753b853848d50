import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { run } from "../engine/start";
import { useJob } from "../engine/use-job";
import { useLanguage, useTexts } from "../i18n";
import { Card, CopyButton } from "../parts/controls";
import type { ShownLine } from "../parts/editor";
import { FileCard } from "../parts/file-card";
import { download } from "../parts/files";
import { Verdicts } from "../parts/verdicts";
import type { ViewProps } from "../state";
import { Findings, underlines } from "./findings";
import { Overview } from "./overview";
import { AgentChooser, UrlList } from "./url-inputs";

export function Test({ state: { file, urls, agents }, update }: ViewProps): JSX.Element {
  const [t, language] = [useTexts(), useLanguage()];
  const [shown, setShown] = useState<ShownLine>();
  const show = (line: number) => setShown({ line, reach: "page" });
  const lint = useJob("lint", file, language);
  const [unproved, setUnproved] = useState<typeof file>();
  const current = useRef(file);
  current.current = file;

  // A fix is for the file that was linted, and must not undo what was typed since.
  const fix = async (index: number) => {
    const fixed = await run("fix", [file, index]);
    if (current.current !== file) return;
    if (!fixed) return setUnproved(file);
    update({ file: fixed });
    // In the editor, the fix can be seen and undone.
    setShown({ line: lint.result?.[index]?.finding.line ?? 1, reach: "focus" });
  };
  const marks = useMemo(
    () => (lint.isStale ? undefined : underlines(lint.result ?? [], fix)),
    [lint.result, lint.isStale],
  );
  const compare = () => {
    update({ before: file, after: file });
    location.hash = "compare";
  };
  const save = () => download("robots.txt", "text/plain", file.opened?.bytes ?? file.text);
  return (
    <>
      <div class="columns">
        <div class="stack">
          <FileCard
            hasGutter
            title="robots.txt"
            source={file}
            onChange={(file) => update({ file })}
            underlines={marks}
            shown={shown}
            actions={
              <>
                <CopyButton text={file.text} />
                <button onClick={save}>{t.file.download}</button>
                <button onClick={compare}>{t.test.compareIt}</button>
              </>
            }
          />
          {unproved === file && (
            <p class="banner bad" role="alert">
              {t.test.fixUnproved}
            </p>
          )}
          <Findings outcome={lint} onShow={show} onFix={fix} />
        </div>
        <Card title={t.test.urlsTitle}>
          <UrlList urls={urls} onChange={(urls) => update({ urls })} />
          <AgentChooser agents={agents} onChange={(agents) => update({ agents })} />
          <Verdicts file={file} urls={urls} agents={agents} onShow={(line) => setShown({ line })} />
        </Card>
      </div>
      <Overview file={file} />
    </>
  );
}
