import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { crawlers } from "../engine/start";
import type { Source, Treatment } from "../engine/types";
import { useJob } from "../engine/use-job";
import { useTexts } from "../i18n";
import { Card, Checkbox, Select, Table } from "../parts/controls";
import { AI_PURPOSES, type FormProps } from "./wish-form";

const NO_FILE: Source = { text: "" };

export function CrawlerTable({ file, form, set }: FormProps & { file?: Source }): JSX.Element {
  const texts = useTexts();
  const t = texts.generate;
  const [showsAll, setShowsAll] = useState(false);
  const { result } = useJob("overview", file ?? NO_FILE);
  const access = new Map(file && result?.map((standing) => [standing.agent, standing.access]));
  const isCustom = form.ai === "custom";

  // A choice for one crawler keeps what was chosen for all the others.
  const choose = (token: string, value: string) => {
    const { [token]: _, ...agents } = isCustom ? form.agents : {};
    const purposes = isCustom
      ? form.purposes
      : Object.fromEntries(AI_PURPOSES.map((purpose) => [purpose, form.ai as Treatment]));
    set({
      ai: "custom",
      purposes,
      agents: value ? { ...agents, [token]: value as Treatment } : agents,
    });
  };
  const shown = crawlers.filter(
    ({ token, purpose }) =>
      showsAll || purpose.startsWith("ai-") || (isCustom && token in form.agents),
  );
  return (
    <Card
      title={t.crawlers}
      actions={<Checkbox label={t.showAll} value={showsAll} onChange={setShowsAll} />}
    >
      <Table label={t.crawlers} class="crawlers" head={Object.values(t.columns)}>
        {shown.map(({ token, operator, purpose, obeys, page, confirmed }) => {
          const standing = access.get(token);
          return (
            <tr key={token}>
              <th scope="row">
                {page ? (
                  <a href={page} target="_blank" rel="noreferrer">
                    {token}
                  </a>
                ) : (
                  token
                )}
              </th>
              <td>
                {standing && <span class={`badge ${standing}`}>{texts.access[standing]}</span>}
              </td>
              <td>
                <Select
                  isBare
                  label={`${t.columns.setting}: ${token}`}
                  value={(isCustom && form.agents[token]) || ""}
                  options={{ "": t.asPurpose, ...t.treatment }}
                  onChange={(value) => choose(token, value)}
                />
              </td>
              <td>{operator}</td>
              <td>{texts.purpose[purpose]}</td>
              <td>{texts.stance[obeys]}</td>
              <td>{confirmed ? t.confirmed : <span class="doubtful">{t.unconfirmed}</span>}</td>
            </tr>
          );
        })}
      </Table>
    </Card>
  );
}
