"""Verdicts for DataFrames of URLs, and robots.txt files from WARC archives: `botrules[spark]`."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import pyarrow as pa
from pyspark import Accumulator, StorageLevel
from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as f
from pyspark.sql.types import IntegerType, StringType, StructField, StructType

from . import _native
from ._native import REDIRECT_LIMIT, SIZE_LIMIT, Agent, Policy

__all__ = ["add_verdicts", "read_warc"]

_Batches = Iterable[pa.RecordBatch]

_CAPTURE = {
    "url": "string",
    "origin": "string",
    "date": "string",
    "status": "int",
    "outcome": "string",
    "body": "binary",
    "location": "string",
    "payload_names": "array<string>",
}
_ARROW_TYPES = {
    "string": pa.string(),
    "int": pa.int32(),
    "binary": pa.binary(),
    "array<string>": pa.list_(pa.string()),
}
_VERDICT = {"verdict": "string", "why": "string", "line": "int", "rule": "string"}
_STRAY = re.compile("[\udc80-\udcff]")
_BATCH_BYTES = 16 << 20

_ORIGIN, _SHARD, _IS_URL, _DATE, _STATUS, _BODY = "origin", "shard", "is_url", "at", "code", "file"
# A giant origin is cut into so many shards for each task's fair share of the URLs.
_SHARDS_PER_TASK = 4
_LEAST_SHARD = 1000
_NO_ANSWER = 0


def read_warc(
    spark: SparkSession,
    paths: str | os.PathLike[str] | Sequence[str | os.PathLike[str]],
    *,
    damaged: "Accumulator[int] | None" = None,
) -> DataFrame:
    """A row for each origin whose robots.txt was asked for in the archives at `paths`.

    The columns are `origin`, `outcome`, `status`, `body`, `final_url` and `date`. Redirects are
    followed across archives, and the latest answer for a URL counts. Damaged records are skipped,
    and added to `damaged`.
    """
    paths = [paths] if isinstance(paths, str | os.PathLike) else paths
    reader = spark.read.format("binaryFile").option("recursiveFileLookup", "true")
    archives = reader.load([os.fspath(path) for path in paths]).select("content")

    def read(batches: _Batches) -> Iterator[pa.RecordBatch]:
        for content in (content for batch in batches for content in batch.column(0)):
            archive = _native.Archive(content.as_py())
            while rows := archive.read(_BATCH_BYTES):
                arrays = _arrays(zip(*rows, strict=True), _CAPTURE)
                yield pa.RecordBatch.from_arrays(arrays, list(_CAPTURE))
            if damaged is not None:
                damaged.add(archive.damaged)

    captures = archives.mapInArrow(read, ", ".join(map(" ".join, _CAPTURE.items())))
    # Revisits read it again. Executors that race for a cached block each compute it, so without the
    # shuffle an archive may be read, and its damage counted, more than once.
    captures = _resolve_revisits(captures.repartition("url").persist(StorageLevel.DISK_ONLY))
    says_more = [f.col("location").isNull(), f.col("body").isNotNull()]
    rank = f.struct("date", *says_more, "status", "location", f.xxhash64("body"))
    latest = captures.groupBy("url").agg(f.max_by(f.struct(*captures.columns), rank).alias("it"))
    # Each hop reads it again.
    return _follow_redirects(latest.select("it.*").persist(StorageLevel.DISK_ONLY))


def _resolve_revisits(captures: DataFrame) -> DataFrame:
    """Gives each revisit the body of the capture that it refers to, if an archive has that."""
    is_revisit = (f.col("outcome") == "unresolved") & f.col("location").isNull()
    name = f.explode_outer("payload_names").alias("name")
    files = captures.where(f.col("outcome") == "file").select(name, "body")
    revisits = captures.where(is_revisit).select("url", "origin", "date", "status", name)
    found = revisits.join(files, "name", "left").groupBy("url", "origin", "date", "status")
    outcome = f.when(f.col("body").isNull(), "unresolved").otherwise("file")
    resolved = found.agg(f.max("body").alias("body")).withColumn("outcome", outcome)
    others = captures.where(~is_revisit).drop("payload_names")
    return others.unionByName(resolved, allowMissingColumns=True)


def _follow_redirects(captures: DataFrame) -> DataFrame:
    asked = captures.where(f.col("origin").isNotNull())
    direct = asked.where(f.col("location").isNull())
    direct = direct.withColumn("final_url", f.lit(None).cast("string"))

    # The hops join no bodies, and only redirects, of which few follow another.
    hops = captures.where(f.col("location").isNotNull())
    moved = hops.where(f.col("origin").isNotNull())
    moved = moved.select(
        "origin", "date", f.col("status").alias("last"), f.col("location").alias("url")
    )
    hops = hops.select("url", "location", "status")
    for _ in range(REDIRECT_LIMIT - 1):
        moved = moved.join(hops, "url", "left").select(
            "origin",
            "date",
            f.coalesce("status", "last").alias("last"),
            f.coalesce("location", "url").alias("url"),
        )
    ends = moved.join(captures.drop("origin", "date"), "url", "left")
    is_endless = f.col("location").isNotNull()
    outcome = f.when(is_endless, "unavailable").otherwise(
        f.coalesce("outcome", f.lit("unresolved"))
    )
    ends = ends.withColumns(
        {"outcome": outcome, "status": f.coalesce("status", "last"), "final_url": f.col("url")}
    )
    columns = ["origin", "outcome", "status", "body", "final_url", "date"]
    return direct.select(columns).union(ends.select(columns))


def add_verdicts(
    urls: DataFrame,
    robots: DataFrame,
    agents: str | Agent | Sequence[str | Agent],
    *,
    url_column: str = "url",
    policy: Policy | None = None,
    partitions: int | None = None,
    parsed: "Accumulator[int] | None" = None,
) -> DataFrame:
    """`urls` with the columns `verdict`, `why`, `line` and `rule`, in no particular order.

    The verdict is `allow`, `disallow`, or `unknown` where `robots` has no answer for the origin.
    With a list of agents, each gets its own columns, such as `verdict_GPTBot`.

    `robots` has `origin` (or the file's `url`) and `body`, and may have `status`, `outcome` and
    `date`, as `read_warc` gives them. The number of files parsed is added to `parsed`.

    The call runs one job over `urls`, to find the origins that are too large for one task.
    """
    if isinstance(agents, str | Agent):
        crawlers, suffixes = [agents], [""]
    else:
        crawlers = list(agents)
        suffixes = [f"_{_identifier(agent)}" for agent in crawlers]
    if not crawlers:
        raise ValueError("agents is empty")
    kinds = {"string": StringType(), "int": IntegerType()}
    added = [
        StructField(name + end, kinds[kind]) for end in suffixes for name, kind in _VERDICT.items()
    ]
    names = Counter(name.lower() for name in urls.columns + [field.name for field in added])
    if twice := [name for name, count in names.items() if count > 1]:
        raise ValueError(f"the column {twice[0]!r} would be there twice; rename or drop it")
    url_column = f"c{_place(urls, 'urls', url_column)}"
    spelt, urls = urls.columns, _numbered(urls)
    partitions = partitions or _default_partitions(urls.sparkSession)

    shards = _shards(urls.select(f.col(url_column).alias("url")), partitions)
    rows = _with_origin(urls, url_column, of_files=False).join(shards, _ORIGIN, "left")
    # Equal URLs stay together, and a task that is run again gets the same rows.
    shard = f.pmod(f.xxhash64(url_column), f.col(_SHARD))
    # What is no URL has no origin, and needs no file.
    shard = f.coalesce(shard, f.when(f.col(_ORIGIN).isNull(), f.xxhash64(url_column)))
    rows = rows.withColumns({_SHARD: f.coalesce(shard, f.lit(0)), _IS_URL: f.lit(True)})
    files = _files(robots).join(shards, _ORIGIN, "left")
    each_shard = f.explode(f.sequence(f.lit(0).cast("long"), f.coalesce(_SHARD, f.lit(1)) - 1))
    files = files.withColumn(_SHARD, each_shard).withColumn(_IS_URL, f.lit(False))

    # No join: each origin's file is sorted in before its URLs, and so travels once for a shard.
    stream = rows.unionByName(files, allowMissingColumns=True)
    stream = stream.repartition(partitions, _ORIGIN, _SHARD)
    stream = stream.sortWithinPartitions(_ORIGIN, _IS_URL, _DATE, f.desc(_STATUS), _BODY)
    stream = stream.select(*urls.columns, _ORIGIN, _IS_URL, _STATUS, _BODY)
    kept, own_policy = urls.columns, policy or Policy()

    def judge(batches: _Batches) -> Iterator[pa.RecordBatch]:
        judge = _native.Judge(crawlers, own_policy)
        for batch in batches:
            is_url = batch.column(_IS_URL)
            places = (~is_url.to_numpy(zero_copy_only=False)).nonzero()[0]
            answers = [batch.column(name).take(places).to_pylist() for name in (_STATUS, _BODY)]
            verdicts = judge.judge(
                _texts(batch.column(_ORIGIN)),
                _texts(batch.column(url_column)),
                list(zip(places.tolist(), *answers, strict=True)),
            )
            arrays = [batch.column(name).filter(is_url) for name in kept]
            arrays += [array for columns in verdicts for array in _arrays(columns, _VERDICT)]
            yield pa.RecordBatch.from_arrays(arrays, kept + [field.name for field in added])
        if parsed is not None:
            parsed.add(judge.parsed)

    judged = stream.mapInArrow(judge, StructType(stream.schema.fields[: len(kept)] + added))
    return judged.toDF(*spelt, *(field.name for field in added))


def _default_partitions(spark: SparkSession) -> int:
    try:
        return spark.sparkContext.defaultParallelism * 4
    except (AttributeError, NotImplementedError):
        # Spark Connect has no context.
        return int(spark.conf.get("spark.sql.shuffle.partitions") or 200)


def _shards(urls: DataFrame, partitions: int) -> DataFrame:
    """The giant origins, each with its number of shards."""
    most = partitions * _SHARDS_PER_TASK
    start = f.coalesce(f.substring_index("url", "/", 3), f.lit("")).alias("start")
    counts = urls.select(start).rollup("start").count()
    largest = counts.orderBy(f.desc("count")).limit(most + 1).collect()
    sizes: Counter[str | None] = Counter()
    for origin, row in zip(
        _native.origins([row[0] for row in largest], False), largest, strict=True
    ):
        sizes[origin] += row[1]
    size = max(_LEAST_SHARD, largest[0][1] // most if largest else 0)
    giants = [
        (origin, -(-count // size)) for origin, count in sizes.items() if origin and count > size
    ]
    return f.broadcast(
        urls.sparkSession.createDataFrame(giants, f"{_ORIGIN} string, {_SHARD} long")
    )


def _files(robots: DataFrame) -> DataFrame:
    """The answers in this module's own columns, with a status that means what `outcome` says."""
    given = {name.lower() for name in robots.columns}

    def optional(name: str, kind: str) -> Column:
        return (f.col(name) if name in given else f.lit(None)).cast(kind)

    key = "url" if "url" in given and "origin" not in given else "origin"
    for name in (key, "body"):
        _place(robots, "robots", name)
    # Under another name, the status would be missed and error pages read as rules.
    if not given & {"status", "outcome"} and (near := [it for it in given if "status" in it]):
        raise ValueError(f"robots has {near[0]!r}; rename it to 'status', or drop it")
    outcome, status = optional("outcome", "string"), optional("status", "int")
    is_refused = (outcome == "unavailable") & status.between(400, 499)
    # Only the headers, which `read_warc` has seen, tell that a 206 holds the whole file.
    meaning = f.when((outcome == "file") & (status == 206), 200)
    meaning = meaning.when(outcome.isNull() | (outcome == "file") | is_refused, status)
    meaning = meaning.when(outcome == "unavailable", 404).when(outcome == "unreachable", 503)
    meaning = meaning.otherwise(_NO_ANSWER)
    files = robots.select(
        f.col(key).alias("key"),
        (_date(robots) if "date" in given else f.lit(0)).alias(_DATE),
        f.when(~meaning.between(0, 999), _NO_ANSWER).otherwise(meaning).alias(_STATUS),
        f.substring(f.col("body").cast("binary"), 1, SIZE_LIMIT + 1).alias(_BODY),
    )
    return _with_origin(files, "key", of_files=True).drop("key").where(f.col(_ORIGIN).isNotNull())


def _date(robots: DataFrame) -> Column:
    """In a form that sorts by time."""
    date = f.col("date")
    if not isinstance(robots.select(date).schema[0].dataType, StringType):
        return date
    time = f.try_to_timestamp(date)
    refusal = f.raise_error(f.concat(f.lit("a date in robots is not in ISO 8601: "), date))
    return f.when(date.isNotNull() & time.isNull(), refusal).otherwise(time)


def _with_origin(frame: DataFrame, column: str, *, of_files: bool) -> DataFrame:
    if not isinstance(frame.schema[column].dataType, StringType):
        raise TypeError(f"URLs must be strings, not {frame.schema[column].dataType.simpleString()}")

    def add(batches: _Batches) -> Iterator[pa.RecordBatch]:
        for batch in batches:
            texts = _texts(batch.column(column))
            if of_files and any(texts) and not any("://" in text for text in texts if text):
                sample = next(filter(None, texts))
                raise ValueError(
                    f"origins need a scheme, as in https://example.com: {sample!r:.99}"
                )
            origins = pa.array(_native.origins(texts, of_files), pa.string())
            yield pa.RecordBatch.from_arrays(
                [*batch.columns, origins], [*batch.schema.names, _ORIGIN]
            )

    return frame.mapInArrow(add, StructType([*frame.schema, StructField(_ORIGIN, StringType())]))


def _arrays(columns: Iterable[Sequence[Any]], kinds: dict[str, str]) -> list[pa.Array]:
    return [
        pa.array(it, _ARROW_TYPES[kind]) for it, kind in zip(columns, kinds.values(), strict=True)
    ]


def _texts(array: pa.Array) -> list[str | None]:
    """Several times as fast as `to_pylist` in older versions of Arrow."""
    try:
        texts: list[str | None] = array.to_numpy(zero_copy_only=False).tolist()
    except (pa.ArrowException, UnicodeDecodeError):
        # Spark's strings need not be UTF-8. Such bytes are escaped, as crawlers send them.
        raw = array.cast(pa.large_binary()).to_pylist()
        escaped = (it and it.decode(errors="surrogateescape") for it in raw)
        texts = [
            _STRAY.sub(lambda m: f"%{ord(m[0]) & 0xFF:X}", it) if it else None for it in escaped
        ]
    return texts


def _place(frame: DataFrame, role: str, name: str) -> int:
    names = [own.lower() for own in frame.columns]
    if name.lower() not in names:
        raise ValueError(f"{role} has no column {name!r}, only {', '.join(frame.columns)}")
    return names.index(name.lower())


def _numbered(frame: DataFrame) -> DataFrame:
    """`mapInArrow` fails on names with dots, and users' names must not meet this module's."""
    return frame.toDF(*(f"c{place}" for place in range(len(frame.columns))))


def _identifier(agent: str | Agent) -> str:
    return re.sub(r"\W", "_", (agent if isinstance(agent, Agent) else Agent(agent)).name)
