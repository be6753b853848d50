import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Source } from "../engine/types";
import { useJob, useJobIf } from "../engine/use-job";
import { useLanguage, useTexts } from "../i18n";
import { AccountCard } from "../parts/account";
import { Causes, Headline } from "../parts/changes";
import { Card, Failure, Field } from "../parts/controls";
import type { ShownLine } from "../parts/editor";
import { FileCard } from "../parts/file-card";
import { Verdicts } from "../parts/verdicts";
import { type Form, isBlank, NOTHING, type ViewProps } from "../state";
import { CrawlerTable } from "./crawler-table";
import { Output } from "./output";
import { WishForm, wishesOf } from "./wish-form";

const SAMPLE_AGENTS = ["Googlebot", "GPTBot"];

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
  // The same text needs no new proofs.
  const file = useMemo(() => generated.result?.file, [generated.result?.file?.text, base]);
  const account = useJobIf(!!file, "describe", file ?? NOTHING, language);
  const samples = useMemo(() => ({ text: form.samples }), [form.samples]);
  const [shown, setShown] = useState<ShownLine>();
  const testIt = () => {
    props.replace("file", { file }, "test");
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
          />
          <WishForm
            {...formProps}
            findings={generated.result?.findings ?? []}
            onPreset={(change) => props.replace("preset", { form: { ...form, ...change } })}
          />
        </div>
        <div class="stack">
          <Output generated={generated} account={account} shown={shown} onTest={testIt} />
          {file && hasBase && <MergeSummary base={base} file={file} />}
          {file && <AccountCard file={file} outcome={account} />}
        </div>
      </div>
      <Card title={t.samples}>
        <div class="columns narrow-wide">
          <Field
            label={t.sampleUrls}
            rows={4}
            placeholder={"https://example.com/page\n/folder/"}
            value={form.samples}
            onInput={(samples) => formProps.set({ samples })}
          />
          {file && !isBlank(samples) && (
            <Verdicts
              file={file}
              urls={samples}
              agents={SAMPLE_AGENTS}
              onShow={(line) => setShown({ line })}
            />
          )}
        </div>
      </Card>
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
