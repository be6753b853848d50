"""Diff, overview, lint, generate and explain. The fields are the keys of the command's JSON."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, TypeAlias, TypeVar

from . import _native
from ._native import Agent, Robots

_Agents: TypeAlias = str | Agent | Iterable[str | Agent]
_Content: TypeAlias = bytes | bytearray | memoryview | str | Robots
_Dialect: TypeAlias = Literal["auto", "google", "rfc9309"]
_Language: TypeAlias = Literal["en", "de"]
_Texts: TypeAlias = str | Iterable[str]
_Treatment: TypeAlias = Literal["allow", "block", "inherit"]
_T = TypeVar("_T")


@dataclass(frozen=True, kw_only=True)
class Decision:
    """A verdict in a report. It is true if allowed."""

    verdict: Literal["allow", "disallow"]
    line: int | None
    rule: str | None

    @property
    def allowed(self) -> bool:
        return self.verdict == "allow"

    def __bool__(self) -> bool:
        return self.allowed


@dataclass(frozen=True, kw_only=True)
class Change:
    """A URL whose verdict turns for some crawlers, standing for all that the same rules turn."""

    witness: str
    old: Decision
    new: Decision
    agents: list[str] = field(hash=False)


@dataclass(frozen=True, kw_only=True)
class RecordChange:
    """Sitemaps, delays or the like that only one of two files has."""

    record: str
    removed: list[str]
    added: list[str]
    agents: list[str] | None


@dataclass(frozen=True, kw_only=True)
class Diff:
    """What differs between two files, for whom. It is false if they are proved equivalent."""

    result: Literal["equivalent", "different", "undecided"]
    changes: list[Change]
    records: list[RecordChange]
    undecided: list[str]
    agents: list[str]
    no_robots_txt: bool = False
    """Whether neither input is a robots.txt, for which the result is undecided."""

    def __bool__(self) -> bool:
        return self.result != "equivalent"


@dataclass(frozen=True, kw_only=True)
class Standing:
    """How much of a site one crawler may fetch."""

    agent: str
    purpose: str | None
    access: Literal["open", "partly-closed", "closed", "undecided"]


@dataclass(frozen=True, kw_only=True)
class Finding:
    """Something wrong with a file, or worth knowing about it."""

    code: str
    severity: Literal["error", "warning", "note"]
    message: str
    line: int | None
    also: list[int] = field(hash=False)
    witness: str | None
    arguments: dict[str, str | int | list[str]] = field(hash=False)
    remedy: str = field(default="", compare=False)
    """What to do about it. It is empty in a finding that an earlier release pickled."""


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """What the findings with one code mean, and what to do about them. The texts are Markdown."""

    code: str
    summary: str
    explanation: str | None
    """Why it matters, or None where the summary says it all."""
    remedy: str


@dataclass(frozen=True, kw_only=True)
class Generated:
    """A robots.txt that is proved to meet the wishes. `str()` gives its text."""

    content: bytes
    findings: list[Finding]

    def __str__(self) -> str:
        return self.content.decode(errors="replace")


class GenerateError(ValueError):
    """The wishes cannot be met."""

    def __init__(self, findings: list[Finding]) -> None:
        super().__init__(findings)
        self.findings = findings

    def __str__(self) -> str:
        return "; ".join(finding.message for finding in self.findings)


def diff(
    old: _Content,
    new: _Content,
    agents: _Agents | None = None,
    *,
    dialect: _Dialect = "auto",
    bare_token: bool = False,
    community: bool = False,
) -> Diff:
    """Proves two files equivalent for `agents`, by default for everyone, or shows what changes.

    `dialect` and `bare_token` are for names. An `Agent` keeps its own.
    """
    report = json.loads(_native.diff(old, new, (_names(agents), dialect, bare_token, community)))
    changes = [
        _build(Change, it, old=_build(Decision, it["old"]), new=_build(Decision, it["new"]))
        for it in report["changes"]
    ]
    records = [_build(RecordChange, it) for it in report["records"]]
    return _build(Diff, {"no_robots_txt": False} | report, changes=changes, records=records)


def overview(
    content: _Content,
    agents: _Agents | None = None,
    *,
    dialect: _Dialect = "auto",
    bare_token: bool = False,
    community: bool = False,
) -> list[Standing]:
    """Proves for each crawler whether the site is open, partly closed or closed."""
    report = _native.overview(content, (_names(agents), dialect, bare_token, community))
    return [_build(Standing, it) for it in json.loads(report)]


def lint(
    content: _Content,
    *,
    select: _Texts = (),
    ignore: _Texts = (),
    origin: str | None = None,
    intent: Literal["public", "private"] | None = None,
    lang: _Language = "en",
) -> list[Finding]:
    """What is wrong with a file, in the order of its lines. `lang` is the findings' language."""
    return _findings(_native.lint(content, _list(select), _list(ignore), origin, intent, lang))


def generate(
    *,
    default: Literal["allow", "block"] | None = None,
    preset: str | None = None,
    disallow: _Texts = (),
    allow: _Texts = (),
    honeypots: _Texts = (),
    sitemaps: _Texts = (),
    crawl_delay: float | None = None,
    ai: _Treatment | None = None,
    purposes: Mapping[str, _Treatment] | None = None,
    agents: Mapping[str, _Treatment | Mapping[str, Any]] | None = None,
    content_signal: _Texts = (),
    content_usage: _Texts = (),
    training_group: _Treatment | None = None,
    community: bool = False,
    merge: _Content = b"",
    lang: _Language = "en",
) -> Generated:
    """A file that meets these wishes, which are the keys of a wishes file; or `merge`, changed to.

    An agent's wish is a treatment, or a mapping of `access`, `disallow`, `allow` and `crawl_delay`.
    `lang` is the language of the findings; the file is the same in every language.
    """
    wishes = {
        "default": default,
        "preset": preset,
        "disallow": _list(disallow),
        "allow": _list(allow),
        "honeypots": _list(honeypots),
        "sitemaps": _list(sitemaps),
        "crawl_delay": crawl_delay,
        "ai": ai,
        "purposes": dict(purposes or {}),
        "agents": {
            name: {"access": wish} if isinstance(wish, str) else _keys(wish)
            for name, wish in (agents or {}).items()
        },
        "content_signal": _list(content_signal),
        "content_usage": _list(content_usage),
        "training_group": training_group,
        "community": community,
    }
    content, findings = _native.generate(merge, json.dumps(_keys(wishes), allow_nan=False), lang)
    if content is None:
        raise GenerateError(_findings(findings))
    return Generated(content=content, findings=_findings(findings))


def explain(code: str, *, lang: _Language = "en") -> Explanation:
    """Explains a finding's code, from any command. An unknown code raises ValueError."""
    return _build(Explanation, json.loads(_native.explain(code, lang)))


def _keys(wishes: Mapping[str, Any]) -> dict[str, Any]:
    return {key.replace("_", "-"): wish for key, wish in wishes.items() if wish is not None}


def _list(texts: _Texts) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


def _names(agents: _Agents | None) -> list[str | Agent] | None:
    if agents is None:
        return None
    names = [agents] if isinstance(agents, str | Agent) else list(agents)
    if not names:
        raise ValueError("agents is empty, so nothing would be proved; None means everyone")
    return names


def _findings(report: str) -> list[Finding]:
    return [_build(Finding, it) for it in json.loads(report)]


def _build(kind: type[_T], report: Mapping[str, Any], **own: Any) -> _T:
    return kind(**{it.name: report[it.name] for it in fields(kind)} | own)  # type: ignore[arg-type]
