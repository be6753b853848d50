"""`add_verdicts` on two executors of one core each: 100,000 origins with real files, one giant."""

import os
import sys
import time
from pathlib import Path

import pyspark
from pyspark.sql import SparkSession
from pyspark.sql import functions as f

from botrules.spark import add_verdicts

ORIGINS = 100_000


def main() -> None:
    os.environ["SPARK_HOME"] = str(Path(pyspark.__file__).parent)
    os.environ |= {"SPARK_LOCAL_IP": "127.0.0.1", "PYSPARK_PYTHON": sys.executable}
    builder = SparkSession.builder.master("local-cluster[2,1,4096]")
    spark = (
        builder.config("spark.executor.memory", "4g")
        .config("spark.ui.enabled", False)
        .getOrCreate()
    )
    files = sorted(Path(os.environ["BOTRULES_DATA"], "sites").iterdir())
    bodies = spark.createDataFrame(
        [(n, it.read_bytes()) for n, it in enumerate(files)], "n long, body binary"
    )
    robots = spark.range(ORIGINS).join(f.broadcast(bodies), f.col("id") % len(files) == f.col("n"))
    robots = robots.select(f.format_string("https://s%d.example", "id").alias("origin"), "body")

    # The first run warms the JVMs up.
    for count in (1_000_000, 20_000_000):
        host = f.when(f.col("id") % 3 == 0, 0).otherwise(f.pmod(f.xxhash64("id"), ORIGINS))
        url = f.format_string("https://s%d.example/news/2026/some-long-title-%d.html", host, "id")
        start = time.perf_counter()
        judged = add_verdicts(spark.range(count).select(url.alias("url")), robots, "GPTBot")
        judged.write.format("noop").mode("overwrite").save()
        seconds = time.perf_counter() - start
        print(f"{count:>12,} URLs in {seconds:5.1f} s: {count / seconds / 2:,.0f} a second a core")


if __name__ == "__main__":
    main()
