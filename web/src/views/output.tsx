/** The generated file, or the rules with which a server enforces it. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Account, Generated } from "../engine/types";
import { type Outcome, useJobIf } from "../engine/use-job";
import { useLanguage, useTexts } from "../i18n";
import { Card, Failure, Remarks, Select } from "../parts/controls";
import { CopyButton } from "../parts/copy-button";
import { Editor, type ShownLine } from "../parts/editor";
import { contentOf, SaveButton } from "../parts/files";
import { Sentences, Words } from "../parts/finding";
import { NOTHING } from "../state";
import { FIELDS } from "./wish-form";

const OUTPUTS = { "": "robots.txt", nginx: "nginx", apache: "Apache", caddy: "Caddy" };
const FILE_NAMES: Record<string, string> = {
  nginx: "botrules-nginx.conf",
  apache: "botrules-apache.conf",
  caddy: "botrules.caddy",
};

const isOfField = ({ wish }: { wish: string | null }) => FIELDS.includes(wish ?? "");

interface Props {
  generated: Outcome<Generated>;
  account: Outcome<Account>;
  shown?: ShownLine;
  onTest: () => void;
}

export function Output({ generated, account, shown, onTest }: Props): JSX.Element {
  const t = useTexts().generate;
  const [server, setServer] = useState("");
  useLayoutEffect(() => setServer(""), [shown]);
  const { file, findings = [] } = generated.result ?? {};
  const rules = useJobIf(!!(server && file), "serverRules", file ?? NOTHING, server, useLanguage());
  const { config, omissions = [] } = rules.result ?? {};
  const text = file && (server ? (config ?? undefined) : file.text);
  // Nothing that is saved or copied may lag behind the form.
  const isStale = generated.isStale || rules.isStale;
  const said = account.result;
  return (
    <Card
      title={t.output}
      class="output"
      isBusy={isStale}
      actions={
        <Select isBare label={t.outputKind} value={server} options={OUTPUTS} onChange={setServer} />
      }
    >
      <Failure error={generated.error ?? rules.error} />
      <div role="status">
        {said?.hidesSite && (
          <p class="banner bad">
            <Words pieces={said.verdict[0]!} /> {t.hidden}
          </p>
        )}
        {generated.result && !file && (
          <p class="banner bad">{findings.some(isOfField) ? t.refused : t.notMerged}</p>
        )}
      </div>
      <Remarks findings={findings.filter((finding) => !isOfField(finding))} />
      {file && server && !rules.isStale && (
        <p class="help above">
          {config ? t.serverHelp : omissions.length === 0 && t.noneBlocked}{" "}
          <Sentences all={omissions} />
        </p>
      )}
      <Editor label={t.output} text={text ?? ""} shown={server ? undefined : shown} />
      <div class="actions below">
        {server && (
          <SaveButton
            class="primary"
            label={t.downloadRules}
            name={FILE_NAMES[server]!}
            type="text/plain"
            isDisabled={!text || isStale}
            make={() => [text!]}
          />
        )}
        <SaveButton
          class={server ? undefined : "primary"}
          label={t.download}
          name="robots.txt"
          type="text/plain"
          isDisabled={!file || isStale}
          make={() => contentOf(file!)}
        />
        <CopyButton text={isStale ? undefined : text} />
        <button disabled={!file || isStale} onClick={onTest}>
          {t.testIt}
        </button>
      </div>
      {said && (
        <div class="help below proof">
          <p>{t.proved}</p>
          {said.exemptions.map((pieces, i) => (
            <p key={i}>
              <Words pieces={pieces} />
            </p>
          ))}
        </div>
      )}
    </Card>
  );
}
