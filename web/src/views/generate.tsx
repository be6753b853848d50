import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Source } from "../engine/types";
import { useJob, useJobIf } from "../engine/use-job";
import { useLanguage, useTexts } from "../i18n";
import { AccountCard } from "../parts/account";
import { Causes, Headline } from "../parts/changes";
import { Card, Failure } from "../parts/controls";
import type { ShownLine } from "../parts/editor";
import { FileCard } from "../parts/file-card";
import { type Form, isBlank, NOTHING, type ViewProps } from "../state";
import { CrawlerTable } from "./crawler-table";
import { Output } from "./output";
import { UrlCheck } from "./url-check";
import { WishForm, wishesOf } from "./wish-form";

export function Generate(props: ViewProps): JSX.Element {
  const { form } = props.state;
  const [t, language] = [useTexts().generate, useLanguage()];
  const hasBase = !isBlank(props.state.base);
  const base = hasBase ? props.state.base : NOTHING;
  const formProps = {
    form,
    hasBase,
    set: (change: Partial<Form>) => props.update({ form: { ...form, ...change } }),
  };
  const wishes = useMemo(() => wishesOf(form), [form]);
  const generated = useJob("generate", base, wishes, language);
  const { file, base: merged } = generated.result ?? {};
  const lint = useJobIf(hasBase, "lint", base, language);
  const problems = lint.result?.filter(({ finding }) => finding.severity !== "note").length;
  const account = useJobIf(!!file, "describe", file ?? NOTHING, language);
  const [shown, setShown] = useState<ShownLine>();
  const testIt = () => {
    props.replace("handover", { file });
    location.hash = "test";
  };
  return (
    <>
      <div class="columns">
        <div class="stack">
          <FileCard
            {...props}
            view="generate"
            name="base"
            class={hasBase ? "short" : "shortest"}
            title={t.base}
            help={t.baseHelp}
          >
            {!!problems && <p class="help doubtful below">{t.baseProblems(problems)}</p>}
          </FileCard>
          <WishForm
            {...formProps}
            findings={generated.result?.findings ?? []}
            onPreset={(change) => props.replace("preset", { form: { ...form, ...change } })}
          />
        </div>
        <div class="stack">
          <Output generated={generated} account={account} shown={shown} onTest={testIt} />
          {file && merged && !isBlank(merged) && <MergeSummary base={merged} file={file} />}
          {file && <AccountCard file={file} outcome={account} />}
        </div>
      </div>
      <UrlCheck {...props} file={file} onShow={(line) => setShown({ line })} />
      <CrawlerTable {...formProps} file={file} />
      <Card title={t.help}>
        <dl class="helps">
          {t.helps.map(([topic, help]) => (
            <div key={topic}>
              <dt>{topic}</dt>
              <dd>{help}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </>
  );
}

function MergeSummary({ base, file }: { base: Source; file: Source }): JSX.Element {
  const t = useTexts();
  const { result: summary, error, isStale } = useJob("summary", base, file, useLanguage());
  return (
    <Card title={t.changes.title} isBusy={isStale}>
      <Failure error={error} />
      {base.text === file.text ? (
        <p class="help">{t.generate.unchanged}</p>
      ) : (
        summary && (
          <>
            <Headline summary={summary} />
            <Causes summary={summary} />
          </>
        )
      )}
    </Card>
  );
}
