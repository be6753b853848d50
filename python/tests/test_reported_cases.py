"""The command on the reported cases of the reference data, each with its input and right answer."""

import base64
import json
import os
import re
from pathlib import Path

import pytest
from conftest import run

KINDS = ["lint", "export", "survey", "warc", "audit", "sitemap", "retire"]
SEVERITIES = ["note", "warning", "error"]


def names():
    """A kind without a case stands for itself, so that it is skipped or fails, and is seen."""
    data = os.environ.get("BOTRULES_DATA")
    for kind in KINDS:
        files = sorted(Path(data, "reported-cases").glob(f"{kind}-*.json")) if data else []
        yield from [file.stem for file in files] or [kind]


def content(given, fill):
    return fill(given).encode() if isinstance(given, str) else base64.b64decode(given["b64"])


def at(value, path):
    """What a path such as `agents.0.open` leads to, or `None`."""
    for key in path.split("."):
        value = dict(enumerate(value)).get(int(key)) if isinstance(value, list) else value.get(key)
        if value is None:
            break
    return value


def fits(finding, wanted):
    conditions = {
        "min_severity": lambda it: SEVERITIES.index(finding["severity"]) >= SEVERITIES.index(it),
        "mentions": lambda it: re.search(it, f"{finding.get('url')} {finding['message']}", re.I),
        "line": lambda it: finding["line"] == it,
        "file": lambda it: finding["file"] == it,
    }
    return all(conditions[key](value) for key, value in wanted.items())


def holds(expected, done):
    """An unknown condition is an error, and no output meets none that is about it."""
    report = json.loads(done.stdout) if done.stdout else None
    conditions = {
        "all": lambda options: all(holds(it, done) for it in options),
        "any": lambda options: any(holds(it, done) for it in options),
        "exit": lambda status: done.returncode == status,
        "stderr_mentions": lambda pattern: re.search(pattern, done.stderr.decode(), re.I),
        "json": lambda values: report and all(at(report, it) == values[it] for it in values),
        "finding": lambda wanted: report and any(fits(it, wanted) for it in report["findings"]),
        "no_finding": lambda it: report and not conditions["finding"](it),
    }
    return all(conditions[key](value) for key, value in expected.items())


@pytest.mark.parametrize("name", list(names()))
def test_the_answer_is_right(name, data, serve, tmp_path):
    case = json.loads((data / f"reported-cases/{name}.json").read_text(encoding="utf-8"))
    files = case.get("files", {})
    places = {f"{{file:{file}}}": str(tmp_path / file) for file in files}
    sites = {role: serve((404, {}, b"")) for role in ("site", "other") if role in case}
    places |= {f"{{{role}}}": site.url for role, site in sites.items()}

    def fill(text):
        return re.sub(r"\{[\w:.-]+\}", lambda it: places.get(it[0], it[0]), text)

    for role, site in sites.items():
        for path, page in case[role].items():
            headers = {name: fill(value) for name, value in page.get("headers", {}).items()}
            body = page["body"] if "body" in page else {"b64": page["body_b64"]}
            site.pages[path] = page["status"], headers, content(body, fill)
    for file, given in files.items():
        (tmp_path / file).write_bytes(content(given, fill))
    done = run(*map(fill, case["args"]))
    shown = (done.stdout + done.stderr).decode()
    assert holds(json.loads(fill(json.dumps(case["expect"]))), done), f"{case['right']}\n{shown}"
