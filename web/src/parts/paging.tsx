/** Long tables and lists: a filter above them, and numbered pages below. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Window } from "../engine/types";
import { useTexts } from "../i18n";
import { PRIVATE } from "./controls";

export interface Paging {
  window: Window;
  setFilter: (filter: string) => void;
  /** From 0. */
  setPage: (page: number) => void;
}

export function usePaging(take: number): Paging {
  const [{ filter, page }, set] = useState({ filter: "", page: 0 });
  return {
    window: useMemo(() => ({ filter, skip: page * take, take }), [filter, page]),
    setFilter: (filter) => set({ filter, page: 0 }),
    setPage: (page) => set({ filter, page }),
  };
}

/** The page of `items` that `window` selects, for a list that the page holds whole. */
export function pageOf<T>(
  items: T[],
  { filter, skip, take }: Window,
  textOf: (item: T) => string,
): { rows: T[]; count: number } {
  const wanted = filter.trim().toLowerCase();
  const all = wanted ? items.filter((item) => textOf(item).toLowerCase().includes(wanted)) : items;
  return { rows: all.slice(skip, skip + take), count: all.length };
}

interface Props {
  /** What the rows are, for screen readers. */
  label: string;
  paging: Paging;
  /** The rows that pass the filter. */
  count: number;
}

/** It is shown only for more than a page of rows, or while it hides some. */
export function Filter({ label, paging, count }: Props): JSX.Element | null {
  const t = useTexts().paging;
  const { filter, take } = paging.window;
  const [isInUse, setInUse] = useState(false);
  return count > take || filter || isInUse ? (
    <input
      {...PRIVATE}
      type="search"
      class="filter"
      aria-label={`${t.filter}: ${label}`}
      placeholder={t.filter}
      value={filter}
      onFocus={() => setInUse(true)}
      onInput={(event) => paging.setFilter(event.currentTarget.value)}
    />
  ) : null;
}

export function Pager({ label, paging: { window, setPage }, count }: Props): JSX.Element | null {
  const t = useTexts().paging;
  const [page, pages] = [window.skip / window.take, Math.ceil(count / window.take)];
  // The rows may have become fewer since the page was chosen.
  useEffect(() => {
    if (page > 0 && page >= pages) setPage(Math.max(pages - 1, 0));
  }, [page, pages]);
  const [typed, setTyped] = useState<string>();
  if (count === 0 && window.filter) return <p class="help bar">{t.noMatch}</p>;
  if (pages < 2) return null;

  const turnTo = (wanted: number) => setPage(Math.min(Math.max(wanted, 0), pages - 1));
  const type = (text: string) => {
    setTyped(text);
    if (/^\d+$/.test(text)) turnTo(Number(text) - 1);
  };
  return (
    <div class="bar pager" role="group" aria-label={`${t.pages}: ${label}`}>
      <p>{t.range(window.skip + 1, Math.min(window.skip + window.take, count), count)}</p>
      <div class="actions">
        <button aria-label={t.previous} aria-disabled={page === 0} onClick={() => turnTo(page - 1)}>
          ‹
        </button>
        <label>
          {t.page}{" "}
          <input
            {...PRIVATE}
            inputMode="numeric"
            value={typed ?? page + 1}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => type(event.currentTarget.value)}
            onBlur={() => setTyped(undefined)}
          />{" "}
          {t.of(pages)}
        </label>
        <button
          aria-label={t.next}
          aria-disabled={page + 1 >= pages}
          onClick={() => turnTo(page + 1)}
        >
          ›
        </button>
      </div>
    </div>
  );
}

/** A list of sentences or the like, with a filter and pages if it is long. */
export function PagedList<T>(props: {
  label: string;
  class: string;
  items: T[];
  textOf: (item: T) => string;
  children: (item: T) => JSX.Element;
  size?: number;
}): JSX.Element {
  const paging = usePaging(props.size ?? 10);
  const { rows, count } = pageOf(props.items, paging.window, props.textOf);
  return (
    <>
      <Filter label={props.label} paging={paging} count={count} />
      <ul class={props.class}>{rows.map(props.children)}</ul>
      <Pager label={props.label} paging={paging} count={count} />
    </>
  );
}
