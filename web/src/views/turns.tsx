/** Compare's tables of URLs whose verdicts turn: the examples from the proof, and the user's own. */
import type { JSX } from "preact";
import { run } from "../engine/start";
import type { Page, Source, Turn } from "../engine/types";
import { useJob } from "../engine/use-job";
import { useLanguage, useTexts } from "../i18n";
import { Card, Failure, Reason, Table } from "../parts/controls";
import { forExcel, SaveButton } from "../parts/files";
import { Words } from "../parts/finding";
import { Filter, Pager, type Paging, usePaging } from "../parts/paging";
import { ColumnChooser, ListNotes } from "../parts/url-list";
import type { ViewProps } from "../state";

const PAGE = 20;

interface Files {
  before: Source;
  after: Source;
  showBefore: (line: number) => void;
  showAfter: (line: number) => void;
}

export function EveryChange(files: Files): JSX.Element {
  const [t, paging] = [useTexts().compare, usePaging(PAGE)];
  const { before, after } = files;
  const { result, error, isStale } = useJob("changes", before, after, paging.window, useLanguage());
  return (
    <Card title={t.everyChange} isBusy={isStale}>
      <Failure error={error} />
      {result && (
        <Turns {...files} label={t.everyChange} urlHead={t.example} page={result} paging={paging} />
      )}
    </Card>
  );
}

export function ListedUrls(files: Files & ViewProps): JSX.Element {
  const [t, paging] = [useTexts(), usePaging(PAGE)];
  const inputs = [files.before, files.after, files.state.urls, paging.window] as const;
  const { result, error, isStale } = useJob("flips", ...inputs, useLanguage());
  if (!result) return <Failure error={error} />;
  const { page, list, tally } = result;
  return (
    <div aria-busy={isStale}>
      <ListNotes list={list} />
      <ColumnChooser {...files} list={list} />
      {list.total > 0 && !list.error && (
        <div class="bar">
          <p role="status">
            <Words pieces={tally} />
          </p>
          <SaveButton
            label={t.list.export}
            name="changes.csv"
            type="text/csv"
            isDisabled={!page.count}
            make={() => run("flipsCsv", [...inputs]).then(forExcel)}
          />
        </div>
      )}
      <Turns {...files} label={t.compare.listTitle} urlHead="URL" page={page} paging={paging} />
    </div>
  );
}

interface Props extends Files {
  label: string;
  urlHead: string;
  page: Page<Turn>;
  paging: Paging;
}

function Turns({ label, urlHead, page, paging, showBefore, showAfter }: Props): JSX.Element {
  const { changes, compare: t } = useTexts();
  const { change, whom, before, after } = t.columns;
  const pages = { label, paging, count: page.count };
  return (
    <>
      <Filter {...pages} />
      {page.rows.length > 0 && (
        <Table label={label} class="turns stacked" head={[change, urlHead, whom, before, after]}>
          {page.rows.map((turn, i) => (
            <tr key={i}>
              <td>
                <span class={`badge ${turn.new.verdict}`}>{changes.kinds[turn.new.verdict]}</span>
              </td>
              <th scope="row">
                <code>{turn.url.slice(0, 300)}</code>
              </th>
              <td data-label={whom}>
                <Words pieces={turn.whom} />
              </td>
              <td data-label={before}>
                <Reason decision={turn.old} onShow={showBefore} />
              </td>
              <td data-label={after}>
                <Reason decision={turn.new} onShow={showAfter} />
              </td>
            </tr>
          ))}
        </Table>
      )}
      <Pager {...pages} />
    </>
  );
}
