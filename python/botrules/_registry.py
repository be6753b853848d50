"""The known crawlers. The fields are the keys of `botrules crawlers --format json`."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from . import _native
from ._native import Agent
from ._reports import _build, _list, _Texts


@dataclass(frozen=True, kw_only=True)
class Crawler:
    """What is known of one crawler."""

    token: str
    """Its name in `User-agent` lines."""
    aliases: tuple[str, ...]
    operator: str
    purpose: str
    description: str
    fallbacks: tuple[str, ...]
    """The groups that it tries, in order, where none has its token."""
    ignores_star: bool
    obeys: str
    """Whether its operator says that it obeys robots.txt."""
    crawl_delay: str
    dialect: str
    sends_token: bool
    """False for a token that only controls a use, such as Google-Extended."""
    reverse_dns: tuple[str, ...]
    address_lists: tuple[str, ...]
    page: str | None
    confirmed: bool
    """Whether its operator's own text names it."""
    unconfirmed_facts: tuple[str, ...]
    checked: str
    community_listed: bool
    retired: bool


def crawlers(purpose: _Texts | None = None, *, community: bool = False) -> list[Crawler]:
    """The known crawlers, or those with a purpose such as `ai-training`."""
    purposes = None if purpose is None else _list(purpose)
    return [_crawler(it) for it in json.loads(_native.crawlers(purposes, community))]


def crawler(agent: str | Agent) -> Crawler | None:
    """The known crawler with this name or whole User-Agent header. Anyone can send any header."""
    facts = json.loads(_native.crawler(agent))
    return _crawler(facts) if facts else None


def _crawler(facts: Mapping[str, Any]) -> Crawler:
    return _build(
        Crawler, {key: tuple(it) if type(it) is list else it for key, it in facts.items()}
    )
