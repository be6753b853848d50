"""Writes the verdict on each URL of a list, by the robots.txt files in WARC archives.

spark-submit examples/spark_verdicts.py WARCS URLS OUT AGENT
"""

import argparse

from pyspark.sql import SparkSession

from botrules.spark import add_verdicts, read_warc


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("warcs", help="a folder or pattern of archives")
    parser.add_argument("urls", help="text files with a URL on each line")
    parser.add_argument("out", help="a new folder, for Parquet files")
    parser.add_argument("agent", help="the crawler, such as GPTBot")
    args = parser.parse_args()

    spark = SparkSession.builder.appName("botrules").getOrCreate()
    urls = spark.read.text(args.urls).withColumnRenamed("value", "url")
    add_verdicts(urls, read_warc(spark, args.warcs), args.agent).write.parquet(args.out)

    counts = spark.read.parquet(args.out).groupBy("verdict").count()
    for verdict, count in sorted(counts.collect()):
        print(verdict, count)


if __name__ == "__main__":
    main()
