"""The caching client."""

import asyncio
import os
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, TypeVar

from . import _native
from ._native import Agent, Policy, Robots
from ._reports import _Language, _list, _Texts
from ._uses import Inspection, _inspection

_T = TypeVar("_T")


@dataclass(frozen=True, kw_only=True)
class SiteVerdict:
    """Whether a URL may be fetched, and what the fetch of robots.txt showed. True if allowed."""

    allowed: bool
    why: str
    """Such as `fetched` or `unavailable`. After `unreachable`, ask again from `next_fetch`."""
    line: int | None
    rule: str | None
    crawl_delay: float | None
    robots: Robots | None
    """The file in force."""
    status: int | None
    final_url: str | None
    """Where the last fetch ended, if it was redirected."""
    failure: str | None
    """What went wrong in the last fetch, other than a status."""
    store_error: str | None
    next_fetch: float

    def __bool__(self) -> bool:
        return self.allowed


@dataclass(frozen=True, eq=False)
class Client:
    """Gives verdicts, and fetches and caches robots.txt as needed.

    Threads can share one. A pickled or forked one keeps its settings and starts with an empty
    cache, unless it has a `store`. A `with` block, or an `async with` block, closes it.
    """

    user_agent: str
    _: KW_ONLY
    agent: str | Agent | None = None
    """Whose rules count; by default, the crawler that `user_agent` names."""
    policy: Policy | None = None
    """By default, that of the agent's dialect."""
    store: str | os.PathLike[str] | None = field(default=None, repr=False)
    """A folder or a `redis://` URL, in which processes share their answers."""
    timeout: float = 30.0
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    ca_cert: str | os.PathLike[str] | None = None
    """A PEM file with certificates to trust besides the system's."""
    proxy_from_env: bool = True
    allow_private_redirects: bool = False
    memory_limit: int = 256 << 20
    least_delay: float = 0.0
    most_delay: float = 60.0
    """With `least_delay`, the bounds within which a paced check keeps to the Crawl-delay."""

    def __post_init__(self) -> None:
        # A forked process lacks its parent's threads, so each has a client of its own.
        store = None if self.store is None else os.path.expanduser(self.store)
        vars(self).update(store=store, headers=dict(self.headers), _by_process={})
        self._own()

    def allowed(self, url: str) -> bool:
        """Whether the absolute `url` may be fetched."""
        own = self._own()
        return bool((own.check_cached(url, False) or own.check(url, False))["allowed"])

    def check(self, url: str, *, paced: bool = False) -> SiteVerdict:
        """The verdict. With `paced`, an allowed URL waits for its turn by the Crawl-delay."""
        own = self._own()
        return SiteVerdict(**(own.check_cached(url, paced) or own.check(url, paced)))

    async def check_async(self, url: str, *, paced: bool = False) -> SiteVerdict:
        """As `check`, in asyncio. It holds no thread while it waits, and can be cancelled.

        A verdict from the cache comes at once, and gives other tasks no turn.
        """
        own = self._own()
        if cached := own.check_cached(url, paced):
            return SiteVerdict(**cached)
        fields: dict[str, Any] = await _result(lambda future: own.start(url, paced, future))
        return SiteVerdict(**fields)

    def inspect(
        self, url: str, *, ignore_robots: bool = False, ignore: _Texts = (), lang: _Language = "en"
    ) -> Inspection:
        """Fetches `url`, and says all that this crawler would conclude: crawl, index and uses.

        It keeps to the Crawl-delay, and requests nothing that robots.txt closes, unless
        `ignore_robots`. `ignore` names kinds of signal to leave out.
        """
        return _inspection(self._own().inspect(url, (ignore_robots, _list(ignore), lang)))

    async def inspect_async(
        self, url: str, *, ignore_robots: bool = False, ignore: _Texts = (), lang: _Language = "en"
    ) -> Inspection:
        """As `inspect`, in asyncio."""
        own, options = self._own(), (ignore_robots, _list(ignore), lang)
        return _inspection(await _result(lambda it: own.start_inspection(url, options, it)))

    def close(self) -> None:
        """Frees its thread, connections and cache. Calls, even running ones, raise ValueError."""
        clients, vars(self)["_by_process"] = vars(self)["_by_process"], None
        if own := (clients or {}).get(os.getpid()):
            own.close()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    async def __aenter__(self) -> "Client":
        return self

    async def __aexit__(self, *error: object) -> None:
        self.close()

    def _own(self) -> _native.Client:
        clients: dict[int, _native.Client] | None = vars(self)["_by_process"]
        if clients is None:
            raise ValueError("the client is closed")
        process = os.getpid()
        return clients.get(process) or clients.setdefault(process, _native.Client(self))

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_by_process": {}}


async def _result(start: Callable[[Future[_T]], _native.Check]) -> _T:
    future: Future[_T] = Future()
    work = start(future)
    try:
        return await asyncio.wrap_future(future)
    finally:
        # After a paced check, this also starts the delay before the next one.
        work.cancel()
