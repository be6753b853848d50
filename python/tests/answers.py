"""The table of servers' answers, to which every front end is held. Its `about` explains it."""

import json
from pathlib import Path
from urllib.parse import urljoin, urlsplit

TABLE = json.loads((Path(__file__).parents[2] / "testkit/answers.json").read_text())
PATHS = TABLE["paths"]


def body(name):
    def part(it):
        if isinstance(it, str):
            return it.encode()
        return bytes.fromhex(it["hex"]) if "hex" in it else it["repeat"].encode() * it["times"]

    return b"".join(map(part, TABLE["bodies"][name])) if name else b""


class Case:
    """One case of the table, served by `site`."""

    def __init__(self, row, site):
        self.name, self.row, self.site = row["name"], row, site
        self.urls = [site.url + path for path in PATHS]
        self.robots_url = f"{site.url}/robots.txt"
        own = json.loads(json.dumps(row["responses"]).replace("{port}", str(site.server_port)))
        self.responses = {urljoin(self.robots_url, it.get("at", "")): it for it in own}
        self.answers = []
        for url, response in self.responses.items():
            headers, content = response.get("headers", {}), body(response.get("body"))
            site.pages[urlsplit(url).path] = answer = (response["status"], headers, content)
            if response["status"]:
                self.answers.append((url, *answer))

    def meaning(self, front_end, cautious=False):
        """The reason and the allowed paths, or else `unknown` or `raises`."""
        others = (it["means"] for it in self.row.get("differs", []) if front_end in it["for"])
        name = next(others, self.row["means"])
        if name in ("unknown", "raises"):
            return name
        if name == "forbidden" and cautious:
            return "forbidden", []
        return TABLE["meanings"][name]["why"], TABLE["meanings"][name]["allows"]


def allowed(verdicts):
    """The paths that are allowed, given whether each is."""
    return [path for path, is_allowed in zip(PATHS, verdicts, strict=True) if is_allowed]
