"""The table of answers through each front end. Scrapy and Spark take it in their own files."""

import csv
import json
from urllib.parse import urldefrag, urljoin

import pytest
from answers import PATHS, TABLE, allowed, body
from conftest import command, warc

from botrules import Client, Policy, State, compat

CAUTIOUS = [False, True]


@pytest.fixture(params=[row["name"] for row in TABLE["cases"]])
def case(request, cases):
    return next(it for it in cases if it.name == request.param)


@pytest.fixture(scope="module")
def checked(cases):
    urls = [url for case in cases for url in case.urls]
    rows = json.loads(command("check", "-a", "MyBot", "--format", "json", *urls))
    return {row["url"]: row for row in rows}


def test_the_command(case, checked):
    why, allows = case.meaning("command")
    rows = [checked[url] for url in case.urls]
    assert allowed(row["verdict"] == "allow" for row in rows) == allows
    assert {bool(row.get("unreachable")) for row in rows} == {why == "unreachable"}


@pytest.fixture(scope="module")
def clients():
    return {it: Client("MyBot/1.0", policy=Policy(cautious=it)) for it in CAUTIOUS}


def test_the_client(case, clients):
    for cautious, client in clients.items():
        verdicts = [client.check(url) for url in case.urls]
        assert (verdicts[0].why, allowed(verdicts)) == case.meaning("client", cautious)


def test_the_urllib_parser(case):
    for cautious in CAUTIOUS:
        parser = compat.RobotFileParser(case.robots_url, cautious=cautious)
        meaning = case.meaning("compat", cautious)
        if meaning == "raises":
            with pytest.raises((OSError, ValueError)):
                parser.read()
        else:
            parser.read()
        allows = [] if meaning == "raises" else meaning[1]
        assert allowed(parser.can_fetch("MyBot", url) for url in case.urls) == allows


def test_a_state(case):
    """The test is the crawler here, which follows five redirects and decodes the body."""
    url, state = case.robots_url, State()
    for _ in range(5):
        response = case.responses[url]
        headers = {name.lower(): value for name, value in response.get("headers", {}).items()}
        if response["status"] not in range(300, 400) or not headers.get("location"):
            break
        try:
            target = urldefrag(urljoin(url, headers["location"])).url
        except ValueError:
            target = None
        if target not in case.responses:
            # An HTTP library fails on such a target, so there is no answer.
            url = None
            break
        url = target
    response = case.responses[url] if url else {"status": None}
    content = body(response.get("decoded", response.get("body")))
    state.record(response["status"], content, response.get("headers", {}), cut="cut" in response)
    for cautious in CAUTIOUS:
        ruling = Policy(cautious=cautious).ruling(state)
        allows = allowed(ruling.allowed(path, "MyBot") for path in PATHS)
        assert (ruling.why, allows) == case.meaning("state", cautious)


@pytest.fixture(scope="module")
def surveyed(cases, tmp_path_factory):
    archive = tmp_path_factory.mktemp("answers") / "a.warc.gz"
    archive.write_bytes(warc(answer for case in cases for answer in case.answers))
    table = command("survey", archive, "-a", "MyBot", "--no-lint", "--format", "csv")
    return {row["site"]: row for row in csv.DictReader(table.splitlines())}


def test_the_survey(case, surveyed):
    row = surveyed.get(case.site.url, {"outcome": "unresolved", "MyBot": "unknown"})
    meanings = {
        ("file", "partly-closed"): ("fetched", ["/open"]),
        ("file", "open"): ("fetched", PATHS),
        ("unavailable", "open"): ("unavailable", PATHS),
        ("unreachable", "unknown"): ("unreachable", []),
        ("unresolved", "unknown"): "unknown",
    }
    assert meanings[row["outcome"], row["MyBot"]] == case.meaning("survey")


def test_a_redirect_status_alone_is_one_redirect_too_many():
    state = State()
    state.record(301)
    assert Policy().ruling(state).why == "unavailable"
