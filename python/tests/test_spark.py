"""On a real cluster: a master, and two executors in processes of their own."""

import json
import os
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pyspark
import pytest
from answers import PATHS, allowed
from conftest import ROOT, RULES, command, warc
from pyspark.sql import SparkSession
from pyspark.sql import functions as f

from botrules import Agent, Policy
from botrules.spark import add_verdicts, read_warc

HOME = Path(pyspark.__file__).parent
os.environ |= {
    "SPARK_HOME": str(HOME),
    "SPARK_LOCAL_IP": "127.0.0.1",
    "PYSPARK_PYTHON": sys.executable,
}
# Short jobs spend more on the second compiler than it gives back.
os.environ["JAVA_TOOL_OPTIONS"] = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
SETTINGS = {"spark.ui.enabled": "false", "spark.sql.shuffle.partitions": "2"}


@pytest.fixture(scope="module")
def spark():
    builder = SparkSession.builder.master("local-cluster[2,1,1024]").config(map=SETTINGS)
    # Small batches, so that a file and its URLs come in different ones.
    session = builder.config("spark.sql.execution.arrow.maxRecordsPerBatch", "1000").getOrCreate()
    yield session
    session.stop()


def test_archives_are_read_as_the_survey_reads_them(spark, archives):
    damaged = spark.sparkContext.accumulator(0)
    rows = read_warc(spark, archives, damaged=damaged).collect()
    keys = ["outcome", "status", "final_url", "date"]
    surveyed = map(json.loads, command("survey", archives, "--format", "jsonl").splitlines())
    assert sorted([row.origin, *(row[key] for key in keys)] for row in rows) == [
        [row["site"], *(row[key] for key in keys)] for row in surveyed
    ]
    assert {bytes(row.body) for row in rows if row.outcome == "file"} == {RULES}
    assert (len(rows), damaged.value) == (12, 1)


def test_the_table_of_answers(spark, cases, tmp_path):
    (tmp_path / "a.warc.gz").write_bytes(warc(answer for case in cases for answer in case.answers))
    robots = read_warc(spark, tmp_path).localCheckpoint()
    urls = spark.createDataFrame([(url,) for case in cases for url in case.urls], "url string")
    for cautious in (False, True):
        judged = add_verdicts(urls, robots, "MyBot", policy=Policy(cautious=cautious), partitions=2)
        by_url, found = {row.url: row for row in judged.collect()}, {}
        for case in cases:
            rows = [by_url[url] for url in case.urls]
            found[case.name] = rows[0].why, allowed(row.verdict == "allow" for row in rows)
            if [row.verdict for row in rows] == ["unknown"] * len(PATHS):
                found[case.name] = "unknown"
        assert found == {case.name: case.meaning("spark", cautious) for case in cases}


def test_a_revisit_gets_the_body_that_it_refers_to(spark, tmp_path):
    def record(kind, host, day, fields, body=b""):
        block = b"HTTP/1.1 200 OK\r\n\r\n" + body
        fields = fields | {"Type": kind, "Date": f"2026-01-0{day}T10:00:00Z"}
        fields |= {"Target-URI": f"https://{host}/robots.txt", "Record-ID": f"<urn:{host}:{day}>"}
        head = "".join(f"WARC-{name}: {value}\r\n" for name, value in fields.items())
        return b"WARC/1.1\r\n%bContent-Length: %d\r\n\r\n%b\r\n\r\n" % (
            head.encode(),
            len(block),
            block,
        )

    place = {
        "Refers-To-Target-URI": "https://a/robots.txt",
        "Refers-To-Date": "2026-01-01T10:00:00Z",
    }
    originals = [
        record("response", "a", 1, {"Payload-Digest": "sha1:AAAA"}, RULES),
        record("response", "a", 2, {"Payload-Digest": "sha1:BBBB"}, b"# newer"),
        record("response", "changed", 1, {}, b"# older"),
        warc([("https://moved/robots.txt", 301, {"Location": "//by-id/robots.txt"}, b"")], False),
    ]
    revisits = [
        record("revisit", "by-digest", 3, {"Payload-Digest": "sha1:AAAA"}),
        record("revisit", "by-id", 3, {"Refers-To": "<urn:a:1>"}),
        record("revisit", "by-place", 3, place),
        record("revisit", "changed", 3, {"Payload-Digest": "sha1:AAAA"}),
        record("revisit", "lost", 3, {"Payload-Digest": "sha1:CCCC"}),
        record("revisit", "nameless", 3, {}),
    ]
    (tmp_path / "1.warc").write_bytes(b"".join(revisits))
    (tmp_path / "2.warc").write_bytes(b"".join(originals))
    expected = dict.fromkeys(
        ["by-digest", "by-id", "by-place", "changed", "moved"], ("file", RULES)
    )
    expected |= dict.fromkeys(["lost", "nameless"], ("unresolved", None)) | {
        "a": ("file", b"# newer")
    }
    rows = read_warc(spark, tmp_path).collect()
    assert sorted((row.origin, row.outcome, row.body) for row in rows) == sorted(
        (f"https://{host}", *it) for host, it in expected.items()
    )
    surveyed = map(json.loads, command("survey", tmp_path, "--format", "jsonl").splitlines())
    assert {row["site"]: (row["outcome"], row["bytes"]) for row in surveyed} == {
        row.origin: (row.outcome, row.body and len(row.body)) for row in rows
    }


@pytest.mark.parametrize("partitions", [2, None])
def test_statuses_spellings_and_strays(spark, partitions):
    robots = spark.createDataFrame(
        [
            ("https://Bücher.example:443/robots.txt", 200, RULES.decode(), "2026-02"),
            ("https://xn--bcher-kva.example", 200, "", "2026-01"),
            ("https://b", 410, RULES.decode(), None),
            ("https://c", 429, None, None),
            ("https://d", 301, None, None),
            ("https://e", 403, None, None),
            ("https://g", -1, "", None),
            ("https://h", 200, None, None),
            ("https://f/folder/robots.txt", 200, "", None),
        ],
        "URL string, status long, body string, date string",
    )
    expected = {
        "https://bücher.example/a": ("disallow", "fetched", 2, "disallow"),
        "https://bücher.example/b": ("allow", "fetched", None, "disallow"),
        "http://bücher.example/b": ("unknown", "no-answer", None, "unknown"),
        "https://b/a": ("allow", "unavailable", None, "allow"),
        "https://c/a": ("disallow", "unreachable", None, "disallow"),
        "https://d/a": ("unknown", "no-answer", None, "unknown"),
        "https://e/a": ("disallow", "forbidden", None, "disallow"),
        "https://f/a": ("unknown", "no-answer", None, "unknown"),
        "https://g/a": ("unknown", "no-answer", None, "unknown"),
        "https://h/a": ("unknown", "no-answer", None, "unknown"),
        "nonsense": ("unknown", "bad-url", None, "unknown"),
        None: ("unknown", "bad-url", None, "unknown"),
    }
    urls = spark.createDataFrame(
        [([1], url) for url in expected], "body array<int>, `page.url` string"
    )
    options = {"url_column": "page.url", "policy": Policy(cautious=True), "partitions": partitions}
    rows = add_verdicts(urls, robots, ["My-Bot/1.0", "GPTBot"], **options).collect()
    assert len(rows) == len(expected)
    assert {
        r[1]: (r.verdict_My_Bot, r.why_My_Bot, r.line_My_Bot, r.verdict_GPTBot) for r in rows
    } == expected
    assert all(row.body == [1] for row in rows)
    with pytest.raises(ValueError, match="no column 'url'"):
        add_verdicts(urls, robots, "a")
    with pytest.raises(ValueError, match="status_code"):
        add_verdicts(urls, robots.withColumnRenamed("status", "status_code"), "a", **options)


def test_a_giant_host_is_spread_and_parsed_once_for_each_task(spark):
    host = f.when(f.col("id") % 10 == 0, f.concat(f.lit("small"), f.col("id") % 100)).otherwise(
        "giant"
    )
    urls = spark.range(60_000, numPartitions=2).select(
        f.format_string("https://%s/a%d", host, "id").alias("url")
    )
    hosts = ["giant", "unasked", *(f"small{n}" for n in range(0, 100, 10))]
    robots = spark.createDataFrame(
        [(f"https://{it}", RULES) for it in hosts], "origin string, body binary"
    )
    parsed = spark.sparkContext.accumulator(0)
    judged = add_verdicts(urls, robots, "MyBot", partitions=6, parsed=parsed)
    tasks = judged.groupBy(f.spark_partition_id(), "verdict").count().collect()
    assert {row.verdict for row in tasks} == {"disallow"}
    assert sum(row["count"] for row in tasks) == 60_000
    assert max(row["count"] for row in tasks) < 24_000
    assert parsed.value <= 10 + 6


def test_real_files_give_the_commands_verdicts(spark, verdicts):
    files = random.Random(9309).sample(sorted(verdicts), 200)
    urls, expected = [], Counter()
    for n, file in enumerate(files):
        own = [row["url"].replace("example.com", f"s{n}.example", 1) for row in verdicts[file]]
        urls += [(url,) for url in own]
        shown = command("check", "-r", file, "-a", "Googlebot", "--format", "json", *own)
        expected.update(
            (it["url"], it["verdict"], it["line"], it["rule"]) for it in json.loads(shown)
        )
    robots = [(f"https://s{n}.example", file.read_bytes()) for n, file in enumerate(files)]
    frames = (
        spark.createDataFrame(urls, "url string"),
        spark.createDataFrame(robots, "origin string, body binary"),
    )
    size = sum(len(body) for _, body in robots)
    for limit, is_shuffled in [(size, True), (2 * size, False)]:
        judged = add_verdicts(*frames, Agent("Googlebot"), broadcast_limit=limit).drop("why")
        assert Counter(map(tuple, judged.collect())) == expected
        assert ("Exchange" in judged._jdf.queryExecution().toString()) == is_shuffled
    nothing = add_verdicts(frames[0], frames[1].limit(0), "a").select("verdict").distinct()
    assert nothing.collect() == [("unknown",)]


def test_the_example_runs_under_spark_submit(archives, tmp_path):
    (tmp_path / "urls.txt").write_bytes(b"https://d/a\xe9\nhttps://d/b\nhttps://h0/a\nhttps://e/\n")
    settings = [word for pair in SETTINGS.items() for word in ("--conf", "=".join(pair))]
    job = [
        ROOT / "examples/spark_verdicts.py",
        archives,
        tmp_path / "urls.txt",
        tmp_path / "out",
        "MyBot",
    ]
    done = subprocess.run(
        [HOME / "bin/spark-submit", "--master", "local[1]", *settings, *job],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-3000:]
    assert "allow 2\ndisallow 1\nunknown 1\n" in done.stdout
