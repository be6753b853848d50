"""Verdicts for DataFrames of URLs, and robots.txt files from WARC archives: `botrules[spark]`."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial

import pyarrow as pa
import pyarrow.compute as pc
from pyspark import Accumulator, SparkContext, StorageLevel
from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as f
from pyspark.sql.pandas.types import from_arrow_schema
from pyspark.sql.types import StringType, StructField, StructType

from . import _columns, _native
from ._native import REDIRECT_LIMIT, SIZE_LIMIT, Agent, Policy
from ._reports import _Texts

__all__ = ["add_verdicts", "read_warc"]

_Batches = Iterable[pa.RecordBatch]

_CAPTURE = pa.schema(
    {
        "url": pa.string(),
        "origin": pa.string(),
        "date": pa.string(),
        "status": pa.int32(),
        "outcome": pa.string(),
        "body": pa.binary(),
        "location": pa.string(),
        "payload_names": pa.list_(pa.string()),
    }
)
_BATCH_BYTES = 16 << 20

_ORIGIN, _SHARD, _PLACE = "origin", "shard", "place"
# What a file weighs besides its body.
_FILE_BYTES = 200
# A giant origin is cut into so many shards for each task's fair share of the URLs.
_SHARDS_PER_TASK = 4
_LEAST_SHARD = 1000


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
                yield _columns.batch_of(rows, _CAPTURE)
            if damaged is not None:
                damaged.add(archive.damaged)

    captures = archives.mapInArrow(read, from_arrow_schema(_CAPTURE))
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
    uses: bool | _Texts = False,
    ignore: _Texts = (),
    partitions: int | None = None,
    parsed: "Accumulator[int] | None" = None,
    broadcast_limit: int = 256 << 20,
) -> DataFrame:
    """`urls` with the columns `verdict`, `why`, `line` and `rule`, in no particular order.

    The verdict is `allow`, `disallow`, or `unknown` where `robots` has no answer for the origin.
    With a list of agents, each gets its own columns, such as `verdict_GPTBot`. `uses` and
    `ignore` are as in `botrules.table.add_verdicts`.

    `robots` has `origin` (or the file's `url`) and `body`, and may have `status`, `outcome` and
    `date`, as `read_warc` gives them.

    Files of up to `broadcast_limit` bytes in all are sent to every executor, and the URLs stay
    where they are. Otherwise both are shuffled, as they are if you choose the number of
    `partitions`, or give an accumulator `parsed` for the number of files that URLs need. The call
    itself runs jobs: over `robots` to weigh and fetch them, and before a shuffle over `urls`, to
    find the origins that are too large for one task.
    """
    question = _columns.Question.of(agents, policy, uses, ignore)
    added = from_arrow_schema(question.fields(urls.columns)).fields
    url_column = f"c{_columns.place(urls.columns, 'urls', url_column)}"
    spelt, urls, files = urls.columns, _numbered(urls), _files(robots)
    _require_strings(urls, url_column)
    schema, context = StructType(urls.schema.fields + added), _context(urls.sparkSession)
    if context and not partitions and parsed is None and _fit(files, broadcast_limit):
        shared = context.broadcast(_SharedFiles(question, files))

        def judge(batches: _Batches) -> Iterator[pa.RecordBatch]:
            for rows in _columns.windows(batches):
                yield from shared.value.judge.extend(rows, rows[url_column]).to_batches()

        judged = urls.mapInArrow(judge, schema)
    else:
        partitions = partitions or _default_partitions(urls.sparkSession)
        stream = _shuffled(urls, url_column, files, partitions)
        job = partial(_judge_stream, question, urls.columns, url_column, parsed)
        judged = stream.mapInArrow(job, schema)
    return judged.toDF(*spelt, *(field.name for field in added))


def _fit(files: DataFrame, limit: int) -> bool:
    """Whether they weigh at most `limit` bytes. Of many more, most are not read."""
    if limit <= 0:
        return False
    weight = f.coalesce(f.length("body"), f.lit(0)) + _FILE_BYTES
    weights = files.select(weight.alias("weight")).limit(limit // _FILE_BYTES + 1)
    return bool((weights.agg(f.sum("weight")).collect()[0][0] or 0) <= limit)


class _SharedFiles:
    """All files. Each Python worker makes one judge of them, for all of its tasks."""

    def __init__(self, question: _columns.Question, files: DataFrame) -> None:
        def pack(batches: _Batches) -> Iterator[pa.RecordBatch]:
            for batch in batches:
                stream, options = pa.BufferOutputStream(), pa.ipc.IpcWriteOptions(compression="lz4")
                with pa.ipc.new_stream(stream, batch.schema, options=options) as writer:
                    writer.write_batch(batch)
                yield pa.record_batch({"packed": [stream.getvalue().to_pybytes()]})

        self._question = question
        self._packed = [row[0] for row in files.mapInArrow(pack, "packed binary").collect()]

    @cached_property
    def judge(self) -> _columns.Judge:
        judge = _columns.Judge(self._question, threads=1)
        for packed in self._packed:
            judge.add_files(pa.ipc.open_stream(packed).read_next_batch())
        return judge


def _shuffled(urls: DataFrame, url_column: str, files: DataFrame, partitions: int) -> DataFrame:
    """The rows of both. No join: each origin's file is sorted in before its URLs, and so travels
    once for a shard."""
    shards = _shards(urls.select(f.col(url_column).alias("url")), partitions)
    rows = _with_origin(urls, url_column, of_files=False).join(shards, _ORIGIN, "left")
    # Equal URLs stay together, and a task that is run again gets the same rows.
    shard = f.pmod(f.xxhash64(url_column), f.col(_SHARD))
    # What is no URL has no origin, and needs no file.
    shard = f.coalesce(shard, f.when(f.col(_ORIGIN).isNull(), f.xxhash64(url_column)))
    # Spark sorts by one number far faster than by texts that all start with `https://`. The lowest
    # bit marks the URLs, and origins with the same hash merely come together.
    place = f.shiftleft(f.xxhash64(_ORIGIN), 1)
    rows = rows.withColumns({_SHARD: f.coalesce(shard, f.lit(0)), _PLACE: place + 1}).drop(_ORIGIN)
    files = _with_origin(files.withColumnRenamed(_ORIGIN, "key"), "key", of_files=True).drop("key")
    files = files.where(f.col(_ORIGIN).isNotNull()).join(shards, _ORIGIN, "left")
    each_shard = f.explode(f.sequence(f.lit(0).cast("long"), f.coalesce(_SHARD, f.lit(1)) - 1))
    files = files.withColumn(_SHARD, each_shard).withColumn(_PLACE, place)
    stream = rows.unionByName(files, allowMissingColumns=True)
    stream = stream.repartition(partitions, f.shiftright(_PLACE, 1), _SHARD)
    return stream.drop(_SHARD).sortWithinPartitions(_PLACE)


def _judge_stream(
    question: _columns.Question,
    kept: list[str],
    url_column: str,
    parsed: "Accumulator[int] | None",
    batches: _Batches,
) -> Iterator[pa.RecordBatch]:
    """Judges one partition of `_shuffled`, and holds only the files that later URLs may need."""
    judge, last_place, needed = _columns.Judge(question, threads=1), None, set[str]()
    for batch in (batch for batch in batches if batch.num_rows):
        is_url = pc.equal(pc.bit_wise_and(batch.column(_PLACE), 1), 1)
        files = batch.drop_columns(kept).filter(pc.invert(is_url))
        judge.add_files(files)
        rows = pa.table(batch.select(kept).filter(is_url))
        yield from judge.extend(rows, rows[url_column]).to_batches()
        if (place := batch.column(_PLACE)[-1].as_py() & ~1) != last_place:
            last_place, needed = place, set()
        needed.update(files[_ORIGIN].filter(pc.equal(files[_PLACE], place)).to_pylist())
        judge.native.keep_only(list(needed))
    if parsed is not None:
        parsed.add(judge.native.parsed)


def _context(spark: SparkSession) -> SparkContext | None:
    try:
        return spark.sparkContext
    except (AttributeError, NotImplementedError):
        # Spark Connect has none.
        return None


def _default_partitions(spark: SparkSession) -> int:
    if context := _context(spark):
        return context.defaultParallelism * 4
    return int(spark.conf.get("spark.sql.shuffle.partitions") or 200)


def _shards(urls: DataFrame, partitions: int) -> DataFrame:
    """The giant origins, each with its number of shards."""
    most = partitions * _SHARDS_PER_TASK
    start = f.coalesce(f.substring_index("url", "/", 3), f.lit("")).alias("start")
    counts = urls.select(start).rollup("start").count()
    largest = counts.orderBy(f.desc("count")).limit(most + 1).collect()
    sizes: Counter[str | None] = Counter()
    starts = pa.array([row[0] for row in largest], pa.string())
    for origin, row in zip(_columns.origins(starts).to_pylist(), largest, strict=True):
        sizes[origin] += row[1]
    size = max(_LEAST_SHARD, largest[0][1] // most if largest else 0)
    giants = [
        (origin, -(-count // size)) for origin, count in sizes.items() if origin and count > size
    ]
    return f.broadcast(
        urls.sparkSession.createDataFrame(giants, f"{_ORIGIN} string, {_SHARD} long")
    )


def _files(robots: DataFrame) -> DataFrame:
    """The columns that the judge reads, under their plain names."""
    given = _columns.file_columns(robots.columns)
    key = f.col(given["origin"])
    columns = {
        # In a table of responses, a URL that ends so is the home page.
        _ORIGIN: f.when(~key.endswith("/"), key) if given["origin"].lower() == "url" else key,
        "status": f.col("status").cast("int"),
        "outcome": f.col("outcome").cast("string"),
        "body": f.substring(f.col("body").cast("binary"), 1, SIZE_LIMIT + 1),
    } | ({"date": _date(robots)} if "date" in given else {})
    files = robots.select([it.alias(name) for name, it in columns.items() if name in given])
    _require_strings(files, _ORIGIN)
    return files


def _date(robots: DataFrame) -> Column:
    """In a form that sorts by time."""
    date = f.col("date")
    if not isinstance(robots.select(date).schema[0].dataType, StringType):
        return date
    time = f.try_to_timestamp(date)
    refusal = f.raise_error(f.concat(f.lit("a date in robots is not in ISO 8601: "), date))
    return f.when(date.isNotNull() & time.isNull(), refusal).otherwise(time)


def _require_strings(frame: DataFrame, column: str) -> None:
    if not isinstance(frame.schema[column].dataType, StringType):
        raise TypeError(f"URLs must be strings, not {frame.schema[column].dataType.simpleString()}")


def _with_origin(frame: DataFrame, column: str, *, of_files: bool) -> DataFrame:
    def add(batches: _Batches) -> Iterator[pa.RecordBatch]:
        for batch in batches:
            origins = _columns.origins(batch.column(column), of_files=of_files)
            yield pa.RecordBatch.from_arrays(
                [*batch.columns, origins], [*batch.schema.names, _ORIGIN]
            )

    return frame.mapInArrow(add, StructType([*frame.schema, StructField(_ORIGIN, StringType())]))


def _numbered(frame: DataFrame) -> DataFrame:
    """`mapInArrow` fails on names with dots, and users' names must not meet this module's."""
    return frame.toDF(*(f"c{place}" for place in range(len(frame.columns))))
