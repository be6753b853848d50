import pickle
import re
import sys
import urllib.robotparser

import protego
import pytest
from conftest import ROOT

from botrules import compat

FILE = """User-agent: *
Disallow: /a
Crawl-delay: 3
Request-rate: 10/1m 0600-0845
Visit-time: 0200-0630

User-agent: figtree
Disallow: /b
Request-rate: 9/30

Sitemap: https://example.com/s.xml
Host: example.com
"""
URLS = ["", "/a", "a", "//example.com/a", "https://example.com", "https://example.com/b?c", "/ä"]


def standard(kind, text):
    parser = kind()
    parser.parse(text.splitlines(keepends=kind is compat.RobotFileParser))
    return parser


@pytest.mark.parametrize("agent", ["*", "FigTree/2.0", "other"])
def test_plain_files_give_the_originals_answers(agent):
    own, theirs = (
        pickle.loads(pickle.dumps(compat.Protego.parse(FILE))),
        protego.Protego.parse(FILE),
    )
    for method in ["crawl_delay", "request_rate", "visit_time"]:
        assert getattr(own, method)(agent) == getattr(theirs, method)(agent)
    assert (list(own.sitemaps), own.preferred_host) == (
        list(theirs.sitemaps),
        theirs.preferred_host,
    )
    assert [own.can_fetch(url, agent) for url in URLS] == [
        theirs.can_fetch(url, agent) for url in URLS
    ]

    text = FILE.replace("1m 0600-0845", "60")
    own, theirs = (standard(it.RobotFileParser, text) for it in (compat, urllib.robotparser))
    for method in ["crawl_delay", "request_rate"]:
        assert repr(getattr(own, method)(agent)) == repr(getattr(theirs, method)(agent))
    assert own.site_maps() == theirs.site_maps()
    urls = [url for url in URLS if url != "a"]
    assert [own.can_fetch(agent, url) for url in urls] == [
        theirs.can_fetch(agent, url) for url in urls
    ]


def test_nothing_is_allowed_before_a_file_is_read():
    parser = compat.RobotFileParser()
    assert (parser.can_fetch("a", "/"), parser.mtime(), parser.site_maps()) == (False, 0, None)


def test_the_table_of_differences_is_true():
    rows = re.findall(
        r"^\| (`User-agent.*?) \| `(.*?)` \| (\w+) \| (\w+) \| (\w+) \|",
        (ROOT / "docs/python.md").read_text(),
        re.M,
    )
    assert len(rows) >= 5
    for lines, path, *shown in rows:
        text = "\n".join(re.findall("`(.*?)`", lines)).replace("(blank)", "")
        found = [
            compat.Protego.parse(text).can_fetch(path, "MyBot"),
            protego.Protego.parse(text).can_fetch(path, "MyBot"),
            standard(urllib.robotparser.RobotFileParser, text).can_fetch("MyBot", path),
        ]
        # Later versions of the standard library mend some of its own.
        count = 3 if sys.version_info < (3, 13) else 2
        assert ["allow" if it else "disallow" for it in found][:count] == shown[:count], lines
