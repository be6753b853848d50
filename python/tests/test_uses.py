import asyncio
import dataclasses
import email
import gzip
import json
import pickle

import pytest
from conftest import command
from scrapy.http import Headers

import botrules
from botrules import Client, Policy, State, UrlError, assess

LEAVE = "User-agent: *\nContent-Signal: ai-train=yes"
URL = "https://example.com/a"


def test_each_source_is_read_and_any_reservation_wins():
    assert assess(URL, robots=LEAVE).training == "permitted"
    for source, given, line in [
        ("header", {"headers": {b"X-Robots-Tag": b"noai"}}, None),
        ("page", {"html": "\n<meta name=robots content=noai>".encode("utf-16")}, 2),
        ("tdmrep.json", {"tdmrep": '[{"location": "/", "tdm-reservation": 1}]'}, 1),
    ]:
        uses = assess(URL, "MyBot", robots=LEAVE, **given)
        (reason,) = uses.deciding("training")
        assert (uses.training, reason.source, reason.line) == ("reserved", source, line)
        assert uses.read == ["robots.txt", source]
        assert assess(URL, robots=LEAVE, ignore=reason.signal, **given).training == "permitted"
    assert pickle.loads(pickle.dumps(uses)) == uses


@pytest.mark.parametrize(
    "given",
    [
        {"robots_status": 503},
        {"robots_status": 301},
        {"robots_status": 403.0},
        {"robots_status": 202},
        {"status": 403, "html": "Forbidden"},
        {"robots": None, "robots_status": 200},
        {"tdmrep": "[{"},
        {"tdmrep": b""},
        {"tdmrep_status": 500},
        {"tdmrep_status": 200},
        {"headers": {"X-Robots-Tag": "a," * 100_000}},
        {"unread": "page"},
        {"robots": None},
    ],
    ids=lambda it: repr(it)[:40],
)
def test_what_cannot_be_read_is_unknown(given):
    assert assess(URL, **{"robots": LEAVE} | given).training == "unknown"


def test_a_ruling_or_a_status_tells_absence_from_an_outage():
    for status, expected in [(404, "unstated"), (403, "unknown"), (503, "unknown")]:
        state = State()
        state.record(status)
        ruling = pickle.loads(pickle.dumps(Policy().ruling(state)))
        assert assess(URL, robots=ruling).training == expected
        assert assess(URL, robots_status=status, tdmrep_status=404).training == expected


def test_joined_header_lines_leave_open_whom_a_rule_is_for():
    lines = ["otherbot: noindex", "noai"]
    message = email.message_from_string("".join(f"X-Robots-Tag: {it}\n" for it in lines))
    for headers in (
        message,
        Headers({"X-Robots-Tag": lines}),
        [("x-robots-tag", it) for it in lines],
    ):
        assert assess(URL, headers=headers).training == "reserved"
    joined = {"X-Robots-Tag": ", ".join(lines), "Content-Length": 7}
    assert {assess(URL, headers=it).training for it in (joined, joined.items())} == {"unknown"}


def test_wrong_input_is_refused():
    for given, message in [
        ({"headers": "X-Robots-Tag: noai"}, "not one text"),
        ({"headers": {"X-Robots-Tag": None}}, "a header must be bytes or str"),
        ({"headers": [{"name": "X-Robots-Tag", "value": "noai"}]}, "must be a pair"),
        ({"robots_status": "200"}, "is no HTTP status"),
        ({"html": 1.5}, "must be bytes or str"),
        ({"ignore": "ai"}, "a signal must be one of"),
        ({"unread": "html"}, "a source must be one of"),
    ]:
        with pytest.raises((TypeError, ValueError), match=message):
            assess(URL, **given)
    with pytest.raises(UrlError):
        assess("example.com/a", robots=LEAVE)
    with pytest.raises(TypeError, match="no single answer"):
        bool(assess(URL, robots=LEAVE))


def test_a_client_inspects_as_the_command_does(serve):
    page = (200, {"Content-Type": "text/html"}, b"<meta name=robots content=noai>")
    pages = {
        "a": (301, {"Location": "/b"}, b""),
        "b": page,
        ".well-known/tdmrep.json": (404, {}, b""),
    }
    site = serve((200, {}, f"{LEAVE}\nDisallow: /c".encode()), **pages)
    with Client("MyBot") as client:
        found = client.inspect(f"{site.url}/a")
        assert asyncio.run(client.inspect_async(f"{site.url}/a")) == found
        assert site.paths.count("/robots.txt") == site.paths.count("/.well-known/tdmrep.json") == 1
        assert client.inspect(f"{site.url}/a", ignore="noai").training == "permitted"
        assert client.inspect(f"{site.url}/c").crawl == "disallow"
        assert "/c" not in site.paths
        assert client.inspect(f"{site.url}/c", ignore_robots=True).status == 200
        with pytest.raises(UrlError):
            client.inspect("/a")
    (shown,) = json.loads(command("inspect", f"{site.url}/a", "-a", "MyBot", "--format", "json"))[
        "urls"
    ]
    assert (found.training, dataclasses.asdict(found)) == ("reserved", shown)


def test_the_registry_is_the_commands():
    shown = json.loads(command("crawlers", "--purpose", "ai-training", "--format", "json"))
    own = [
        json.loads(json.dumps(dataclasses.asdict(it))) for it in botrules.crawlers("ai-training")
    ]
    assert own
    assert all(it in shown for it in own)
    assert botrules.crawler("Mozilla/5.0 (compatible; GPTBot/1.2)").operator == "OpenAI"
    assert botrules.crawler("MyBot") is None
    assert len(botrules.crawlers(community=True)) > len(botrules.crawlers())


def test_sitemaps_are_read_as_far_as_they_go():
    namespace = ' xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"'
    index = f"<sitemapindex{namespace}><sitemap><loc>{URL}</loc></sitemap></sitemapindex>"
    found = botrules.read_sitemap(gzip.compress(index.encode()))
    assert (found.urls, found.is_index, found.fault) == ([URL], True, None)
    found = botrules.read_sitemap(index.replace(namespace, ""))
    assert found.urls == [URL]
    assert "no namespace" in found.fault
    found = botrules.read_sitemap(
        f"<urlset><url><loc>{URL}</loc></url><url><loc>/b</loc></url></urlset>"
    )
    assert (found.urls, found.is_index) == ([URL], False)
    assert "/b" in found.fault


def test_a_ruling_says_what_decided():
    state = State()
    state.record(200, "User-agent: *\nDisallow: /a")
    verdict = Policy().ruling(state).check(URL, "MyBot")
    assert (verdict.allowed, verdict.reason, verdict.line) == (False, "rule", 2)
    state = State()
    state.record(503)
    verdict = Policy().ruling(state).check(URL, "MyBot")
    assert (verdict.allowed, verdict.reason, verdict.line) == (False, "unreachable", None)


def test_an_agent_keeps_its_way_of_reading_in_proofs():
    file, bare = (
        "User-agent: Googlebot\nDisallow: /",
        botrules.Agent("Googlebot-Image", bare_token=True),
    )
    assert [it.access for it in botrules.overview(file, [bare, "Googlebot-News"])] == [
        "open",
        "closed",
    ]
    assert not botrules.diff("", file, bare)
    assert botrules.diff("", file, botrules.Agent("Googlebot-Image"))
