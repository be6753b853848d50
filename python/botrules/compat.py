"""Drop-in replacements for `urllib.robotparser.RobotFileParser` and `protego.Protego`.

They have those interfaces and this engine's verdicts. docs/python.md lists where those differ.
"""

import datetime
import http.client
import re
import urllib.error
import urllib.parse
import urllib.request
import urllib.robotparser
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ._native import SIZE_LIMIT, Fetch, Policy, Robots, State

__all__ = ["Protego", "RequestRate", "RobotFileParser", "VisitTime"]

_TIME = r"([01]?\d|2[0-3]):?([0-5]\d)"


class RobotFileParser(urllib.robotparser.RobotFileParser):
    """As the standard library's. With `cautious`, 401 and 403 disallow all, as they do there."""

    url: str
    allow_all: bool
    disallow_all: bool

    def __init__(self, url: str = "", *, cautious: bool = False) -> None:
        super().__init__(url)
        # Code that inspects these must fail, rather than see no rules.
        for name in ("entries", "default_entry", "groups"):
            vars(self).pop(name, None)
        self._policy = Policy(cautious=cautious)
        self._robots: Robots | None = None

    def read(self) -> None:
        """Fetches the file with `urllib.request`, whose errors other than a status are raised."""
        state = State()
        fetch = Fetch(state, self.url)
        while fetch.url:
            with _open(fetch.url) as response:
                # A `file:` URL has no status.
                status = response.status or 200
                body, is_cut = _read(response) if status < 300 else (b"", False)
                fetch.take(status, body, response.headers.items(), is_cut)
        ruling = self._policy.ruling(state)
        self.allow_all = ruling.access == "allow-all"
        self.disallow_all = ruling.access == "disallow-all"
        self._take(ruling.robots)

    def parse(self, lines: Iterable[str]) -> None:
        """Reads lines, with or without their endings, in place of any earlier ones."""
        self._take(Robots("\n".join(line.rstrip("\r\n") for line in lines)))

    def _take(self, robots: Robots | None) -> None:
        self._robots, self.sitemaps = robots, robots.sitemaps if robots else []
        self.modified()

    def can_fetch(self, useragent: str, url: str) -> bool:
        """Whether the crawler may fetch `url`. Before a file is read, nothing may be."""
        if self.disallow_all or self.allow_all or self._robots is None:
            return self.allow_all and not self.disallow_all
        return self._robots._can_fetch(url, useragent, _path)

    def crawl_delay(self, useragent: str) -> float | None:  # type: ignore[override]
        """The seconds between two requests: an `int` where they are whole."""
        delay = self._robots.rules_for(useragent).crawl_delay if self._robots else None
        return int(delay) if delay is not None and delay.is_integer() else delay

    def request_rate(self, useragent: str) -> urllib.robotparser.RequestRate | None:
        rate = _request_rate(self._robots, useragent) if self._robots else None
        return urllib.robotparser.RequestRate(rate.requests, rate.seconds) if rate else None

    def site_maps(self) -> list[str] | None:
        return (self._robots.sitemaps or None) if self._robots else None

    def __str__(self) -> str:
        return bytes(self._robots or b"").decode(errors="replace")


class RequestRate(NamedTuple):
    requests: int
    seconds: int
    start_time: datetime.time | None
    end_time: datetime.time | None


class VisitTime(NamedTuple):
    start_time: datetime.time
    end_time: datetime.time


class Protego:
    """As the class of the `protego` package."""

    def __init__(self, content: str | bytes = "") -> None:
        self._robots = Robots(content)

    @classmethod
    def parse(cls, content: str | bytes) -> "Protego":
        return cls(content)

    def can_fetch(self, url: str, user_agent: str) -> bool:
        return self._robots._can_fetch(url, user_agent, _path)

    def crawl_delay(self, user_agent: str) -> float | None:
        return self._robots.rules_for(user_agent).crawl_delay

    def request_rate(self, user_agent: str) -> RequestRate | None:
        return _request_rate(self._robots, user_agent)

    def visit_time(self, user_agent: str) -> VisitTime | None:
        value = self._robots.rules_for(user_agent)._unknown_value("visit-time")
        match = re.match(rf"{_TIME}[\s-]+{_TIME}\b", value or "")
        if not match:
            return None
        numbers = [int(number) for number in match.groups()]
        return VisitTime(
            datetime.time(numbers[0], numbers[1]), datetime.time(numbers[2], numbers[3])
        )

    @property
    def sitemaps(self) -> Iterator[str]:
        return iter(self._robots.sitemaps)

    @property
    def preferred_host(self) -> str | None:
        return self._robots.host


def _open(url: str) -> Any:
    """The response to one request, whatever its status, through the opener that is installed."""
    request = urllib.request.Request(url)
    # urllib notes in this attribute where it has been, and follows no redirect once that is full.
    request.redirect_dict = dict.fromkeys(range(1000), 0)  # type: ignore[attr-defined]
    try:
        return urllib.request.urlopen(request)
    except urllib.error.HTTPError as error:
        return error


def _read(response: Any) -> tuple[bytes, bool]:
    """As much of the body as a file can need, packed or not, and whether it ended early."""
    limit = 2 * SIZE_LIMIT
    try:
        body: bytes = response.read(limit)
    except http.client.IncompleteRead as error:
        return error.partial, True
    # A read of a given length takes a connection that ends early for the body's end.
    return body, len(body) < limit and bool(getattr(response, "length", None))


def _path(url: str) -> str:
    """Both originals take any text for a URL, and `//host/path` for one without a scheme."""
    parts = urllib.parse.urlsplit(url)
    query = f"?{parts.query}" if parts.query else ""
    return f"/{parts.path.removeprefix('/')}{query}"


def _request_rate(robots: Robots, agent: str) -> RequestRate | None:
    def time(seconds: int) -> datetime.time:
        return datetime.time(seconds // 3600 % 24, seconds // 60 % 60)

    rate = robots.rules_for(agent)._request_rate()
    if rate is None:
        return None
    requests, seconds, window = rate
    start, end = map(time, window) if window else (None, None)
    return RequestRate(requests, max(1, round(seconds)), start, end)
