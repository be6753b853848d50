"""botrules beside fastrobots and Protego, on the real files and queries of the reference data."""

import asyncio
import csv
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import fastrobots
from protego import Protego

from botrules import Client, Robots, compat

ROUNDS = 15
BATCH = 200
SMALL = 300

# A file's text, and the URLs with the agents that it is asked about.
Site = tuple[str, list[tuple[str, str]]]
# It prepares a round, and gives what is timed.
Contender = Callable[[], Callable[[], object]]


def race(title: str, count: int, contenders: dict[str, Contender]) -> None:
    """Prints each one's best time, of rounds in which they take turns, beside the first's."""
    best = dict.fromkeys(contenders, float("inf"))
    for _ in range(ROUNDS):
        for name, prepare in contenders.items():
            run = prepare()
            start = time.perf_counter()
            run()
            best[name] = min(best[name], time.perf_counter() - start)
            # What it holds is freed outside the time of the next.
            del run
    print(title)
    first = next(iter(best.values()))
    for name, seconds in best.items():
        print(f"  {name:<26}{seconds / count * 1e9:>12,.0f} ns{seconds / first:>8.2f}x")


def load() -> list[Site]:
    data = Path(os.environ["BOTRULES_DATA"])
    queries: dict[str, list[tuple[str, str]]] = defaultdict(list)
    with open(data / "sites-verdicts.tsv", newline="", encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE):
            queries[row["file"]].append((row["url"], sys.intern(row["agent"])))
    return [
        ((data / "sites" / name).read_bytes().decode("utf-8-sig", "ignore"), asked)
        for name, asked in queries.items()
    ]


def parse(sites: list[Site]) -> None:
    def all_with(parser: Callable[[str], object]) -> Contender:
        return lambda: lambda: [parser(text) for text, _ in sites]

    parsers: dict[str, Callable[[str], object]] = {
        "botrules": Robots,
        "fastrobots": fastrobots.Robots.parse,
        "Protego": Protego.parse,
    }
    race("Parse", len(sites), {name: all_with(parser) for name, parser in parsers.items()})


def asking(
    sites: list[Site], method_of: Callable[[str], Callable[[str, str], bool]]
) -> Callable[[], object]:
    parsed = [(method_of(text), asked) for text, asked in sites]
    return lambda: [ask(url, agent) for ask, asked in parsed for url, agent in asked]


def check(title: str, sites: list[Site]) -> None:
    """The agents take turns, on files that have been asked before."""
    runs = {
        "botrules": asking(sites, lambda text: Robots(text).allowed),
        "fastrobots": asking(sites, lambda text: fastrobots.Robots.parse(text).allowed),
        "Protego": asking(sites, lambda text: Protego.parse(text).can_fetch),
    }

    def again(run: Callable[[], object]) -> Contender:
        def warmed() -> Callable[[], object]:
            # This refills the caches that the last contender has emptied.
            run()
            return run

        return warmed

    count = sum(len(asked) for _, asked in sites)
    race(title, count, {name: again(run) for name, run in runs.items()})


def first_pass(sites: list[Site]) -> None:
    race(
        "can_fetch, first pass over fresh files",
        sum(len(asked) for _, asked in sites),
        {
            "botrules.compat": lambda: asking(sites, lambda it: compat.Protego.parse(it).can_fetch),
            "Protego": lambda: asking(sites, lambda it: Protego.parse(it).can_fetch),
        },
    )


def batches(sites: list[Site]) -> None:
    def urls(asked: list[tuple[str, str]]) -> list[str]:
        return [f"{asked[n % len(asked)][0]}{n // len(asked) or ''}" for n in range(BATCH)]

    jobs = [(Robots(text), Protego.parse(text), urls(asked)) for text, asked in sites]
    race(
        f"Check in batches of {BATCH}",
        len(sites) * BATCH,
        {
            "botrules": lambda: (
                lambda: [it.allowed_many(urls, "Googlebot") for it, _, urls in jobs]
            ),
            "Protego": lambda: (
                lambda: [[it.can_fetch(url, "Googlebot") for url in urls] for _, it, urls in jobs]
            ),
        },
    )


def cached() -> None:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\nUser-agent: *\nDisallow: /1\n")

    server = HTTPServer(("127.0.0.1", 0), Handler)
    Thread(target=server.serve_forever, daemon=True).start()
    client = Client("MyBot", proxy_from_env=False)
    urls = [f"http://127.0.0.1:{server.server_port}/{n}" for n in range(20_000)]

    async def awaiting() -> None:
        for url in urls:
            await client.check_async(url)

    def calling() -> None:
        for url in urls:
            client.check(url)

    contenders: dict[str, Contender] = {
        "check": lambda: calling,
        "check_async": lambda: lambda: asyncio.run(awaiting()),
    }
    race("A verdict from the client's cache", len(urls), contenders)


def main() -> None:
    sites = load()
    parse(sites)
    # fastrobots takes a URL for a path, and so would allow all.
    site = "https://example.com"
    paths = [(text, [(url.removeprefix(site), it) for url, it in asked]) for text, asked in sites]
    check("Check", paths)
    check(f"Check on files under {SMALL} bytes", [it for it in paths if len(it[0]) < SMALL])
    first_pass(sites)
    batches(sites)
    cached()


if __name__ == "__main__":
    main()
