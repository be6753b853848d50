"""botrules beside Protego, on the real files and queries of the reference data."""

import csv
import os
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from protego import Protego

from botrules import Robots, compat

ROUNDS = 7
BATCH = 200


def race(title: str, count: int, contenders: dict[str, Callable[[], object]]) -> None:
    """Prints each one's best time, of rounds in which they take turns. The first is the peer."""
    best = dict.fromkeys(contenders, float("inf"))
    for _ in range(ROUNDS):
        for name, run in contenders.items():
            start = time.perf_counter()
            run()
            best[name] = min(best[name], time.perf_counter() - start)
    print(title)
    for name, seconds in best.items():
        print(f"  {name:<26}{seconds / count * 1e9:>12,.0f} ns{best['Protego'] / seconds:>8.1f}x")


def main() -> None:
    data = Path(os.environ["BOTRULES_DATA"])
    queries: dict[str, list[tuple[str, str]]] = defaultdict(list)
    with open(data / "sites-verdicts.tsv", newline="", encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE):
            queries[row["file"]].append((row["url"], row["agent"]))
    texts = [(data / "sites" / name).read_bytes().decode("utf-8-sig", "ignore") for name in queries]
    race(
        "Parse",
        len(texts),
        {
            "Protego": lambda: [Protego.parse(text) for text in texts],
            "botrules": lambda: [Robots(text) for text in texts],
        },
    )

    sites = [
        (Protego.parse(text), Robots(text), compat.Protego.parse(text), asked)
        for text, asked in zip(texts, queries.values(), strict=True)
    ]
    race(
        "Check",
        sum(map(len, queries.values())),
        {
            "Protego": lambda: [it.can_fetch(u, a) for it, _, _, asked in sites for u, a in asked],
            "botrules": lambda: [it.allowed(u, a) for _, it, _, asked in sites for u, a in asked],
            "botrules.compat.Protego": lambda: [
                it.can_fetch(u, a) for _, _, it, asked in sites for u, a in asked
            ],
        },
    )

    batches = [
        (peer, own, [f"{asked[n % len(asked)][0]}{n // len(asked) or ''}" for n in range(BATCH)])
        for peer, own, _, asked in sites
    ]
    race(
        f"Check in batches of {BATCH}",
        len(sites) * BATCH,
        {
            "Protego": lambda: [
                [it.can_fetch(u, "Googlebot") for u in urls] for it, _, urls in batches
            ],
            "botrules": lambda: [it.allowed_many(urls, "Googlebot") for _, it, urls in batches],
        },
    )


if __name__ == "__main__":
    main()
