"""The survey command, on archives that another program has written."""

import gzip
import json

import pytest
from conftest import command, warc

RULES = b"User-agent: GPTBot\nDisallow: /\n"


def survey(*paths):
    rows = command("survey", *paths, "--no-lint", "--format", "jsonl").splitlines()
    return {row["site"]: row for row in map(json.loads, rows)}


@pytest.mark.parametrize("packed", [True, False])
def test_codings_as_archives_keep_them_give_the_file(tmp_path, packed):
    body = gzip.compress(RULES)
    codings = [
        (
            {"Content-Encoding": "gzip", "Transfer-Encoding": "chunked"},
            b"%x\r\n%b\r\n0\r\n\r\n" % (len(body), body),
        ),
        ({"X-Crawler-Content-Encoding": "gzip", "X-Crawler-Transfer-Encoding": "chunked"}, RULES),
    ]
    answers = [(f"https://s{n}.example/robots.txt", 200, *it) for n, it in enumerate(codings)]
    (tmp_path / "a").write_bytes(warc(answers, packed))
    assert [row["closed"] for row in survey(tmp_path).values()] == [["GPTBot"]] * len(codings)


def test_an_archive_of_real_files_equals_their_folder(tmp_path, data):
    files = sorted((data / "sites").iterdir())
    answers = [
        (f"https://s{n}.example/robots.txt", 200, {}, it.read_bytes()) for n, it in enumerate(files)
    ]
    (tmp_path / "a.warc.gz").write_bytes(warc(answers))
    from_archive, from_folder = survey(tmp_path), survey(data / "sites")
    for n, file in enumerate(files):
        if not answers[n][3].startswith(b"\x1f\x8b"):
            own = {"site": str(file), "status": None, "date": None}
            assert from_archive[f"https://s{n}.example"] | own == from_folder[str(file)]
