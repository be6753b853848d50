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
    total, removed, alone = Counter[str](), Counter[str](), Counter[str]()
    with pq.ParquetWriter(args.output, data.schema) as output:
        for batch in judged:
            is_kept = pc.field("training").isin(["permitted", "unstated"])
            output.write_batch(batch.filter(is_kept).select(data.schema.names))
            for (answer, signals), count in tally(batch).items():
                total[answer] += count
                if answer == "reserved":
                    removed.update(dict.fromkeys(signals.split(","), count))
                    alone[signals] += count

    print(f"kept {total['permitted'] + total['unstated']:,} of {total.total():,} rows")
    print(f"removed {total['unknown']:,} as unknown, and {total['reserved']:,} as reserved:")
    for signal, count in sorted(removed.items(), key=lambda it: (-it[1], it[0])):
        print(f"  {signal}: {count:,} ({alone[signal]:,} by it alone)")


def tally(batch: pa.RecordBatch) -> dict[tuple[str, str], int]:
    groups = pa.table(batch).group_by(["training", "training_by"]).aggregate([([], "count_all")])
    return {(it["training"], it["training_by"]): it["count_all"] for it in groups.to_pylist()}


if __name__ == "__main__":
    main()
