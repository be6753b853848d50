import contextlib
import csv
import io
import os
import subprocess
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from answers import TABLE, Case
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

ROOT = Path(__file__).parents[2]
RULES = b"User-agent: *\nDisallow: /a\n\nUser-agent: GPTBot\nDisallow: /"
os.environ["NO_PROXY"] = os.environ["no_proxy"] = "*"


@pytest.fixture(scope="session")
def data():
    if not os.environ.get("BOTRULES_DATA"):
        pytest.skip("needs BOTRULES_DATA")
    return Path(os.environ["BOTRULES_DATA"])


@pytest.fixture(scope="session")
def verdicts(data):
    """The rows of the reference table, by file."""
    by_file = defaultdict(list)
    with open(data / "sites-verdicts.tsv", newline="", encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE):
            by_file[data / "sites" / row["file"]].append(row)
    return by_file


def hold_to_release(listing, present):
    """Fails if a line of `listing` is not `present`. BOTRULES_RELEASE adds the new ones to it."""
    released = set(listing.read_text().splitlines())
    assert sorted(released - present) == []
    if os.environ.get("BOTRULES_RELEASE"):
        listing.write_text("".join(f"{line}\n" for line in sorted(present)))


def run(*args, stdin=b""):
    """A finished run of the built `botrules` command."""
    target = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
    return subprocess.run([target / "debug/botrules", *args], input=stdin, capture_output=True)


def command(*args, stdin=b""):
    """The standard output of a run that ends without an error."""
    done = run(*args, stdin=stdin)
    assert done.returncode < 2, done.stderr
    return done.stdout.decode()


def warc(answers, gzip=True):
    """An archive by warcio of (url, status, headers, body), each with its request."""
    out = io.BytesIO()
    writer = WARCWriter(out, gzip=gzip)
    writer.write_record(writer.create_warcinfo_record("a.warc", {"software": "warcio"}))
    for url, status, headers, body in answers:
        asked = StatusAndHeaders("GET /robots.txt HTTP/1.1", [], is_http_request=True)
        writer.write_record(writer.create_warc_record(url, "request", http_headers=asked))
        head = StatusAndHeaders(f"{status} Some", list(headers.items()), protocol="HTTP/1.1")
        payload = {"payload": io.BytesIO(body), "length": len(body), "http_headers": head}
        writer.write_record(writer.create_warc_record(url, "response", **payload))
    return out.getvalue()


@pytest.fixture
def archives(tmp_path):
    def answer(host, status, body=b"", **headers):
        return f"https://{host}/robots.txt", status, headers, body

    hops = [answer(f"h{n}", 301, Location=f"//h{n + 1}/robots.txt") for n in range(6)]
    first = [answer("a", 200, RULES), answer("b", 404, RULES), answer("c", 503), *hops]
    first += [
        answer("d", 301, Location="//cdn/r.txt"),
        answer("e", 302, Location="//gone/robots.txt"),
    ]
    second = [("https://cdn/r.txt", 200, {}, RULES), answer("h6", 200, RULES)]
    (tmp_path / "warc").mkdir()
    (tmp_path / "warc/1.warc.gz").write_bytes(warc(first))
    (tmp_path / "warc/2.warc.gz").write_bytes(warc([])[:-9] + warc(second))
    return tmp_path / "warc"


class Site(ThreadingHTTPServer):
    """Answers from `pages`: a path's (status, headers, body), or a list of them to use in turn."""

    def __init__(self, pages):
        super().__init__(("127.0.0.1", 0), Handler)
        self.pages, self.log = pages, []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    @property
    def paths(self):
        return [path for path, _ in self.log]

    def close(self):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        self.server.log.append((self.path, time.monotonic()))
        answer = self.server.pages.get(self.path, (200, {}, b"a page"))
        if isinstance(answer, list):
            answer = answer.pop(0) if len(answer) > 1 else answer[0]
        status, headers, body = answer() if callable(answer) else answer
        self.close_connection = True
        if status is None:
            return
        self.send_response(status)
        length = {} if "Transfer-Encoding" in headers else {"Content-Length": str(len(body))}
        for name, value in ({"Connection": "close"} | length | headers).items():
            self.send_header(name, value)
        self.end_headers()
        with contextlib.suppress(ConnectionError):
            self.wfile.write(body)

    def log_message(self, *args):
        pass


@pytest.fixture
def serve():
    sites = []

    def start(robots, **pages):
        pages = {f"/{path}": answer for path, answer in pages.items()}
        sites.append(Site({"/robots.txt": robots} | pages))
        return sites[-1]

    yield start
    for site in sites:
        site.close()


@pytest.fixture(scope="module")
def cases():
    """The table of answers, each case on a server of its own."""
    cases = [Case(row, Site({})) for row in TABLE["cases"]]
    yield cases
    with ThreadPoolExecutor(len(cases)) as pool:
        pool.map(Site.close, [case.site for case in cases])
