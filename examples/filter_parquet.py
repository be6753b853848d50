"""Keeps the rows of a Parquet data set that a crawl's robots.txt files leave open to training.

    python filter_parquet.py DATA ARCHIVES OUTPUT [--agent CCBot] [--ignore training-crawler]

DATA is a Parquet file or a folder of them, with a column `url`. ARCHIVES is a WARC file with
answers for /robots.txt, or a folder of them. Rows whose answer is unknown are removed too.
"""

import argparse
from collections import Counter

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.dataset as ds
import pyarrow.parquet as pq

from botrules.table import add_verdicts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("data", "archives", "output"):
        parser.add_argument(name)
    parser.add_argument("--agent", default="*", help="the crawler that collected the data")
    parser.add_argument("--ignore", action="append", default=[], help="a signal to leave out")
    args = parser.parse_args()

    data = ds.dataset(args.data, partitioning="hive")
    judged = add_verdicts(data, args.archives, args.agent, uses="training", ignore=args.ignore)
    total, removed, alone, unknown = (Counter[str]() for _ in range(4))
    with pq.ParquetWriter(args.output, data.schema) as output:
        for batch in judged:
            is_kept = pc.field("training").isin(["permitted", "unstated"])
            output.write_batch(batch.filter(is_kept).select(data.schema.names))
            for answer, signals, why, count in tally(batch):
                total[answer] += count
                if answer == "reserved":
                    removed.update(dict.fromkeys(signals.split(","), count))
                    alone[signals] += count
                elif answer == "unknown":
                    unknown[signals or ("unreadable" if why == "fetched" else why)] += count

    print(f"kept {total['permitted'] + total['unstated']:,} of {total.total():,} rows")
    print(f"removed {total['reserved']:,} as reserved:")
    for signal, count in sorted(removed.items(), key=lambda it: (-it[1], it[0])):
        print(f"  {signal}: {count:,} ({alone[signal]:,} by it alone)")
    print(f"removed {total['unknown']:,} as unknown:")
    for cause, count in sorted(unknown.items()):
        print(f"  {cause}: {count:,}")


def tally(batch: pa.RecordBatch) -> list[tuple[str, str, str, int]]:
    groups = pa.table(batch).group_by(["training", "training_by", "why"])
    rows = groups.aggregate([([], "count_all")]).to_pylist()
    return [(it["training"], it["training_by"], it["why"], it["count_all"]) for it in rows]


if __name__ == "__main__":
    main()
