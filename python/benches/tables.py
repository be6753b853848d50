"""`botrules.table` and `botrules.spark` beside a bare shuffle and the first release, on two cores.

Each reads the same Parquet files, in a process of its own: 100,000 origins, each with a real file
that a comment makes unique, and shuffled URLs with the paths of the reference table. With the
argument `spark`, only today's Spark jobs run, beside the bare shuffle.
"""

import csv
import json
import os
import random
import resource
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.dataset as ds
import pyarrow.parquet as pq

ROOT = Path(__file__).resolve().parents[2]
WORK = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"), "bench-tables")
BASELINE, CORES, AGENT = "68c9282", 2, "Googlebot"
ORIGINS, PARTS, PART_ROWS = 100_000, 20, 1_000_000
RUNS = 5
SPARK = ("spark", "shuffle", "bare", "python")


def write_input() -> None:
    data, paths = Path(os.environ["BOTRULES_DATA"]), defaultdict(list)
    with open(data / "sites-verdicts.tsv", newline="", encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE):
            paths[row["file"]].append(row["url"].removeprefix("https://example.com"))
    files = [((data / "sites" / name).read_bytes(), own) for name, own in paths.items()]
    (WORK / "urls").mkdir(parents=True, exist_ok=True)
    origins = [f"https://www.site-{n}.example" for n in range(ORIGINS)]
    bodies = [files[n % len(files)][0] + b"\n# %d" % n for n in range(ORIGINS)]
    dice = random.Random(1)

    def url(n: int) -> str:
        site = dice.randrange(ORIGINS)
        # Half are paths that rules were written for, and half are those of ordinary pages.
        own = files[site % len(files)][1]
        return origins[site] + (dice.choice(own) if n % 2 else f"/news/2026/a-long-title-{n}.html")

    for part in range(PARTS):
        urls = pa.table({"url": [url(n) for n in range(part * PART_ROWS, (part + 1) * PART_ROWS)]})
        pq.write_table(urls, WORK / f"urls/{part:02}.parquet")
    robots = pa.table({"origin": origins, "body": bodies})
    pq.write_table(robots, WORK / "robots.parquet", row_group_size=10_000)


def install_baseline() -> None:
    source = WORK / "source"
    source.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", BASELINE])
    subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
    pip = [sys.executable, "-m", "pip", "install", "-q", "--target", str(WORK / BASELINE)]
    subprocess.run([*pip, source], check=True)


def in_table(parts: list[str], uses: bool) -> tuple[float, dict[str, int]]:
    from botrules.table import add_verdicts

    start, counts = time.perf_counter(), Counter[str]()
    robots = ds.dataset(WORK / "robots.parquet")
    for batch in add_verdicts(ds.dataset(parts), robots, AGENT, uses=uses, threads=CORES):
        counts.update(dict(it.values() for it in pc.value_counts(batch["verdict"]).to_pylist()))
    return time.perf_counter() - start, counts


def allow_all(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    """The least that any verdicts from Python cost in Spark: the same columns, with no work."""
    for batch in batches:
        rows = batch.num_rows
        texts = {"verdict": pa.repeat("allow", rows), "why": pa.repeat("fetched", rows)}
        nulls = {"line": pa.nulls(rows, pa.int32()), "rule": pa.nulls(rows, pa.string())}
        yield pa.record_batch({"url": batch["url"]} | texts | nulls)


def in_spark(parts: list[str], job: str) -> tuple[float, dict[str, int]]:
    import pyspark
    from pyspark.sql import SparkSession
    from pyspark.sql import functions as f

    from botrules.spark import add_verdicts

    os.environ["SPARK_HOME"] = str(Path(pyspark.__file__).parent)
    os.environ |= {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    settings: dict[str, Any] = {"spark.executor.memory": "3g", "spark.ui.enabled": False}
    builder = SparkSession.builder.master(f"local-cluster[{CORES},1,3072]").config(map=settings)
    spark = builder.getOrCreate()
    read = spark.read.parquet
    counts: dict[str, int] = {}
    # The first run warms the JVMs up, and is not timed.
    for own in (parts[:1], parts):
        start = time.perf_counter()
        urls, robots = read(*own), read(str(WORK / "robots.parquet"))
        if job == "bare":
            # Spark drops a shuffle whose rows are only counted.
            shuffled = urls.repartition(4 * CORES, f.substring_index("url", "/", 3))
            shuffled.write.format("noop").mode("overwrite").save()
        elif job == "python":
            columns = "url string, verdict string, why string, line int, rule string"
            urls.mapInArrow(allow_all, columns).groupBy("verdict").count().collect()
        else:
            options: dict[str, Any] = {"broadcast_limit": 0} if job == "shuffle" else {}
            judged = add_verdicts(urls, robots, AGENT, **options)
            counts = {row[0]: row[1] for row in judged.groupBy("verdict").count().collect()}
    seconds = time.perf_counter() - start
    spark.stop()
    return seconds, counts


def run_job(job: str, count: int) -> None:
    parts = sorted(str(it) for it in (WORK / "urls").iterdir())[:count]
    seconds, counts = in_spark(parts, job) if job in SPARK else in_table(parts, job == "uses")
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
    print(json.dumps([seconds, counts, None if job in SPARK else megabytes]))


def main(only_spark: bool) -> None:
    if not (WORK / "robots.parquet").exists():
        subprocess.run([sys.executable, __file__, "input"], check=True)
    if not only_spark and not (WORK / BASELINE).exists():
        install_baseline()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    of_spark: list[tuple[str, str, int, dict[str, str]]] = [
        ("a bare shuffle", "bare", PARTS, {}),
        ("through Python", "python", PARTS, {}),
        ("Spark, broadcast", "spark", PARTS, {}),
        ("Spark, shuffle", "shuffle", PARTS, {}),
    ]
    all_jobs = [
        (f"Spark at {BASELINE}", "spark", PARTS, {"PYTHONPATH": str(WORK / BASELINE)}),
        *of_spark,
        ("table", "table", PARTS, {}),
        ("table, half", "table", PARTS // 2, {}),
        ("table with uses", "uses", PARTS, {}),
    ]
    first_rate, first_counts = None, None
    for name, job, parts, variables in of_spark if only_spark else all_jobs:
        command = [sys.executable, __file__, job, str(parts)]
        # A run of Spark is long enough to average out the noise. The others give their median.
        runs = [
            json.loads(subprocess.check_output(command, env=os.environ | variables))
            for _ in range(1 if job in SPARK else RUNS)
        ]
        runs.sort(key=lambda it: it[0])
        seconds, counts, megabytes = runs[len(runs) // 2]
        rate = parts * PART_ROWS / seconds / CORES
        first_rate, first_counts = first_rate or rate, first_counts or counts
        if parts == PARTS and counts and counts != first_counts:
            sys.exit(f"{name} gives {counts}, and the first job {first_counts}")
        memory = f"{megabytes:,} MB; {runs[0][0]:.1f} to {runs[-1][0]:.1f} s" if megabytes else ""
        speed = f"{rate:10,.0f} a second a core {rate / first_rate:5.2f}x"
        print(f"{name:18}{seconds:6.1f} s {speed} {memory}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["input"]:
            write_input()
        case [job, count]:
            run_job(job, int(count))
        case arguments:
            main(only_spark=arguments == ["spark"])
