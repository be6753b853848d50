"""The sitemap reader."""

from dataclasses import dataclass

from . import _native
from ._reports import _Language


@dataclass(frozen=True, kw_only=True)
class Sitemap:
    """What a sitemap lists."""

    urls: list[str]
    is_index: bool
    """Whether the URLs are those of further sitemaps."""
    fault: str | None
    """Why Google would reject it or a part of it, in words. URLs may then be missing."""


def read_sitemap(
    content: bytes | bytearray | memoryview | str, *, lang: _Language = "en"
) -> Sitemap:
    """Reads XML, an RSS or Atom feed, or lines, gzipped or not, as far as a crawler would."""
    urls, is_index, fault = _native.read_sitemap(content, lang)
    return Sitemap(urls=urls, is_index=is_index, fault=fault)
