import copy
import doctest
import gc
import json
import pickle
import re
import subprocess
import sys
import threading
import weakref
from unittest import mock

import pytest
from conftest import ROOT, command

import botrules
from botrules import Agent, Policy, Robots, State

FILE = (
    "User-agent: *\nDisallow: /a\nAllow: /a/b\nCrawl-delay: 1.5\nSitemap: https://x.example/s.xml"
)


def test_every_reference_verdict_and_line(verdicts):
    for path, rows in verdicts.items():
        robots = Robots(path.read_bytes())
        lines = path.read_bytes().splitlines()
        for row in rows:
            agent = Agent(row["agent"], dialect="google", bare_token=True)
            verdict = robots.check(row["url"], agent)
            assert verdict.allowed == (row["verdict"] == "allow"), row
            assert robots.allowed_many([row["url"]], agent) == [robots.allowed(row["url"], agent)]
            # Google may name an empty rule.
            line = int(row["line"])
            assert (verdict.line or 0) == line or re.search(rb":\s*(#.*)?$", lines[line - 1]), row
    assert sum(map(len, verdicts.values())) == 52_000


def test_a_verdict_says_what_decided():
    robots = Robots(FILE)
    closed, unmatched = robots.check_many(iter(["https://x.example/a?b", "/z"]), "MyBot/1.0")
    assert (bool(closed), closed.line, closed.rule) == (False, 2, "Disallow: /a")
    assert (bool(unmatched), unmatched.line, unmatched.reason) == (True, None, "no-matching-rule")
    assert robots.sitemaps == ["https://x.example/s.xml"]
    assert robots.rules_for("MyBot").crawl_delay == 1.5


def test_agents_fall_back_unless_bare_and_many_do_not_mix():
    robots = Robots("User-agent: Googlebot\nUser-agent: b7\nDisallow: /")
    assert not robots.allowed("/", "Mozilla/5.0 (compatible; Googlebot-Image/1.0)")
    assert robots.allowed("/", Agent("Googlebot-Image", bare_token=True))
    assert [n for n in [*range(40), 7] if not robots.allowed("/", f"b{n}")] == [7, 7]
    # More texts than a thread keeps, and one that is no UTF-8.
    assert all(robots.allowed("/", f"c{n}") for n in range(3000))
    assert [robots.allowed("/", it) for it in ("b7", "\udc80", Agent("b7"))] == [False, True, False]


def test_every_form_of_content_is_the_same_file():
    raw = b"User-agent: *\nDisallow: /\xe4"
    for content in [bytearray(raw), memoryview(raw), raw.decode(errors="surrogateescape")]:
        assert Robots(content) == Robots(raw)
        assert not Robots(content).allowed("/%E4", "a")


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Robots(None), TypeError, "bytes or str, not NoneType"),
        (lambda: Robots("").allowed("example.com/a", "a"), botrules.UrlError, "scheme"),
        (lambda: Robots("").allowed("/", 5), TypeError, "str or Agent"),
        (lambda: Robots("").allowed_many("/", "a"), TypeError, "list"),
        (lambda: Robots("").allowed_many(["/", None], "a"), TypeError, "URL 1"),
        (lambda: Robots("").allowed_many(["/", "a"], "a"), ValueError, "URL 1"),
        (lambda: Agent("a", dialect="bing"), ValueError, "google, rfc9309"),
        (lambda: Policy().ruling(State()), ValueError, "no fetch"),
        (lambda: State().record(200, at=float("nan")), ValueError, "seconds"),
        (lambda: botrules.lint("", select="nope"), ValueError, "nope"),
        (lambda: botrules.diff("", "", []), ValueError, "empty"),
        (lambda: botrules.generate(ai="blok"), ValueError, "blok"),
        (lambda: botrules.generate(disallow="/a\nAllow: /"), botrules.GenerateError, "line"),
        (lambda: botrules.Client(""), ValueError, "name"),
        (lambda: botrules.Client("a").check("/path"), botrules.UrlError, "absolute"),
    ],
)
def test_errors_name_their_cause(call, error, words):
    with pytest.raises(error, match=words) as raised:
        call()
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_a_batch_lets_other_threads_run():
    """With no switching by time, the other thread can run only if the call lets go of the GIL."""
    robots, urls, seen = Robots(FILE), ["/a/b/c"] * 500_000, []
    gate, interval = threading.Lock(), sys.getswitchinterval()
    gate.acquire()
    sys.setswitchinterval(1000)
    try:
        threading.Thread(target=lambda: seen.append(gate.acquire())).start()
        gate.release()
        assert any(robots.allowed_many(urls, "a") and seen for _ in range(20))
    finally:
        sys.setswitchinterval(interval)


def test_objects_pickle():
    robots = Robots(FILE)
    cut = Robots("User-agent: *\n" + "#" * 511_974 + "\nDisallow: /abc")
    agent = Agent("Googlebot-Image/1.0", dialect="rfc9309")
    reports = [botrules.diff(FILE, ""), botrules.lint("disalow: x"), botrules.generate(ai="block")]
    for value in [robots, cut, agent, robots.check("/a", "a"), Policy(cautious=True), *reports]:
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value
        assert b"botrules._" not in pickle.dumps(value)
    assert pickle.loads(pickle.dumps(cut)).allowed("/abc", "a")
    assert not pickle.loads(pickle.dumps(robots.rules_for(agent))).allowed("/a")


def test_an_outage_follows_the_policy_through_a_pickle():
    hour, state, google = 3600, State(), Policy("google")
    state.record(200, FILE, {"Cache-Control": "max-age=7200"}, at=0)
    assert google.next_fetch(state) == 2 * hour
    state.record(429, b"slow down", [("retry-after", "600")], at=2 * hour)
    for kept in [state, pickle.loads(pickle.dumps(state))]:
        assert google.next_fetch(kept) == 2 * hour + 600
        paused, later = (google.ruling(kept, now * hour) for now in (3, 15))
        assert (paused.why, paused.until) == ("unreachable", 14 * hour)
        assert (paused.allowed("/z", "a"), paused.allowed("/robots.txt", "a")) == (False, True)
        later = pickle.loads(pickle.dumps(later))
        assert (later.why, later.allowed("/z", "a"), later.allowed("/a", "a")) == (
            "last-good-copy",
            True,
            False,
        )
    state.record(304, headers={b"Cache-Control": b"max-age=600"}, at=20 * hour)
    assert google.next_fetch(state) == 20 * hour + 600
    assert not google.ruling(state).allowed("/a", "a")
    state.record(410, FILE)
    assert google.ruling(state).allowed("/a", "a")


def test_pickles_of_the_first_release_open():
    stored = pickle.loads((ROOT / "python/tests/version-1.pickle").read_bytes())
    robots, rules, agent, verdict, policy, state, ruling, client, diff, findings, site = stored
    assert (robots, agent) == (Robots(FILE), Agent("a", dialect="google"))
    assert rules.check("/a") == verdict == robots.check("/a", agent)
    assert (policy, client.timeout) == (Policy(keep_last_good_copy=True), 5)
    assert (policy.next_fetch(state), policy.ruling(state, 200).why) == (700, ruling.why)
    assert (ruling.allowed("/a", agent), ruling.allowed("/b", agent)) == (False, True)
    assert (diff.changes[0].witness, findings[0].code) == ("/a", "missing-sitemap")
    assert (site.allowed, site.line, site.robots) == (False, 2, robots)


def test_reports_are_the_commands():
    old, new = ROOT / "examples/robots.txt", ROOT / "examples/robots-proposed.txt"
    diff = botrules.diff(old.read_bytes(), Robots(new.read_text()), "Googlebot")
    shown = json.loads(command("diff", old, new, "-a", "Googlebot", "--format", "json"))
    assert diff.result == "different"
    assert [(it.witness, it.new.line) for it in diff.changes] == [
        (it["witness"], it["new"]["line"]) for it in shown["changes"]
    ]
    file = botrules.generate(disallow="/x/", ai="block", agents={"bingbot": {"crawl_delay": 2}})
    assert {it.access for it in botrules.overview(file.content, ["GPTBot", "ClaudeBot"])} == {
        "closed"
    }
    assert Robots(str(file)).rules_for("bingbot").crawl_delay == 2
    assert str(botrules.generate(disallow=["/x/"])) == command("generate", "--disallow", "/x/")
    assert [it.line for it in botrules.lint(new.read_text(), select="group-reopens-path")]


def test_community_listed_names_count_only_when_asked_for():
    ban = "User-agent: aiHitBot\nDisallow: /"
    usual, wider = (botrules.overview(ban, community=it) for it in (False, True))
    assert "aiHitBot" not in {it.agent for it in botrules.overview("")}
    assert {it.agent for it in usual} < {it.agent for it in wider}
    assert [(it.agent, it.purpose) for it in wider if it.access == "closed"] == [
        ("aiHitBot", "ai-training")
    ]

    old = "User-agent: *\nDisallow: /"
    assert "aiHitBot" not in botrules.diff(old, "").changes[0].agents
    assert "aiHitBot" in botrules.diff(old, "", community=True).changes[0].agents
    # A name that a file gives is always compared.
    assert botrules.diff(ban, "").result == "different"

    usual, wider = (botrules.generate(ai="block", community=it) for it in (False, True))
    assert [Robots(it.content).allowed("/", "aiHitBot") for it in (usual, wider)] == [True, False]
    assert Robots(wider.content).allowed("/", "Googlebot")
    assert str(wider) == command("generate", "--ai", "block", "--community")


def test_two_error_pages_are_not_equivalent():
    page = "<!doctype html>\n<title>Not found</title>"
    pages, files = botrules.diff(page, page), botrules.diff(FILE, FILE)
    assert (pages.result, pages.no_robots_txt) == ("undecided", True)
    assert (files.result, files.no_robots_txt) == ("equivalent", False)


def test_findings_and_changes_go_into_sets():
    old = "User-agent: *\nDisalow: /a\n"
    new = old + "Disallow: /b\nNoindex: /c\n"
    assert {it.line for it in set(botrules.lint(new)) - set(botrules.lint(old))} == {4}
    assert len({*botrules.diff(old, new, "a").changes, *botrules.diff(old, new, "a").changes}) == 1


def test_the_stubs_match_the_module():
    allowed = ROOT / "python/tests/stubtest-allowed.txt"
    args = ["-m", "mypy.stubtest", "botrules._native", "--allowlist", allowed]
    done = subprocess.run([sys.executable, *args], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("page", ["python.md", "tables.md"])
def test_the_examples_in_the_docs_run(page):
    assert doctest.testmod(botrules) == (0, 4)
    text = (ROOT / "docs" / page).read_text().replace("```", "\n```")
    runner = doctest.DocTestRunner()
    runner.run(doctest.DocTestParser().get_doctest(text, {}, page, None, 0))
    assert runner.tries > 5
    assert not runner.failures


def test_a_file_keeps_no_agent_alive_and_takes_no_impostor():
    class Name(str):
        pass

    robots, name = Robots("User-agent: a\nDisallow: /"), Name("a")
    name.robots, gone = robots, weakref.ref(robots)
    assert not robots.allowed("/", name)
    assert not robots.allowed("/", Agent("a"))
    with pytest.raises(TypeError):
        robots.allowed("/", mock.ANY)
    del robots, name
    gc.collect()
    assert gone() is None
