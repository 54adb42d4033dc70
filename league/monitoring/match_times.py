"""How long matches take, and how often they fail."""

import logging
import time
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf

from django.db import Error, connection
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily, Metric

from engine.registry import sports
from league.monitoring.models import MatchTally

logger = logging.getLogger(__name__)

_BOUNDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, inf)
_ADD_ONE = """INSERT INTO monitoring_matchtally AS tally (sport, failed, bucket, count, seconds)
    VALUES (%s, %s, %s, 1, %s) ON CONFLICT (sport, failed, bucket)
    DO UPDATE SET count = tally.count + 1, seconds = tally.seconds + excluded.seconds"""


@contextmanager
def timed(match_id: int, sport: str) -> Iterator[None]:
    began, failed = time.perf_counter(), True
    try:
        yield
        failed = False
    finally:
        seconds = time.perf_counter() - began
        fields = {"match": match_id, "sport": sport, "failed": failed, "seconds": round(seconds, 3)}
        logger.info("match", extra={"fields": fields})
        # A figure that cannot be kept must not fail a match, or hide why one failed.
        with suppress(Error), connection.cursor() as cursor:
            cursor.execute(_ADD_ONE, [sport, failed, bisect_left(_BOUNDS, seconds), seconds])


def match_metrics() -> list[Metric]:
    times = HistogramMetricFamily("twl_match_seconds", "Time to play and record a match.", labels=["sport"])
    failures = CounterMetricFamily("twl_match_failures", "Tries that raised an error.", labels=["sport"])
    tallies = list(MatchTally.objects.all())
    for sport in (each.key for each in sports()):
        played = [each for each in tallies if each.sport == sport and not each.failed]
        buckets = [
            (
                "+Inf" if bound == inf else str(float(bound)),
                sum(each.count for each in played if each.bucket <= index),
            )
            for index, bound in enumerate(_BOUNDS)
        ]
        times.add_metric([sport], buckets, sum(each.seconds for each in played))
        failures.add_metric(
            [sport], sum(each.count for each in tallies if each.sport == sport and each.failed)
        )
    return [times, failures]
