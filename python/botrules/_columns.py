"""What `table` and `spark` share: the columns in and out, and the native judge between them."""

import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from . import _native
from ._native import Agent, Policy
from ._reports import _list, _Texts

_USES = ["training", "ai_answers", "search"]
_VERDICT = {"verdict": pa.string(), "why": pa.string(), "line": pa.int32(), "rule": pa.string()}

# The judge sorts so many rows by origin at a time. Fewer are slower, and more take memory.
WINDOW = 1 << 21
# Of a stream with wide rows, no more is held at a time.
_WINDOW_BYTES = 256 << 20


@dataclass(frozen=True)
class Question:
    """What is asked about each URL. It can be pickled."""

    agents: list[str | Agent]
    suffixes: list[str]
    policy: Policy
    uses: list[str]
    ignore: list[str]

    @classmethod
    def of(
        cls,
        agents: str | Agent | Sequence[str | Agent],
        policy: Policy | None,
        uses: bool | _Texts,
        ignore: _Texts,
    ) -> "Question":
        # A User-Agent header has commas too, but not only between bare names.
        if isinstance(agents, str) and re.fullmatch(r"[\w.-]+(\s*,\s*[\w.-]+)+", agents):
            raise ValueError(f"give several agents as a list, not as {agents!r}")
        if isinstance(agents, str | Agent):
            crawlers, suffixes = [agents], [""]
        else:
            crawlers = list(agents)
            names = [(it if isinstance(it, Agent) else Agent(it)).name for it in crawlers]
            suffixes = ["_" + re.sub(r"\W", "_", name) for name in names]
        if not crawlers:
            raise ValueError("agents is empty")
        uses = _USES if uses is True else [it.replace("-", "_") for it in _list(uses or [])]
        question = cls(crawlers, suffixes, policy or Policy(), uses, _list(ignore))
        if question.ignore and not uses:
            raise ValueError("ignore leaves signals out of the uses, so it needs uses=True")
        # A wrong name is to fail now, and not on an executor.
        Judge(question, threads=1)
        return question

    def fields(self, given: Sequence[str] = ()) -> pa.Schema:
        """The columns that are added to those `given`."""
        kinds = list(_VERDICT.items())
        kinds += [(use + end, pa.string()) for use in self.uses for end in ("", "_by")]
        added = pa.schema([(name + end, kind) for end in self.suffixes for name, kind in kinds])
        names = Counter(name.lower() for name in [*given, *added.names])
        if twice := [name for name in added.names if names[name.lower()] > 1]:
            raise ValueError(f"the column {twice[0]!r} would be there twice; rename or drop it")
        return added


class Judge:
    """Takes in files, and then answers a question about any URLs."""

    def __init__(self, question: Question, threads: int) -> None:
        self.native = _native.Judge(
            question.agents, question.policy, question.uses, question.ignore, threads
        )
        self._fields = question.fields()
        self._has_warned = False

    def add_files(self, batch: pa.RecordBatch) -> None:
        names = file_columns(batch.schema.names)
        given = {role: batch.column(it) for role, it in names.items()}
        none = pa.nulls(batch.num_rows, pa.int64())
        _require_schemes(given["origin"])
        keys = _bytes(given["origin"], "origins")
        if names["origin"].lower() == "url":
            # In a table of responses, this is the home page.
            keys = pc.if_else(pc.ends_with(keys, "/"), None, keys)
        columns = [
            keys,
            _statuses(given.get("status", pa.repeat(200, batch.num_rows))),
            _bytes(given.get("outcome", pa.nulls(batch.num_rows)), "outcomes"),
            _bytes(given["body"], "bodies"),
            _dates(given.get("date", none)),
        ]
        self.native.add_files(columns)

    def extend(self, table: pa.Table, urls: pa.ChunkedArray) -> pa.Table:
        """`table` with the answers for `urls`, which are as many as its rows."""
        answers = self.answers(urls)
        for field, column in zip(answers.schema, answers.columns, strict=True):
            table = table.append_column(field, column)
        return table

    def answers(self, urls: pa.ChunkedArray) -> pa.Table:
        parts = []
        for start in range(0, max(1, len(urls)), WINDOW):
            window = pa.chunked_array(_bytes(urls.slice(start, WINDOW), "URLs"))
            columns = self.native.judge(window)
            parts.append(pa.table([pa.chunked_array(it) for it in columns], schema=self._fields))
        self._warn_of_foreign_files()
        return pa.concat_tables(parts)

    def _warn_of_foreign_files(self) -> None:
        """Many sites serve a page in place of their file. If most do, the column is at fault."""
        foreign, parsed = self.native.foreign, self.native.parsed
        if 2 * foreign > max(parsed, 8) and not self._has_warned:
            self._has_warned = True
            message = f"{foreign} of {parsed} bodies are no robots.txt, and so allow everything"
            warnings.warn(f"{message}; are they packed or encoded?", stacklevel=1)


def windows(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.Table]:
    """Runs of batches. They start small, so that the first rows come soon."""
    held, rows, size, wanted = [], 0, 0, 1
    for batch in batches:
        held.append(batch)
        rows, size = rows + batch.num_rows, size + batch.nbytes
        # One more batch of this size would pass the most rows, and leave a small rest.
        if rows >= wanted or rows + batch.num_rows > WINDOW or size >= _WINDOW_BYTES:
            yield pa.Table.from_batches(held)
            held, rows, size, wanted = [], 0, 0, 4 * rows
    if held:
        yield pa.Table.from_batches(held)


def place(names: Sequence[str], role: str, name: str) -> int:
    lower = [own.lower() for own in names]
    if name.lower() not in lower:
        raise ValueError(f"{role} has no column {name!r}, only {', '.join(names)}")
    return names.index(name) if name in names else lower.index(name.lower())


def file_columns(names: Sequence[str]) -> dict[str, str]:
    """Of `origin`, `body`, `status`, `outcome` and `date`, those that are there, as spelt."""
    given = {name.lower(): name for name in names}
    key = "url" if "url" in given and "origin" not in given else "origin"
    needed = {"origin": key, "body": "body"}
    found = {role: names[place(names, "robots", name)] for role, name in needed.items()}
    # Under another name, the status would be missed and error pages read as rules.
    near = [it for it in given if re.search("status|^(http_?|response_?)?code$", it)]
    if near and not given.keys() & {"status", "outcome"}:
        raise ValueError(f"robots has {near[0]!r}; rename it to 'status', or drop it")
    return found | {role: given[role] for role in ("status", "outcome", "date") if role in given}


def origins(urls: pa.Array, *, of_files: bool = False) -> pa.Array:
    if of_files:
        _require_schemes(urls)
    return pa.array(_native.origins(_bytes(urls, "URLs"), of_files))


def batch_of(rows: Sequence[tuple[Any, ...]], schema: pa.Schema) -> pa.RecordBatch:
    arrays = [pa.array([row[n] for row in rows], kind) for n, kind in enumerate(schema.types)]
    return pa.RecordBatch.from_arrays(arrays, schema=schema)


def require_texts(kind: pa.DataType, what: str) -> None:
    if not _is_text(kind):
        raise TypeError(f"{what} must be strings, not {kind}")


def _is_text(kind: pa.DataType) -> bool:
    kind = kind.value_type if pa.types.is_dictionary(kind) else kind
    return re.fullmatch("(large_)?(string|binary)(_view)?|null", str(kind)) is not None


def _bytes(column: Any, what: str) -> Any:
    # pandas and DuckDB take a column without any value for one of numbers.
    if column.null_count == len(column):
        return pa.nulls(len(column), pa.large_binary())
    require_texts(column.type, what)
    if pa.types.is_dictionary(column.type):
        # Arrow cannot decode the dictionaries of Polars in one step.
        column = column.cast(pa.dictionary(column.type.index_type, pa.large_binary()))
    return column.cast(pa.large_binary())


def _require_schemes(keys: pa.Array) -> None:
    keys = _bytes(keys, "origins")
    keys = keys.filter(pc.greater(pc.binary_length(keys), 0))
    if len(keys) and not pc.any(pc.match_substring(keys, "://")).as_py():
        sample = keys[0].as_py().decode(errors="replace")
        raise ValueError(f"origins need a scheme, as in https://example.com: {sample!r:.99}")


def _statuses(column: pa.Array) -> pa.Array:
    if pa.types.is_floating(column.type):
        column = pc.if_else(pc.is_nan(column), None, column)
    try:
        return column.cast(pa.int64())
    except pa.ArrowException as error:
        raise ValueError(f"a status in robots is no whole number: {error}") from None


def _dates(column: pa.Array) -> pa.Array:
    """As text, or as numbers that sort by time."""
    if _is_text(column.type):
        return _bytes(column, "dates")
    if pa.types.is_date(column.type):
        column = column.cast(pa.timestamp("s"))
    return column.cast(pa.int64(), safe=False)
