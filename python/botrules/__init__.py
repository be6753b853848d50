"""May this crawler fetch this URL, and which line of robots.txt says so?

>>> import botrules
>>> robots = botrules.Robots("User-agent: *\\nDisallow: /admin/")
>>> robots.allowed("https://example.com/shop/", "MyBot")
True
>>> robots.check("/admin/login", "MyBot")
<Verdict: disallow, line 2: "Disallow: /admin/">

`botrules.compat`, `.scrapy`, `.spark` and `.table` are imported by themselves.
"""

from . import _native
from ._client import Client, SiteVerdict
from ._native import Agent, Policy, Robots, Rules, Ruling, State, UrlError, Verdict, robots_url
from ._registry import Crawler, crawler, crawlers
from ._reports import (
    Change,
    Decision,
    Diff,
    Explanation,
    Finding,
    Generated,
    GenerateError,
    RecordChange,
    Standing,
    diff,
    explain,
    generate,
    lint,
    overview,
)
from ._sitemap import Sitemap, read_sitemap
from ._uses import Assessment, Evidence, Hop, Inspection, assess

__version__ = _native.VERSION

__all__ = [
    "Agent",
    "Assessment",
    "Change",
    "Client",
    "Crawler",
    "Decision",
    "Diff",
    "Evidence",
    "Explanation",
    "Finding",
    "GenerateError",
    "Generated",
    "Hop",
    "Inspection",
    "Policy",
    "RecordChange",
    "Robots",
    "Rules",
    "Ruling",
    "SiteVerdict",
    "Sitemap",
    "Standing",
    "State",
    "UrlError",
    "Verdict",
    "assess",
    "crawler",
    "crawlers",
    "diff",
    "explain",
    "generate",
    "lint",
    "overview",
    "read_sitemap",
    "robots_url",
]

# Pickles and tracebacks then name no private module, so those are free to move.
for _name in __all__:
    if globals()[_name].__module__ not in (None, __name__, _native.__name__):
        globals()[_name].__module__ = __name__
