import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { run } from "../engine/start";
import type { Source } from "../engine/types";
import { useJob } from "../engine/use-job";
import { useLanguage, useTexts } from "../i18n";
import type { ViewProps } from "../state";
import { Checkbox, Failure, Reason, Select, Table } from "./controls";
import { forExcel, SaveButton } from "./files";
import { Filter, Pager, usePaging } from "./paging";
import { ColumnChooser, ListNotes } from "./url-list";

interface Props extends ViewProps {
  file: Source;
  onShow: (line: number) => void;
}

/** A grid of URLs against crawlers. */
export function Verdicts({ file, onShow, ...props }: Props): JSX.Element {
  const { urls, agents } = props.state;
  const [closedTo, setClosedTo] = useState("");
  const t = useTexts();
  const [onlyClosed, setOnlyClosed] = useState(false);
  const paging = usePaging(20);
  const query = useMemo(
    () => ({ agents, onlyClosed, closedTo, window: paging.window }),
    [agents, onlyClosed, closedTo, paging.window],
  );
  const { result: grid, error, isStale } = useJob("grid", file, urls, query, useLanguage());
  if (!grid) return <Failure error={error} />;

  const { page, list } = grid;
  const pages = { label: t.grid.title, paging, count: page.count };
  const chooseOnlyClosed = (isChosen: boolean) => {
    setOnlyClosed(isChosen);
    paging.setPage(0);
  };
  if (agents.length === 0) return <p class="help">{t.grid.noAgents}</p>;
  return (
    <div aria-busy={isStale}>
      <ListNotes list={list} />
      <ColumnChooser {...props} list={list} />
      {list.total > 0 && (
        <div class="bar">
          <p role="status">
            {t.grid.summary(
              list.total,
              grid.agents.map((agent, i) => [agent.slice(0, 40), grid.closed[i]!]),
            )}
          </p>
          <div class="actions">
            <Checkbox label={t.grid.onlyClosed} value={onlyClosed} onChange={chooseOnlyClosed} />
            {onlyClosed && agents.length > 1 && (
              <Select
                isBare
                label={t.grid.closedTo}
                value={agents.includes(closedTo) ? closedTo : ""}
                options={Object.fromEntries([
                  ["", t.grid.toAny],
                  ...agents.map((agent) => [agent, t.grid.to(agent.slice(0, 20))]),
                ])}
                onChange={setClosedTo}
              />
            )}
            <SaveButton
              label={t.list.export}
              name="verdicts.csv"
              type="text/csv"
              isDisabled={!page.count || !!list.error}
              make={() => run("gridCsv", [file, urls, query]).then(forExcel)}
            />
          </div>
        </div>
      )}
      <Filter {...pages} />
      {page.rows.length > 0 && (
        <Table
          label={t.grid.title}
          class="verdicts stacked"
          head={["URL", ...grid.agents.map((agent) => agent.slice(0, 40))]}
        >
          {page.rows.map(({ url, cells }, row) => (
            <tr key={row}>
              <th scope="row">
                <code>{url.slice(0, 300)}</code>
              </th>
              {cells.map((decision, i) => (
                <td key={i} data-label={grid.agents[i]?.slice(0, 40)}>
                  <div>
                    <span class={`badge ${decision.verdict}`}>{t.verdict[decision.verdict]}</span>
                    <Reason decision={decision} onShow={onShow} />
                  </div>
                </td>
              ))}
            </tr>
          ))}
        </Table>
      )}
      <Pager {...pages} />
    </div>
  );
}
