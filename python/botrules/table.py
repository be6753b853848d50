"""Verdicts and uses for tables of URLs, on all cores of one machine: `botrules[table]`."""

import os
import sys
import warnings
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, TypeAlias

import pyarrow as pa
import pyarrow.dataset as ds

from . import _columns, _native
from ._native import Agent, Policy
from ._reports import _Texts

__all__ = ["DamagedArchiveWarning", "add_verdicts", "read_warc"]

_Path: TypeAlias = str | os.PathLike[str]

_FETCH = pa.schema(
    {
        "origin": pa.string(),
        "outcome": pa.string(),
        "status": pa.int32(),
        "body": pa.binary(),
        "final_url": pa.string(),
        "date": pa.string(),
    }
)


class DamagedArchiveWarning(UserWarning):
    """`read_warc` has skipped records or files, so origins may lack their answers."""


def read_warc(paths: _Path | Sequence[_Path]) -> pa.Table:
    """A row for each origin whose robots.txt was asked for in these archives, or folders of them.

    The columns are `origin`, `outcome`, `status`, `body`, `final_url` and `date`. Redirects are
    followed across archives, and the latest answer for a URL counts. What is damaged is skipped,
    with a `DamagedArchiveWarning`.
    """
    names = [os.fspath(it) for it in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    batches: list[pa.RecordBatch] = []
    skipped, causes = _native.read_archives(
        names, lambda rows: batches.append(_columns.batch_of(rows, _FETCH))
    )
    table = pa.Table.from_batches(batches, _FETCH)
    if not table.num_rows:
        raise ValueError("; ".join([f"no answer for a robots.txt is in {names!r:.300}", *causes]))
    if skipped:
        message = f"damaged records or files skipped: {skipped}; {'; '.join(causes)}"
        warnings.warn(message, DamagedArchiveWarning, stacklevel=2)
    return table


def add_verdicts(
    urls: Any,
    robots: Any,
    agents: str | Agent | Sequence[str | Agent],
    *,
    url_column: str = "url",
    policy: Policy | None = None,
    uses: bool | _Texts = False,
    ignore: _Texts = (),
    threads: int | None = None,
) -> Any:
    """`urls` with the columns `verdict`, `why`, `line` and `rule`, in the order of its rows.

    A table of pyarrow, Polars, pandas or DuckDB comes back as one of its kind. A pyarrow Dataset,
    and any other Arrow stream, comes back as a `RecordBatchReader` that works as it is read.

    The verdict is `allow`, `disallow`, or `unknown` where `robots` has no answer for the origin.
    With a list of agents, each gets its own columns, such as `verdict_GPTBot`.

    `robots` is any of those tables, a `.parquet` path, or what to give to `read_warc`. It has
    `origin` (or the file's `url`) and `body`, and may have `status`, `outcome` and `date`.

    `uses` adds what robots.txt says about `training`, `ai_answers` and `search`, or about those
    that it names, each with the deciding signals in a column such as `training_by`. `ignore` names
    kinds of signal to leave out. `threads` is by default the number of cores.
    """
    question = _columns.Question.of(agents, policy, uses, ignore)
    if threads is not None and threads < 1:
        raise ValueError(f"threads must be 1 or more, not {threads}")

    def prepare(names: Sequence[str]) -> tuple[_columns.Judge, int]:
        question.fields(names)
        place = _columns.place(names, "urls", url_column)
        judge = _columns.Judge(question, threads or 0)
        for batch in _files(robots):
            judge.add_files(batch)
        return judge, place

    # These two keep their own columns, which Arrow might change or refuse.
    if _is(urls, "pandas", "DataFrame"):
        judge, place = prepare([str(name) for name in urls.columns])
        answers = judge.answers(_of_series(urls.iloc[:, place], "URLs"))
        integers = {pa.int32(): sys.modules["pandas"].Int32Dtype()}
        added = answers.to_pandas(types_mapper=integers.get)
        return urls.assign(**{name: column.array for name, column in added.items()})
    if _is(urls, "polars", "DataFrame") or _is(urls, "polars", "LazyFrame"):
        return _in_polars(urls, *prepare(urls.collect_schema().names()))

    if _is(urls, "duckdb", "DuckDBPyRelation"):
        # The files come first, since a further query would end this one's stream.
        judge, place = prepare(urls.columns)
        table = _stream(urls, "urls").read_all()
        return _in_duckdb(urls, judge.extend(table, table[place]))
    reader = _stream(urls, "urls")
    judge, place = prepare(reader.schema.names)
    if isinstance(urls, pa.Table):
        return judge.extend(urls, urls[place])
    schema = judge.extend(reader.schema.empty_table(), pa.chunked_array([], pa.string())).schema
    _columns.require_texts(schema.types[place], "URLs")
    windows = (judge.extend(it, it[place]) for it in _columns.windows(reader))
    judged = pa.RecordBatchReader.from_batches(
        schema, (b for it in windows for b in it.to_batches())
    )
    if isinstance(urls, pa.RecordBatch):
        columns = [it.combine_chunks() for it in judged.read_all().columns]
        return pa.RecordBatch.from_arrays(columns, schema=schema)
    return judged


def _files(robots: Any) -> Iterator[pa.RecordBatch]:
    if isinstance(robots, str | os.PathLike) and str(robots).endswith(".parquet"):
        robots = ds.dataset(robots)
    elif isinstance(robots, str | os.PathLike | list | tuple):
        robots = read_warc(robots)
    elif _is(robots, "pandas", "DataFrame"):
        given = _columns.file_columns([str(name) for name in robots.columns])
        robots = pa.table({name: _of_series(robots[name], name) for name in given.values()})
    reader = _stream(robots, "robots")
    _columns.file_columns(reader.schema.names)
    yield from reader


def _stream(table: Any, role: str) -> pa.RecordBatchReader:
    if isinstance(table, ds.Dataset):
        # Left alone, a scanner reads gigabytes ahead of what is used.
        table = table.scanner(batch_readahead=2, fragment_readahead=1)
    if isinstance(table, ds.Scanner):
        return table.to_reader()
    if _is(table, "polars", "LazyFrame"):
        table = table.collect()
    if not hasattr(table, "__arrow_c_stream__"):
        kind = type(table).__name__
        raise TypeError(f"{role} must be a table of pyarrow, Polars, pandas or DuckDB, not {kind}")
    return pa.RecordBatchReader.from_stream(table)


def _in_polars(frame: Any, judge: _columns.Judge, place: int) -> Any:
    polars = sys.modules["polars"]

    def extend(part: Any) -> Any:
        answers = judge.answers(pa.chunked_array(part.to_series(place)))
        return part.hstack(polars.from_arrow(answers, rechunk=False))

    if isinstance(frame, polars.DataFrame):
        return extend(frame)
    schema = extend(polars.DataFrame(schema=frame.collect_schema())).schema
    # A later filter or selection may need the new columns, so neither can move before them.
    fixed = {"predicate_pushdown": False, "projection_pushdown": False}
    return frame.map_batches(extend, schema=schema, streamable=True, **fixed)


def _in_duckdb(relation: Any, botrules_judged: pa.Table) -> Any:
    """On the relation's own connection, which finds the table by this argument's name."""
    # Arrow has no UUID, ENUM or JSON that DuckDB would take for such.
    kinds = [f"::{it}" if it != "BIT" else "" for it in map(str, relation.types)]
    columns = [
        '#{}{} AS "{}"'.format(place, kind or "", name.replace('"', '""'))
        for place, (name, kind) in enumerate(zip_longest(botrules_judged.column_names, kinds), 1)
    ]
    return relation.query("botrules_urls", f"SELECT {', '.join(columns)} FROM botrules_judged")


def _of_series(series: Any, what: str) -> pa.ChunkedArray:
    try:
        return pa.table({what: pa.array(series, from_pandas=True)})[0]
    except pa.ArrowException as error:
        raise TypeError(f"{what} must be of one type: {error}") from None


def _is(value: object, module: str, name: str) -> bool:
    """Whoever has a library's table has imported the library."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))
