import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useJob } from "../engine/use-job";
import { useLanguage, useTexts } from "../i18n";
import { Card, CopyButton, Failure, Field, Remarks, Select } from "../parts/controls";
import { Editor, type ShownLine } from "../parts/editor";
import { download } from "../parts/files";
import { Verdicts } from "../parts/verdicts";
import type { Form, ViewProps } from "../state";
import { CrawlerTable } from "./crawler-table";
import { FIELDS, WishForm, wishesOf } from "./wish-form";

const OUTPUTS = { "": "robots.txt", nginx: "nginx", apache: "Apache", caddy: "Caddy" };
const SAMPLE_AGENTS = ["Googlebot", "GPTBot"];

export function Generate({ state: { form }, update }: ViewProps): JSX.Element {
  const t = useTexts().generate;
  const set = (change: Partial<Form>) => update({ form: { ...form, ...change } });
  const [server, setServer] = useState("");
  const [shown, setShown] = useState<ShownLine>();
  const { result, error, isStale } = useJob(
    "generate",
    useMemo(() => wishesOf(form), [form]),
    server,
    useLanguage(),
  );
  const findings = result?.findings ?? [];
  const robots = result?.robots ?? undefined;
  const file = useMemo(() => (robots === undefined ? undefined : { text: robots }), [robots]);
  const samples = useMemo(() => ({ text: form.samples }), [form.samples]);
  const text = (server ? result?.server : robots) ?? undefined;
  const show = (line: number) => {
    setServer("");
    setShown({ line });
  };

  const testIt = () => {
    update({ file });
    location.hash = "test";
  };

  return (
    <>
      <div class="columns">
        <WishForm form={form} set={set} findings={findings} />
        <Card
          title={t.output}
          class="sticky"
          isBusy={isStale}
          actions={
            <Select
              isBare
              label={t.outputKind}
              value={server}
              options={OUTPUTS}
              onChange={setServer}
            />
          }
        >
          <Failure error={error} />
          {result && !file && (
            <p class="banner bad" role="status">
              {t.refused}
            </p>
          )}
          {file && server && <p class="help">{text ? t.serverHelp : t.noneBlocked}</p>}
          <Remarks
            findings={findings.filter(
              (finding) => !FIELDS.includes(String(finding.arguments.wish)),
            )}
          />
          <Editor label={t.output} text={text ?? ""} shown={shown} />
          <div class="actions below">
            <button
              class="primary"
              disabled={!file}
              onClick={() => download("robots.txt", "text/plain", robots!)}
            >
              {t.download}
            </button>
            <CopyButton text={text} />
            <button disabled={!file} onClick={testIt}>
              {t.testIt}
            </button>
          </div>
        </Card>
      </div>
      <Card title={t.samples}>
        <div class="columns narrow-wide">
          <Field
            label={t.sampleUrls}
            rows={6}
            value={form.samples}
            onInput={(samples) => set({ samples })}
          />
          {file && (
            <Verdicts showsRules file={file} urls={samples} agents={SAMPLE_AGENTS} onShow={show} />
          )}
        </div>
      </Card>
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
      <CrawlerTable file={file} form={form} set={set} />
    </>
  );
}
