from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Future
from typing import Any, Literal, TypeAlias, final

from typing_extensions import Self

_Content: TypeAlias = bytes | bytearray | memoryview | str | Robots
_Dialect: TypeAlias = Literal["google", "rfc9309"]
_Crawlers: TypeAlias = tuple[list[str | Agent] | None, str, bool, bool]
_Inspecting: TypeAlias = tuple[bool, list[str], str]

REDIRECT_LIMIT: int
SIZE_LIMIT: int
VERSION: str

class UrlError(ValueError):
    """A text is no URL."""

@final
class Agent:
    """A crawler, by name or whole User-Agent header. Wherever one is wanted, a `str` will do."""

    def __new__(
        cls, name: str, *, dialect: _Dialect | Literal["auto"] = "auto", bare_token: bool = False
    ) -> Self: ...
    @property
    def name(self) -> str: ...
    @property
    def tokens(self) -> list[str]: ...
    @property
    def dialect(self) -> _Dialect: ...

@final
class Verdict:
    """Whether a URL may be fetched, and which line says so. It is true if allowed."""

    def __new__(cls, allowed: bool, reason: str, line: int | None, rule: str | None) -> Self: ...
    @property
    def allowed(self) -> bool: ...
    @property
    def reason(self) -> str: ...
    @property
    def line(self) -> int | None: ...
    @property
    def rule(self) -> str | None: ...
    def __bool__(self) -> bool: ...

@final
class Robots:
    """A parsed robots.txt. Any bytes or text parse; like crawlers, it reads the first 500 KiB."""

    def __new__(cls, content: _Content) -> Self: ...
    def allowed(self, url: str, agent: str | Agent) -> bool:
        """Whether `agent` may fetch `url`, an absolute URL or a path."""

    def _can_fetch(self, url: str, agent: str | Agent, path_of: Callable[[str], str]) -> bool: ...
    def check(self, url: str, agent: str | Agent) -> Verdict:
        """The verdict, with the line that decided."""

    def allowed_many(self, urls: Iterable[str], agent: str | Agent) -> list[bool]:
        """As `allowed`, for many URLs and without holding the GIL."""

    def check_many(self, urls: Iterable[str], agent: str | Agent) -> list[Verdict]:
        """As `check`, for many URLs and without holding the GIL."""

    def rules_for(self, agent: str | Agent) -> Rules:
        """What the file says to one crawler: its verdicts, delay and usage preferences."""

    @property
    def sitemaps(self) -> list[str]: ...
    @property
    def host(self) -> str | None: ...
    @property
    def truncated(self) -> bool: ...
    def __bytes__(self) -> bytes: ...

@final
class Rules:
    """What a file says to one crawler."""

    def __new__(cls, robots: Robots, agent: str | Agent) -> Self: ...
    def allowed(self, url: str) -> bool: ...
    def check(self, url: str) -> Verdict: ...
    def allowed_many(self, urls: Iterable[str]) -> list[bool]: ...
    def check_many(self, urls: Iterable[str]) -> list[Verdict]: ...
    @property
    def token(self) -> str | None: ...
    @property
    def crawl_delay(self) -> float | None:
        """In seconds. It is the site's number: cap it before you sleep."""

    def content_usage(self, url: str) -> dict[str, bool]: ...
    def content_signal(self, url: str) -> dict[str, bool]: ...
    def _request_rate(self) -> tuple[int, float, tuple[int, int] | None] | None: ...
    def _unknown_value(self, key: str) -> str | None: ...

@final
class State:
    """What the fetches of one origin's robots.txt have shown."""

    def __new__(cls) -> Self: ...
    def record(
        self,
        status: int | None,
        body: _Content | None = None,
        headers: Mapping[Any, Any] | Iterable[tuple[str | bytes, str | bytes]] | None = None,
        *,
        at: float | None = None,
        cut: bool = False,
    ) -> None:
        """Takes in how a fetch ended, redirects followed. A status of `None` is no answer.

        `body` is decoded, and `cut` says that it ended early or could not be decoded any further.
        """

@final
class Ruling:
    """What a policy makes of a state at one time."""

    def __new__(
        cls,
        access: str,
        why: str,
        until: float | None,
        robots: Robots | None,
        is_withheld: bool = False,
    ) -> Self: ...
    @property
    def access(self) -> Literal["allow-all", "disallow-all", "rules"]: ...
    @property
    def why(self) -> str: ...
    @property
    def until(self) -> float | None: ...
    @property
    def robots(self) -> Robots | None: ...
    def allowed(self, url: str, agent: str | Agent) -> bool: ...
    def check(self, url: str, agent: str | Agent) -> Verdict:
        """The verdict, with the line that decided. Without a file in force, its reason is `why`."""

@final
class Policy:
    """How a crawler treats statuses and outages. Times are as `time.time()` gives them."""

    def __new__(
        cls,
        dialect: _Dialect = "rfc9309",
        *,
        keep_last_good_copy: bool = False,
        cautious: bool = False,
        least_lifetime: float = 60.0,
    ) -> Self: ...
    def ruling(self, state: State, now: float | None = None) -> Ruling:
        """What may be crawled `now`. From `next_fetch` on, fetch first."""

    def next_fetch(self, state: State) -> float:
        """When robots.txt is to be fetched again; 0 before the first fetch."""

def robots_url(url: str) -> str:
    """The URL of the robots.txt that governs `url`."""

# The rest is for the package's own modules.

@final
class Client:
    def __new__(cls, settings: object) -> Self: ...
    def check_cached(self, url: str, paced: bool) -> dict[str, Any] | None: ...
    def check(self, url: str, paced: bool) -> dict[str, Any]: ...
    def start(self, url: str, paced: bool, future: Future[dict[str, Any]]) -> Check: ...
    def inspect(self, url: str, options: _Inspecting) -> str: ...
    def start_inspection(self, url: str, options: _Inspecting, future: Future[str]) -> Check: ...
    def close(self) -> None: ...

@final
class Fetch:
    def __new__(cls, state: State, url: str) -> Self: ...
    @property
    def url(self) -> str | None: ...
    def take(
        self, status: int, body: bytes, headers: Iterable[tuple[Any, Any]], cut: bool
    ) -> None: ...
    def fail(self) -> None: ...

@final
class Check:
    def cancel(self) -> None: ...

@final
class Archive:
    def __new__(cls, content: bytes | bytearray) -> Self: ...
    def read(self, size: int) -> list[tuple[Any, ...]]: ...
    @property
    def damaged(self) -> int: ...

@final
class Judge:
    def __new__(
        cls,
        agents: Sequence[str | Agent],
        policy: Policy,
        uses: list[str],
        ignore: list[str],
        threads: int,
    ) -> Self: ...
    def add_files(self, columns: Sequence[object]) -> None: ...
    def keep_only(self, origins: list[str]) -> None: ...
    def judge(self, urls: object) -> list[object]: ...
    @property
    def parsed(self) -> int: ...
    @property
    def foreign(self) -> int: ...

def origins(urls: object, of_files: bool) -> object: ...
def read_archives(
    paths: list[str], take: Callable[[list[tuple[Any, ...]]], object]
) -> tuple[int, list[str]]: ...
def assess(url: str, agent: str | Agent, given: Mapping[str, Any]) -> str: ...
def crawlers(purposes: list[str] | None, has_community: bool) -> str: ...
def crawler(agent: str | Agent) -> str: ...
def read_sitemap(file: _Content, lang: str) -> tuple[list[str], bool, str | None]: ...
def diff(old: _Content, new: _Content, crawlers: _Crawlers) -> str: ...
def overview(file: _Content, crawlers: _Crawlers) -> str: ...
def lint(
    file: _Content,
    select: list[str],
    ignore: list[str],
    origin: str | None,
    intent: str | None,
    lang: str,
) -> str: ...
def generate(old: _Content, wishes: str, lang: str) -> tuple[bytes | None, str]: ...
def explain(code: str, lang: str) -> str: ...
