"""What sites say about uses of their content. The fields are the keys of `botrules inspect`."""

import json
from collections.abc import ItemsView, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from . import _native
from ._native import Agent, Ruling
from ._reports import _build, _Content, _list, _Texts

_Position: TypeAlias = Literal["reserved", "permitted", "unstated", "unknown"]
_Conclusion: TypeAlias = Literal["allow", "disallow", "unknown"]
_Document: TypeAlias = bytes | bytearray | memoryview | str
_Headers: TypeAlias = Mapping[Any, Any] | Iterable[tuple[str | bytes, str | bytes]]


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """One thing that bears on the uses of a URL."""

    url: str
    source: Literal["robots.txt", "tdmrep.json", "header", "page"]
    line: int | None
    text: str
    signal: str | None
    """Its kind, such as `content-signal`; None where the source could not be read."""
    maturity: Literal["standard", "specification", "draft", "vendor", "convention"] | None
    confirmed: bool | None
    says: _Position
    uses: list[str] = field(hash=False)
    counts: bool
    """Whether it is weighed in the answer."""
    crawlers: list[str] = field(hash=False)
    remark: str | None
    """Why it leaves a use unknown, or does not count."""


@dataclass(frozen=True, kw_only=True)
class Assessment:
    """What a site says about the uses of one URL. `unstated` is no consent."""

    training: _Position
    ai_answers: _Position
    search: _Position
    read: list[str]
    """The sources that were read. The answer covers no others."""
    evidence: list[Evidence]

    def deciding(self, use: Literal["training", "ai_answers", "search"]) -> list[Evidence]:
        """The evidence that gives the answer for `use`."""
        answer = getattr(self, use)
        return [it for it in self.evidence if it.counts and it.says == answer and use in it.uses]

    def __bool__(self) -> bool:
        raise TypeError("there is no single answer; compare .training, .ai_answers or .search")


@dataclass(frozen=True, kw_only=True)
class Hop:
    """One URL on the way to a page, judged by its own origin's robots.txt."""

    url: str
    verdict: Literal["allow", "disallow"]
    why: str
    line: int | None
    rule: str | None
    robots_failure: str | None
    requested: bool
    status: int | None


@dataclass(frozen=True, kw_only=True)
class Inspection(Assessment):
    """All that a crawler would conclude about one URL."""

    url: str
    crawl: _Conclusion
    """Whether robots.txt allows the URL, and each one that it redirects to."""
    verdict: Literal["allow", "disallow"]
    why: str
    line: int | None
    rule: str | None
    index: _Conclusion
    index_reason: str
    final_url: str
    status: int | None
    failure: str | None
    canonical: str | None
    other_canonicals: list[str]
    hops: list[Hop]


def assess(
    url: str,
    agent: str | Agent = "*",
    *,
    robots: _Content | Ruling | None = None,
    robots_status: int | None = None,
    status: int = 200,
    headers: _Headers | None = None,
    html: _Document | None = None,
    tdmrep: _Document | None = None,
    tdmrep_status: int | None = None,
    unread: _Texts = (),
    ignore: _Texts = (),
) -> Assessment:
    """What the given sources tell `agent` about training, AI answers and search. No legal advice.

    A source that is None is not judged. Name those that you could not get in `unread`, or give
    their status; `status` is the page's. `ignore` names kinds of signal to leave out.
    """
    ruling = robots if isinstance(robots, Ruling) else None
    given = {
        "ruling": ruling,
        "robots": _fetched(robots_status, robots),
        "tdmrep": _fetched(tdmrep_status, tdmrep),
        "headers": None if headers is None else _lines(headers),
        "joined": _may_be_joined(headers),
        "status": _status(status),
        "html": html,
        "unread": _list(unread),
        "ignore": _list(ignore),
    }
    report = json.loads(_native.assess(url, agent, given))
    evidence = [_build(Evidence, it | {"url": url}) for it in report["evidence"]]
    return _build(Assessment, report, evidence=evidence)


def _may_be_joined(headers: object) -> bool:
    """A plain mapping has joined the lines with one name. Others have a method that gives each."""
    is_plain = not any(
        hasattr(headers, it) for it in ("get_all", "getall", "getlist", "multi_items")
    )
    return isinstance(headers, ItemsView) or (hasattr(headers, "items") and is_plain)


def _lines(headers: Any) -> list[tuple[Any, Any]]:
    if isinstance(headers, str | bytes):
        raise TypeError("headers must be a mapping or pairs, not one text")
    items = getattr(headers, "multi_items", None) or getattr(headers, "items", None)
    lines = []
    for pair in items() if items else headers:
        if isinstance(pair, Mapping | str | bytes):
            raise TypeError(f"a header must be a pair of its name and value, not {pair!r:.99}")
        name, values = pair
        for value in values if isinstance(values, list) else [values]:
            if not isinstance(value, str | bytes | int):
                raise TypeError(f"a header must be bytes or str, and {name!r} is {value!r:.99}")
            lines.append((name, str(value) if isinstance(value, int) else value))
    return lines


def _status(status: int) -> int:
    """pandas makes floats of whole numbers."""
    if status not in range(1000):
        raise ValueError(f"{status!r:.99} is no HTTP status")
    return int(status)


def _fetched(status: int | None, body: object) -> tuple[int, object] | None:
    if status is None:
        return None if body is None else (200, body)
    return _status(status), body


def _inspection(text: str) -> Inspection:
    report = json.loads(text)
    evidence = [_build(Evidence, it) for it in report["evidence"]]
    hops = [_build(Hop, it) for it in report["hops"]]
    return _build(Inspection, report, evidence=evidence, hops=hops)
