import base64
import datetime
import itertools
import json
import random
import re
import subprocess
import sys
import threading
from collections import defaultdict

import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.dataset as ds
import pyarrow.parquet as pq
import pytest
from answers import PATHS, allowed
from conftest import ROOT, RULES, command, warc

import botrules
from botrules import Agent, Policy
from botrules.table import DamagedArchiveWarning, add_verdicts, read_warc

LEAVE = b"User-agent: *\nContent-Signal: ai-train=yes\nAllow: /"
ROBOTS = pa.table({"origin": ["https://a", "https://b"], "body": [RULES, LEAVE]})
URLS = {"id": [3, 1, 2, 0], "url": ["https://a/a", "HTTPS://B:443/x", None, "https://c/"]}
JUDGED = URLS | {
    "verdict": ["disallow", "allow", "unknown", "unknown"],
    "why": ["fetched", "fetched", "bad-url", "no-answer"],
    "line": [2, 3, None, None],
    "rule": ["Disallow: /a", "Allow: /", None, None],
}


def judge(urls, robots, agents="MyBot", **options):
    robots = pa.table(robots) if isinstance(robots, dict) else robots
    return add_verdicts(pa.table({"url": urls}), robots, agents, **options).to_pydict()


def test_every_reference_verdict_and_line(verdicts):
    bodies = [file.read_bytes() for file in verdicts]
    origins = [f"https://s{n}.example" for n in range(len(bodies))]
    by_agent = defaultdict(list)
    for n, rows in enumerate(verdicts.values()):
        for row in rows:
            by_agent[row["agent"]].append(
                row | {"url": row["url"].replace("https://example.com", origins[n], 1), "site": n}
            )
    robots, count = pa.table({"origin": origins, "body": bodies}), 0
    for name, rows in by_agent.items():
        random.Random(1).shuffle(rows)
        own = robots.take(sorted({row["site"] for row in rows}))
        agent = Agent(name, dialect="google", bare_token=True)
        found = judge([row["url"] for row in rows], own, agent)
        assert found["verdict"] == [row["verdict"] for row in rows]
        for row, line in zip(rows, found["line"], strict=True):
            # Google may name an empty rule.
            if (line or 0) != int(row["line"]):
                assert re.search(
                    rb":\s*(#.*)?$", bodies[row["site"]].splitlines()[int(row["line"]) - 1]
                )
        count += len(rows)
    assert count == 52_000


def test_uses_are_those_of_the_pure_function(verdicts):
    urls, expected, robots = [], [], {"origin": [], "body": []}
    for n, (file, rows) in enumerate(verdicts.items()):
        body = file.read_bytes()
        robots["origin"].append(f"https://s{n}.example")
        robots["body"].append(body)
        for row in rows[::12]:
            urls.append(row["url"].replace("example.com", f"s{n}.example", 1))
            uses = botrules.assess(row["url"], "CCBot", robots=body)
            signals = {it.signal for it in uses.deciding("training")} - {None}
            expected.append((uses.training, uses.ai_answers, uses.search, signals))
    found = judge(urls, robots, "CCBot", uses=True)
    signals = [set(it.split(",")) if it else set() for it in found["training_by"]]
    assert (
        list(zip(found["training"], found["ai_answers"], found["search"], signals, strict=True))
        == expected
    )
    assert {"reserved", "unstated"} <= set(found["training"])


@pytest.mark.parametrize("cautious", [False, True])
def test_the_table_of_answers(cases, tmp_path, cautious):
    (tmp_path / "a.warc.gz").write_bytes(warc(answer for case in cases for answer in case.answers))
    robots, found = read_warc(tmp_path), {}
    for case in cases:
        rows = judge(case.urls, robots, policy=Policy(cautious=cautious))
        found[case.name] = rows["why"][0], allowed(it == "allow" for it in rows["verdict"])
        if rows["verdict"] == ["unknown"] * len(PATHS):
            found[case.name] = "unknown"
    assert found == {case.name: case.meaning("spark", cautious) for case in cases}


@pytest.mark.parametrize(
    ("make", "read"),
    [
        (lambda it: it, lambda it: it),
        (lambda it: it.combine_chunks().to_batches()[0], pa.table),
        (lambda it: it.to_reader(max_chunksize=1), lambda it: it.read_all()),
        (pl.from_arrow, pa.table),
        (lambda it: pl.from_arrow(it).lazy(), lambda it: pa.table(it.collect(engine="streaming"))),
        (lambda it: it.to_pandas(), pa.table),
        (duckdb.from_arrow, pa.table),
    ],
    ids=["table", "batch", "reader", "polars", "lazy", "pandas", "duckdb"],
)
def test_each_kind_of_table_comes_back_as_its_kind(make, read):
    for rows in (4, 1):
        urls = make(pa.table(URLS).slice(0, rows))
        judged = add_verdicts(urls, make(ROBOTS), "MyBot")
        assert type(judged) is type(urls)
        assert read(judged).to_pydict() == {name: it[:rows] for name, it in JUDGED.items()}


def test_a_table_without_rows_gets_the_columns():
    empty = pa.table(URLS).slice(0, 0)
    for urls in (empty, empty.to_reader(), empty.to_pandas(), pl.from_arrow(empty)):
        assert pa.table(add_verdicts(urls, ROBOTS, "MyBot")).column_names == list(JUDGED)


def test_each_library_keeps_its_ways():
    frame = pd.DataFrame(URLS | {7: [object()] * 4}, index=list("zzyx"))
    judged = add_verdicts(frame, ROBOTS, "MyBot")
    assert judged[list(frame)].equals(frame)
    assert list(judged["verdict"]) == JUDGED["verdict"]

    lazy = add_verdicts(pl.LazyFrame(URLS), ROBOTS, "MyBot")
    assert lazy.filter(verdict="allow").select("id").collect().item() == 1

    connection = duckdb.connect()
    connection.from_arrow(pa.table(URLS)).create("urls")
    connection.from_arrow(ROBOTS).create("robots")
    one, two = (
        add_verdicts(connection.table("urls"), connection.table("robots"), it)
        for it in ("MyBot", "GPTBot")
    )
    both = "SELECT one.line, two.line FROM one JOIN two USING (id) WHERE id = 3"
    assert connection.sql(both).fetchall() == [(2, 5)]
    assert [len(one), len(two)] == [4, 4]


@pytest.mark.parametrize("kind", [pa.large_string(), pa.string_view(), pa.binary(), "dictionary"])
def test_urls_may_be_any_kind_of_text(kind):
    urls = pa.array(URLS["url"])
    urls = urls.dictionary_encode() if kind == "dictionary" else urls.cast(kind)
    assert judge(pa.chunked_array([urls[:1], urls[1:]]), ROBOTS)["why"] == JUDGED["why"]


def test_stray_bytes_are_escaped():
    robots = {"url": ["https://a/robots.txt"], "body": ["User-agent: *\nDisallow: /%E9"]}
    assert judge([b"https://a/\xe9", b"https://a/e"], robots)["verdict"] == ["disallow", "allow"]


def test_a_stream_is_read_as_its_result_is():
    taken, batch = [], pa.record_batch({"url": ["https://a/a", "https://b/a"] * 20_000})

    def batches():
        for n in range(100):
            taken.append(n)
            yield batch

    judged = add_verdicts(
        pa.RecordBatchReader.from_batches(batch.schema, batches()), ROBOTS, "MyBot"
    )
    rows = judged.read_next_batch().num_rows
    assert taken == [0]
    for part in judged:
        rows += part.num_rows
        assert len(taken) * 40_000 - rows < 1 << 21
        assert part["verdict"][:2].to_pylist() == ["disallow", "allow"]
    assert rows == 4_000_000


def test_other_threads_run_meanwhile():
    urls, ticks, is_done = pa.table({"url": ["https://a/a"] * 200_000}), [], threading.Event()
    judge = botrules._columns.Judge(botrules._columns.Question.of("MyBot", None, False, ()), 1)
    column = urls["url"].cast(pa.large_binary())

    def tick():
        while not is_done.wait(0.001):
            ticks.append(None)

    interval = sys.getswitchinterval()
    # Now only a call that gives the GIL up lets the other thread run.
    sys.setswitchinterval(100)
    try:
        threading.Thread(target=tick).start()
        before = len(ticks)
        judge.native.judge(column)
        assert len(ticks) > before + 2
    finally:
        is_done.set()
        sys.setswitchinterval(interval)


def test_uses_for_several_agents():
    found = judge(
        ["https://a/a", "https://a/b", "https://b/"], ROBOTS, ["MyBot", "GPTBot"], uses="training"
    )
    assert list(found)[5:8] == ["training_MyBot", "training_by_MyBot", "verdict_GPTBot"]
    assert found["training_MyBot"] == ["reserved", "reserved", "permitted"]
    assert found["training_by_MyBot"] == [
        "disallow,training-crawler",
        "training-crawler",
        "content-signal",
    ]
    found = judge(["https://a/b"], ROBOTS, uses=True, ignore="training-crawler")
    assert found["training"] == ["unstated"]


@pytest.mark.parametrize(
    ("row", "why", "training"),
    [
        ({"status": 200, "body": LEAVE}, "fetched", "permitted"),
        ({"status": "200", "body": LEAVE.decode()}, "fetched", "permitted"),
        ({"status": 404, "body": LEAVE}, "unavailable", "unstated"),
        ({"status": 403, "body": None}, "forbidden", "unknown"),
        ({"status": 408, "body": None}, "unavailable", "unknown"),
        ({"status": 301, "outcome": "unavailable", "body": None}, "unavailable", "unknown"),
        ({"status": 202, "body": b""}, "fetched", "unknown"),
        ({"status": float("nan"), "body": b""}, "no-answer", "unknown"),
        ({"status": 503, "body": LEAVE}, "unreachable", "unknown"),
        ({"status": 206, "body": LEAVE}, "unreachable", "unknown"),
        ({"status": 206, "outcome": "file", "body": LEAVE}, "fetched", "permitted"),
        ({"status": 301, "body": LEAVE}, "no-answer", "unknown"),
        ({"status": 200, "body": None}, "no-answer", "unknown"),
        ({"status": None, "body": b""}, "no-answer", "unknown"),
        ({"status": 65736, "body": LEAVE}, "no-answer", "unknown"),
        ({"outcome": "timeout", "body": LEAVE}, "no-answer", "unknown"),
        ({"origin": None, "body": LEAVE}, "no-answer", "unknown"),
        ({"body": b"<!doctype html><html>Are you human?"}, "fetched", "unknown"),
        ({"body": LEAVE + b"\n#" * 300_000 + b"\nDisallow: /"}, "fetched", "unknown"),
    ],
    ids=lambda it: repr(it)[:60],
)
def test_what_is_not_known_is_never_permitted(row, why, training):
    robots = pa.Table.from_pylist([{"origin": "https://a"} | row])
    found = judge(["https://a/", None, "a/"], robots, uses=True, policy=Policy(cautious=True))
    assert (found["why"][0], found["training"]) == (why, [training, "unknown", "unknown"])


@pytest.mark.parametrize(
    "dates",
    [
        ["2026-01-02T00:30:00+02:00", "2026-01-01 23:00:00", None],
        ["2025-12-31", "2026-01-01", None],
        [9, 10, None],
        [datetime.date(2026, 1, 1), datetime.date(2026, 1, 2), None],
        [datetime.datetime(2026, 1, 1), datetime.datetime(2026, 1, 2), None],
    ],
)
def test_the_latest_answer_counts_in_any_order(dates):
    robots = pa.table({"Origin": ["https://a"] * 3, "Body": [LEAVE, RULES, LEAVE], "Date": dates})
    for order in ([0, 1, 2], [2, 1, 0], [1, 0, 2]):
        assert judge(["https://a/a"], robots.take(order))["verdict"] == ["disallow"]


@pytest.mark.parametrize(
    ("urls", "robots", "options", "message"),
    [
        ({"link": ["x"]}, ROBOTS, {}, "urls has no column 'url', only link"),
        ({"url": [1]}, ROBOTS, {}, "URLs must be strings, not int64"),
        ({"url": ["x"], "Rule": [1]}, ROBOTS, {}, "'rule' would be there twice"),
        (URLS, ROBOTS.append_column("http_code", [[503, 503]]), {}, "rename it to 'status'"),
        (URLS, ROBOTS.drop_columns("body").slice(0, 0), {}, "robots has no column 'body'"),
        (URLS, pa.table({"origin": ["a"], "body": [RULES]}), {}, "origins need a scheme"),
        (URLS, ROBOTS.append_column("http_status", [[503, 503]]), {}, "rename it to 'status'"),
        (URLS, ROBOTS.append_column("status", [["ok", "ok"]]), {}, "status in robots is no whole"),
        (URLS, ROBOTS.append_column("date", [["today", None]]), {}, "not in ISO 8601: today"),
        (URLS, {"origin": []}, {}, "robots must be a table"),
        (URLS, ROBOTS, {"uses": "train"}, "a use must be one of training,"),
        (URLS, ROBOTS, {"uses": True, "ignore": "x"}, "a signal must be one of disallow,"),
        (URLS, ROBOTS, {"ignore": "noai"}, "needs uses=True"),
        (URLS, ROBOTS, {"threads": 0}, "threads must be 1 or more"),
    ],
)
def test_wrong_input_is_refused_at_once(urls, robots, options, message):
    for table in (pa.table(urls), pa.table(urls).to_reader()):
        with pytest.raises((TypeError, ValueError), match=message):
            add_verdicts(table, robots, "MyBot", **options)


def test_answers_that_tie_count_only_where_they_agree():
    rows = [(200, RULES), (200, b"User-agent: *\nDisallow: /a\nDisallow: /b"), (301, b"Moved")]
    for order in itertools.permutations(rows):
        robots = pa.Table.from_pylist(
            [{"origin": "https://a", "status": status, "body": body} for status, body in order]
        )
        found = judge([f"https://a/{it}" for it in "abc"], robots, uses="training")
        assert found["verdict"] == ["disallow", "unknown", "allow"]
        assert found["why"] == ["fetched", "ambiguous", "fetched"]
        assert found["training"] == ["reserved", "reserved", "unknown"]
    many = {"origin": ["https://a"] * 17, "body": [f"# {n}" for n in range(17)]}
    assert judge(["https://a/"], many)["why"] == ["ambiguous"]


def test_a_home_page_is_not_the_file():
    urls = ["https://a/robots.txt", "https://a/"]
    responses = {"url": urls, "body": [RULES, b""], "status": [200, 404], "date": [1, 2]}
    assert judge(["https://a/a"], responses)["verdict"] == ["disallow"]


def test_encoded_bodies_bring_a_warning():
    origins = [f"https://{it}" for it in "abcde"]
    bodies = [base64.b64encode(RULES + it.encode()) for it in origins]
    with pytest.warns(UserWarning, match="5 of 5 bodies are no robots.txt"):
        judge(origins, {"origin": origins, "body": bodies})


def test_names_between_commas_are_no_agent():
    with pytest.raises(ValueError, match="as a list"):
        add_verdicts(pa.table(URLS), ROBOTS, "CCBot,GPTBot")


def test_categories_of_polars_and_types_of_duckdb_are_kept(tmp_path):
    pq.write_table(ROBOTS, tmp_path / "robots.parquet")
    frame = pl.DataFrame(URLS).cast({"url": pl.Categorical})
    assert (
        add_verdicts(frame, tmp_path / "robots.parquet", "MyBot").to_dict(as_series=False) == JUDGED
    )
    relation = duckdb.sql(
        """SELECT 'https://a/a' AS url, 'a'::ENUM('a') AS "a"".b", '{}'::JSON, uuid(), 1::HUGEINT"""
    )
    judged = add_verdicts(relation, ROBOTS, "MyBot")
    assert (judged.types[:5], judged.columns[:5]) == (relation.types, relation.columns)
    assert judged.select("verdict").fetchall() == [("disallow",)]


def test_archives_are_read_as_the_survey_reads_them(archives):
    with pytest.warns(DamagedArchiveWarning, match="skipped: 1; .*2.warc.gz"):
        rows = read_warc(archives).to_pylist()
    sites = map(json.loads, command("survey", archives, "--format", "jsonl").splitlines())
    keys = ["outcome", "status", "final_url", "date"]
    assert [[it["origin"], *map(it.get, keys)] for it in rows] == [
        [it["site"], *map(it.get, keys)] for it in sites
    ]
    assert {it["body"] for it in rows if it["outcome"] == "file"} == {RULES}


def test_what_is_no_archive_is_refused(tmp_path):
    (tmp_path / "robots.txt").write_bytes(RULES)
    with pytest.raises(ValueError, match=r"robots\.txt: it is no WARC archive"):
        read_warc(tmp_path)
    with pytest.raises(OSError, match="missing"):
        judge(["https://a/"], tmp_path / "missing")


def test_the_example_reports_what_each_signal_removed(tmp_path):
    refusal = (
        b"User-agent: *\nContent-Signal: ai-train=no\nAllow: /\nUser-agent: GPTBot\nDisallow: /a"
    )
    files = {"a": RULES, "b": LEAVE, "c": refusal}
    answers = [(f"https://{host}/robots.txt", 200, {}, body) for host, body in files.items()]
    (tmp_path / "robots.warc.gz").write_bytes(warc(answers))
    urls = [f"https://{host}/{path}" for host in "abcd" for path in "ab"]
    ds.write_dataset(pa.table({"url": urls, "n": range(8)}), tmp_path / "in", format="parquet")
    job = [sys.executable, ROOT / "examples/filter_parquet.py", "in", "robots.warc.gz", "out"]
    assert subprocess.check_output(job, cwd=tmp_path, text=True).splitlines() == [
        "kept 2 of 8 rows",
        "removed 4 as reserved:",
        "  training-crawler: 3 (1 by it alone)",
        "  content-signal: 2 (1 by it alone)",
        "  disallow: 1 (0 by it alone)",
        "removed 2 as unknown:",
        "  no-answer: 2",
    ]
    assert pq.read_table(tmp_path / "out").to_pydict() == {"url": urls[2:4], "n": [2, 3]}
