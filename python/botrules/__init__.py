"""May this crawler fetch this URL, and which line of robots.txt says so?

>>> import botrules
>>> robots = botrules.Robots("User-agent: *\\nDisallow: /admin/")
>>> robots.allowed("https://example.com/shop/", "MyBot")
True
>>> robots.check("/admin/login", "MyBot")
<Verdict: disallow, line 2: "Disallow: /admin/">

`botrules.compat`, `botrules.scrapy` and `botrules.spark` are imported by themselves.
"""

from . import _native
from ._client import Client, SiteVerdict
from ._native import Agent, Policy, Robots, Rules, Ruling, State, UrlError, Verdict, robots_url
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

__version__ = _native.VERSION

__all__ = [
    "Agent",
    "Change",
    "Client",
    "Decision",
    "Diff",
    "Explanation",
    "Finding",
    "GenerateError",
    "Generated",
    "Policy",
    "RecordChange",
    "Robots",
    "Rules",
    "Ruling",
    "SiteVerdict",
    "Standing",
    "State",
    "UrlError",
    "Verdict",
    "diff",
    "explain",
    "generate",
    "lint",
    "overview",
    "robots_url",
]

# Pickles and tracebacks then name no private module, so those are free to move.
for _name in __all__:
    if globals()[_name].__module__ in ("botrules._client", "botrules._reports"):
        globals()[_name].__module__ = __name__
