"""A parser back end and a downloader middleware for Scrapy. docs/scrapy.md has the settings."""

import errno
import logging
import socket
import time
from collections import OrderedDict
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from typing import Any

from scrapy import Request, Spider, robotstxt, signals
from scrapy.crawler import Crawler
from scrapy.exceptions import IgnoreRequest, NotConfigured, StopDownload
from scrapy.http import Response
from scrapy.http.request import NO_CALLBACK
from twisted.internet.defer import DeferredLock

from ._native import SIZE_LIMIT, Agent, Fetch, Policy, Robots, Ruling, State, UrlError, robots_url
from ._waiting import WaitingRoom, for_scheduler, take_back

__all__ = ["RobotParser", "RobotsTxtMiddleware", "RobotsUnreachable"]

logger = logging.getLogger(__name__)

_RECEIVED, _DELAY = "_botrules_received", "_botrules_delay"
_CODING = "X-Botrules-Content-Encoding"
# What it takes to reach a site at all, and so its robots.txt.
_SHARED_META = ("proxy", "bindaddress", "download_timeout")
_LOCAL_ERRORS = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)


class RobotParser(robotstxt.RobotParser):
    """For `ROBOTSTXT_PARSER`: this engine's verdicts under Scrapy's own middleware."""

    def __init__(self, robotstxt_body: bytes) -> None:
        self.robots = Robots(robotstxt_body)

    @classmethod
    def from_crawler(cls, crawler: Crawler, robotstxt_body: bytes) -> "RobotParser":
        return cls(robotstxt_body)

    def allowed(self, url: str | bytes, user_agent: str | bytes) -> bool:
        return self.robots.allowed(_text(url), _text(user_agent))

    def crawl_delay(self, user_agent: str | bytes) -> float | None:
        return self.robots.rules_for(_text(user_agent)).crawl_delay


class RobotsUnreachable(IgnoreRequest):
    """A request is dropped because robots.txt is unreachable. Try it again from `retry_at`."""

    def __init__(self, retry_at: float) -> None:
        super().__init__(retry_at)
        self.retry_at = retry_at

    def __str__(self) -> str:
        return "robots.txt is unreachable"


@dataclass
class _Site:
    state: State = field(default_factory=State)
    queue: DeferredLock = field(default_factory=DeferredLock)
    last_request: float = 0
    failures: int = 0
    """How many fetches in a row have left the site closed."""
    failing_since: float = 0
    age: float = 0
    """How long the last answer had lain in Scrapy's cache."""


class RobotsTxtMiddleware:
    """In place of Scrapy's own: it heeds statuses, outages, expiry and Crawl-delay too."""

    def __init__(self, crawler: Crawler) -> None:
        settings = crawler.settings
        if not settings.getbool("ROBOTSTXT_OBEY"):
            raise NotConfigured
        self._crawler = crawler
        self._agent: str | None = settings["ROBOTSTXT_USER_AGENT"]
        self._policy = Policy(
            Agent(self._agent or settings["USER_AGENT"] or "").dialect,
            keep_last_good_copy=settings.getbool("BOTRULES_KEEP_LAST_GOOD_COPY"),
            cautious=settings.getbool("BOTRULES_CAUTIOUS"),
            least_lifetime=settings.getfloat("BOTRULES_LEAST_LIFETIME", 60),
        )
        self._most_delay = settings.getfloat("BOTRULES_MOST_DELAY", 60)
        self._site_limit = max(1, settings.getint("BOTRULES_SITE_LIMIT", 100_000))
        self._retries = settings.getint("RETRY_TIMES") if settings.getbool("RETRY_ENABLED") else 0
        self._outage_retries = settings.getint("BOTRULES_OUTAGE_RETRIES", 2)
        self._outage_wait = settings.getfloat("BOTRULES_OUTAGE_WAIT", 600)
        self._room = WaitingRoom(crawler, settings.getint("BOTRULES_WAITING_LIMIT", 10_000))
        self._sites: OrderedDict[str, _Site] = OrderedDict()
        crawler.signals.connect(self._stop_endless_body, signals.bytes_received)
        crawler.signals.connect(self._keep_as_sent, signals.response_downloaded)
        crawler.signals.connect(self._note_request, signals.request_reached_downloader)
        # The second comes after AutoThrottle has set its own delay.
        for signal in (signals.request_reached_downloader, signals.response_downloaded):
            crawler.signals.connect(self._keep_delay, signal)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> "RobotsTxtMiddleware":
        return cls(crawler)

    async def process_request(self, request: Request) -> Request | None:
        has_waited = take_back(request)
        if request.meta.get("dont_obey_robotstxt") or not _is_web(request.url):
            return None
        try:
            url = robots_url(request.url)
        except UrlError as error:
            raise IgnoreRequest(str(error)) from error
        site = self._site(url)
        waits = self._is_due(site) or self._outlasts(site, request) or self._turn(site, request) > 0
        # One that `engine.download_async` makes has no scheduler to go back to.
        is_scheduled = request.callback is not NO_CALLBACK
        if waits:
            async with self._room.turn(site.queue):
                if not await self._wait(site, url, request) and is_scheduled:
                    return for_scheduler(request)
        ruling = self._policy.ruling(site.state)
        if _is_outage(ruling) and not ruling.allowed(request.url, self._who(request)):
            self._count("unreachable")
            raise RobotsUnreachable(self._policy.next_fetch(site.state))
        self.process_request_2(ruling, request)
        delay = request.meta[_DELAY] = self._delay(ruling, request)
        # All that waited for one file would otherwise start at once.
        if waits and is_scheduled and not has_waited and not delay and self._room.is_crowded:
            return for_scheduler(request)
        return None

    def process_request_2(self, rp: Ruling | robotstxt.RobotParser, request: Request) -> None:
        """Drops a request that the rules forbid. The name is that of Scrapy's own method."""
        if not rp.allowed(request.url, self._who(request)):
            self._count("forbidden")
            logger.debug("Forbidden by robots.txt: %s", request)
            raise IgnoreRequest("Forbidden by robots.txt")

    def _note_request(self, request: Request) -> None:
        """Only now is it clear that no cache has answered, which would need no delay."""
        if request.meta.get(_DELAY) and _is_web(request.url):
            self._site(robots_url(request.url)).last_request = time.time()

    def _keep_delay(self, request: Request) -> None:
        """Only the downloader's own queue can space requests: any wait before it may bunch up."""
        engine, delay = self._crawler.engine, request.meta.get(_DELAY)
        slot = engine.downloader.slots.get(request.meta["download_slot"]) if engine else None
        if slot is not None and delay:
            slot.delay = max(slot.delay, delay)
            setattr(slot, "jitter" if hasattr(slot, "jitter") else "randomize_delay", 0)

    def _site(self, url: str) -> _Site:
        site = self._sites.get(url) or self._sites.setdefault(url, _Site())
        self._sites.move_to_end(url)
        if len(self._sites) > self._site_limit:
            self._sites.popitem(last=False)
        return site

    async def _wait(self, site: _Site, url: str, request: Request) -> bool:
        """Until the rules are known and the delay is over; False if the crawl is closed first."""
        if self._is_due(site):
            await self._fetch(site, url, request)
        while self._outlasts(site, request):
            if not await self._room.sleep_until(self._policy.next_fetch(site.state)):
                return False
            await self._fetch(site, url, request)
        return await self._room.sleep_until(self._turn(site, request))

    def _is_due(self, site: _Site) -> bool:
        return time.time() + site.age >= self._policy.next_fetch(site.state)

    def _outlasts(self, site: _Site, request: Request) -> bool:
        """Whether robots.txt is unreachable, and `request` is to wait for the next try."""
        return (
            0 < site.failures <= self._outage_retries
            and self._policy.next_fetch(site.state) <= site.failing_since + self._outage_wait
            and not request.meta.get("dont_retry")
        )

    def _turn(self, site: _Site, request: Request) -> float:
        """When the delay after the site's last request is over; 0 if `request` need not wait."""
        ruling = self._policy.ruling(site.state)
        delay = self._delay(ruling, request)
        waits = delay and not self._room.is_full and ruling.allowed(request.url, self._who(request))
        return site.last_request + delay if waits else 0

    def _delay(self, ruling: Ruling, request: Request) -> float:
        delay = ruling.robots.rules_for(self._who(request)).crawl_delay if ruling.robots else None
        return min(delay or 0.0, self._most_delay)

    async def _fetch(self, site: _Site, url: str, cause: Request) -> None:
        self._count("request_count")
        # By default, Scrapy's cache keeps any answer for ever. So it is asked for the first alone.
        is_first = not self._policy.next_fetch(site.state)
        result, is_cached = await self._follow(site, url, cause, may_be_cached=is_first)
        if is_cached and (_is_outage(self._policy.ruling(site.state)) or self._is_due(site)):
            result, _ = await self._follow(site, url, cause, may_be_cached=False)
        ruling = self._policy.ruling(site.state)
        site.failures = site.failures + 1 if _is_outage(ruling) else 0
        if site.failures == 1:
            site.failing_since = time.time()
        if ruling.why == "unreachable":
            logger.warning("%s is unreachable (%s), so its site must wait", url, result)
        elif ruling.why == "fetched" and ruling.robots and hasattr(signals, "robots_parsed"):
            parser = RobotParser(bytes(ruling.robots))
            await self._crawler.signals.send_catch_log_async(
                signal=signals.robots_parsed, robotparser=parser, request=cause
            )

    async def _follow(
        self, site: _Site, url: str, cause: Request, *, may_be_cached: bool
    ) -> tuple[str, bool]:
        """Records the answer. Gives it in words, and whether it came from Scrapy's cache."""
        fetch, site.age = Fetch(site.state, url), 0
        while fetch.url:
            try:
                response = await self._download(fetch.url, cause, may_be_cached)
            except Exception as error:
                _raise_if_local(error)
                self._count(f"exception_count/{type(error)}")
                fetch.fail()
                return repr(error), False
            headers = [(name, it) for name, values in response.headers.items() for it in values]
            headers += [(b"Content-Encoding", it) for it in response.headers.getlist(_CODING)]
            # With this setting, nothing is downloaded: a crawl is replayed as it was.
            if not self._crawler.settings.getbool("HTTPCACHE_IGNORE_MISSING"):
                site.age = max(site.age, _age(response))
            fetch.take(response.status, response.body, headers, "dataloss" in response.flags)
        self._count("response_count")
        self._count(f"response_status_count/{response.status}")
        return f"status {response.status}", "cached" in response.flags

    async def _download(self, url: str, cause: Request, may_be_cached: bool) -> Response:
        engine = self._crawler.engine
        assert engine is not None
        meta: dict[str, Any] = {key: cause.meta[key] for key in _SHARED_META if key in cause.meta}
        meta |= {"dont_obey_robotstxt": True, "dont_redirect": True, "allow_offsite": True}
        # Whether a cut matters depends on the status, and on where it is.
        meta["download_fail_on_dataloss"] = False
        meta["dont_cache"] = not may_be_cached
        headers: dict[str, Any] = {"Accept-Encoding": "identity"}
        headers |= {key: cause.headers[key] for key in ["User-Agent"] if key in cause.headers}
        request = Request(url, NO_CALLBACK, headers=headers, meta=meta | {_RECEIVED: 0})
        for _ in range(1 + max(0, self._retries)):
            with self._room.fetching():
                response = await engine.download_async(request.replace(priority=1000))
            if "dataloss" not in response.flags:
                break
        return response

    def _keep_as_sent(self, response: Response, request: Request) -> None:
        """Keeps other middlewares from passing a damaged robots.txt off as whole."""
        if _RECEIVED not in request.meta:
            return
        # Scrapy unpacks a cut stream in silence, and fails on a corrupt one whatever the status.
        if codings := response.headers.getlist("Content-Encoding"):
            response.headers.setlist(_CODING, codings)
            del response.headers["Content-Encoding"]
        # Its cache forgets that a body was cut, and would make an outage last.
        alone = State()
        alone.record(response.status)
        if "dataloss" in response.flags or _is_outage(self._policy.ruling(alone)):
            request.meta["dont_cache"] = True

    def _stop_endless_body(self, data: bytes, request: Request, spider: Spider) -> None:
        if _RECEIVED in request.meta:
            request.meta[_RECEIVED] += len(data)
            if request.meta[_RECEIVED] > 2 * SIZE_LIMIT:
                raise StopDownload(fail=False)

    def _who(self, request: Request) -> str:
        return self._agent or _text(
            request.headers.get("User-Agent") or self._crawler.settings["USER_AGENT"] or ""
        )

    def _count(self, key: str) -> None:
        if self._crawler.stats is not None:
            self._crawler.stats.inc_value(f"robotstxt/{key}")


def _raise_if_local(error: BaseException) -> None:
    """Raises `OSError` if this machine lacks sockets or memory, which says nothing of the site."""
    cause: BaseException | None = error
    while cause:
        # Twisted keeps the number under a name of its own.
        number = getattr(cause, "errno", None) or getattr(cause, "osError", None)
        if number in _LOCAL_ERRORS:
            raise OSError(number, "this machine cannot fetch robots.txt") from error
        cause = cause.__cause__
    # A look-up that lacks a socket only says "not found".
    socket.socket().close()


def _age(response: Response) -> float:
    """Scrapy's cache gives a `Date` to each response that has none."""
    if "cached" not in response.flags:
        return 0
    date = parsedate_tz(_text(response.headers.get("Date") or ""))
    return max(0, time.time() - (mktime_tz(date) if date else 0))


def _is_outage(ruling: Ruling) -> bool:
    return ruling.why in ("unreachable", "site-down")


def _is_web(url: str) -> bool:
    return url.startswith(("http:", "https:"))


def _text(value: str | bytes) -> str:
    return value if isinstance(value, str) else value.decode(errors="replace")
