"""A program written against a release keeps working: released/python.txt stays true."""

import dataclasses
import importlib
import inspect

from conftest import ROOT, hold_to_release

MODULES = ["botrules", "botrules.compat", "botrules.scrapy", "botrules.spark", "botrules.table"]
# Callers get these, and never make them.
RESULTS = [
    "Change",
    "Crawler",
    "Decision",
    "Diff",
    "Evidence",
    "Explanation",
    "Finding",
    "Generated",
    "Hop",
    "Inspection",
    "RecordChange",
    "SiteVerdict",
    "Sitemap",
    "Standing",
    "Assessment",
]


def parameters(name, function):
    try:
        signature = inspect.signature(function)
    except ValueError:
        return
    own = [it for it in signature.parameters.values() if it.name != "self"]
    yield f"{name} requires ({', '.join(it.name for it in own if it.default is it.empty)})"
    for place, it in enumerate(own):
        position = "keyword" if it.kind is it.KEYWORD_ONLY else place
        default = "" if it.default is it.empty else f" = {it.default!r}"
        yield f"{name} takes {it.name} as {position}{default}"


def members(name, kind):
    for base in kind.__mro__[1:-1]:
        yield f"{name} is a {base.__name__}"
    if kind.__name__ not in RESULTS:
        yield from parameters(name, kind)
    if dataclasses.is_dataclass(kind):
        yield from (f"{name}.{field.name}" for field in dataclasses.fields(kind))
    for member, value in vars(kind).items():
        if not member.startswith("_") or member in ("__bool__", "__bytes__", "__str__"):
            yield f"{name}.{member}"
            if callable(value) or isinstance(value, classmethod):
                yield from parameters(f"{name}.{member}", getattr(kind, member))


def interface():
    for module in map(importlib.import_module, MODULES):
        for public in module.__all__:
            name, value = f"{module.__name__}.{public}", getattr(module, public)
            yield name
            yield from (members if inspect.isclass(value) else parameters)(name, value)


def test_nothing_released_is_gone():
    hold_to_release(ROOT / "released/python.txt", set(interface()))
