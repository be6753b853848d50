import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { run } from "../engine/start";
import type { Check, Grid, Source } from "../engine/types";
import { useJob } from "../engine/use-job";
import { useTexts } from "../i18n";
import { Checkbox, Failure, Table } from "./controls";
import { download } from "./files";

const PAGE = 50;

interface Props {
  file: Source;
  urls: Source;
  agents: string[];
  onShow: (line: number) => void;
  /** Whether every rule is spelt out, rather than only the one that is clicked. */
  showsRules?: boolean;
}

/** A grid of URLs against crawlers. */
export function Verdicts({ file, urls, agents, onShow, showsRules }: Props): JSX.Element {
  const t = useTexts();
  const [onlyClosed, setOnlyClosed] = useState(false);
  const [paging, setPaging] = useState({ urls, onlyClosed, skip: 0 });
  const skip = paging.urls === urls && paging.onlyClosed === onlyClosed ? paging.skip : 0;
  const query = useMemo(
    () => ({ agents, listName: urls.opened?.name ?? "", onlyClosed, skip, take: PAGE }),
    [agents, urls, onlyClosed, skip],
  );
  const { result: grid, error, isStale } = useJob("grid", file, urls, query);
  const [chosen, setChosen] = useState<Check>();
  const [exportError, setExportError] = useState<string>();
  if (!grid) return <Failure error={error} />;

  const count = onlyClosed ? grid.closed : grid.total;
  const turn = (by: number) => setPaging({ urls, onlyClosed, skip: skip + by });
  const exportCsv = () =>
    run("csv", [file, urls, query]).then(
      // The mark tells Excel that the file is UTF-8.
      (csv) => download("verdicts.csv", "text/csv", /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv),
      (cause) => setExportError(String(cause)),
    );
  const choose = (check: Check) => {
    setChosen(check);
    if (check.line !== null) onShow(check.line);
  };
  return (
    <div aria-busy={isStale}>
      <div class="bar">
        <p role="status">{t.grid.summary(grid.total, grid.closed)}</p>
        {!showsRules && (
          <div class="actions">
            <Checkbox label={t.grid.onlyClosed} value={onlyClosed} onChange={setOnlyClosed} />
            <button disabled={!grid.total || !!grid.error} onClick={exportCsv}>
              {t.grid.export}
            </button>
          </div>
        )}
      </div>
      <Failure error={exportError} />
      <ListNotes grid={grid} />
      {grid.rows[0] && (
        <Table
          label={t.grid.title}
          class="verdicts"
          head={["URL", ...grid.rows[0].cells.map((cell) => cell.agent.slice(0, 40))]}
        >
          {grid.rows.map(({ url, cells }, row) => (
            <tr key={row}>
              <th scope="row">
                <code>{url.slice(0, 300)}</code>
              </th>
              {cells.map((check) => (
                <td key={check.agent}>
                  <button
                    class={`badge ${check.verdict}`}
                    aria-label={`${t.verdict[check.verdict]}: ${check.agent}, ${url.slice(0, 100)}`}
                    onClick={() => choose(check)}
                  >
                    {t.verdict[check.verdict]}
                  </button>
                  <span class="reason" aria-live="polite">
                    {(showsRules || (chosen?.url === url && chosen.agent === check.agent)) &&
                      (check.line === null ? (
                        t.noRule
                      ) : (
                        <>
                          {t.line(check.line)} <code>{check.rule?.slice(0, 300)}</code>
                        </>
                      ))}
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </Table>
      )}
      {(count > PAGE || skip > 0) && (
        <div class="bar">
          <p>{t.grid.range(Math.min(skip + 1, count), Math.min(skip + PAGE, count), count)}</p>
          <div class="actions">
            <button disabled={skip === 0} onClick={() => turn(-PAGE)}>
              {t.grid.previous}
            </button>
            <button disabled={skip + PAGE >= count} onClick={() => turn(PAGE)}>
              {t.grid.next}
            </button>
          </div>
        </div>
      )}
    </div>
  );
}

function ListNotes({ grid }: { grid: Grid }): JSX.Element {
  const t = useTexts();
  return (
    <div class="remarks">
      {grid.error && (
        <p class="error">
          {t.grid.unreadable} <span lang="en">{grid.error}</span>
        </p>
      )}
      {grid.notes.map(([kind, value]) => (
        <p key={kind + value} class="note">
          {t.grid.notes[kind](value)}
        </p>
      ))}
      {grid.skipped > 0 && (
        <p class="warning">
          {t.grid.skipped(grid.skipped)}
          {grid.skippedSamples.map(([row, text]) => (
            <span key={row} class="reason">
              {t.grid.row(row)}: <code>{text}</code>
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
