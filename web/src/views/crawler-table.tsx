import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { crawlers, isDraftGroup } from "../engine/start";
import type { Crawler, Source } from "../engine/types";
import { useJobIf } from "../engine/use-job";
import { useTexts } from "../i18n";
import { WhatIsClosed } from "../parts/account";
import { Card, Checkbox, Select, Table } from "../parts/controls";
import { Filter, pageOf, Pager, usePaging } from "../parts/paging";
import { NOTHING } from "../state";
import { type FormProps, useTreatments, withChoice } from "./wish-form";

export function CrawlerTable(props: FormProps & { file?: Source }): JSX.Element {
  const { file, form, set } = props;
  const [texts, treatments] = [useTexts(), useTreatments(props.hasBase)];
  const t = texts.generate;
  const [showsAll, setShowsAll] = useState(false);
  const paging = usePaging(10);
  const { result } = useJobIf(!!file, "overview", file ?? NOTHING);
  const access = new Map(result?.map((standing) => [standing.agent, standing.access]));

  // Whoever looks for a name wants to find it, whatever its purpose.
  const isListed = ({ token, purpose }: Crawler) =>
    showsAll || paging.window.filter || purpose.startsWith("ai-") || token in form.agents;
  const { rows, count } = pageOf(
    crawlers.filter((crawler) => !isDraftGroup(crawler.token) && isListed(crawler)),
    paging.window,
    ({ token, operator, purpose }) => `${token} ${operator} ${texts.purpose[purpose]}`,
  );
  const pages = { label: t.crawlers, paging, count };
  return (
    <Card
      title={t.crawlers}
      actions={<Checkbox label={t.showAll} value={showsAll} onChange={setShowsAll} />}
    >
      <Filter {...pages} />
      <Table label={t.crawlers} class="crawlers stacked" head={Object.values(t.columns)}>
        {rows.map(({ token, operator, purpose, obeys, page, confirmed }) => {
          const standing = access.get(token);
          const badge = standing && (
            <span class={`badge ${standing}`}>{texts.access[standing]}</span>
          );
          return (
            <tr key={token}>
              <th scope="row">
                {page ? (
                  <a href={page} target="_blank" rel="noreferrer">
                    {token}
                  </a>
                ) : (
                  token
                )}{" "}
                {!confirmed && <span class="doubtful help">({t.unconfirmed})</span>}
                <span class="reason">
                  {operator} · {texts.purpose[purpose]}
                </span>
              </th>
              <td data-label={t.columns.obeys}>{texts.stance[obeys]}</td>
              <td data-label={t.columns.access}>
                {file && standing === "partly-closed" ? (
                  <WhatIsClosed file={file} agents={[token]}>
                    {badge}
                  </WhatIsClosed>
                ) : (
                  badge
                )}
              </td>
              <td data-label={t.columns.setting}>
                <Select
                  isBare
                  label={`${t.columns.setting}: ${token}`}
                  value={form.agents[token] ?? ""}
                  options={{ "": t.asPurpose, ...treatments }}
                  onChange={(value) => set(withChoice(form, token, value))}
                />
              </td>
            </tr>
          );
        })}
      </Table>
      <Pager {...pages} />
    </Card>
  );
}
