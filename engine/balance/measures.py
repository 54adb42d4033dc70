"""Rates, and the thresholds that turn them into flags."""

from collections.abc import Sequence

from engine.balance.jobs import Trial
from engine.balance.report import Measure

LOWEST_WIN_RATE = 0.35
HIGHEST_WIN_RATE = 0.65
MOST_DRAWS = 0.2


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def win_rate(trials: Sequence[Trial]) -> float | None:
    """Side A's."""
    return ratio(sum(trial.half_wins() for trial in trials), 2 * len(trials))


def percent(rate: float) -> str:
    return f"{rate:.1%}".replace(".0%", "%")


def share(key: str, label: str, value: float | None, *, at_most: float | None = None) -> Measure:
    limit = flag = None
    if at_most is not None:
        limit = f"at most {percent(at_most)}"
        if value is not None and value > at_most:
            flag = f"{label}: {percent(value)}, above {percent(at_most)}"
    return Measure(key=key, label=label, value=value, unit="share", limit=limit, flag=flag)


def seconds(key: str, label: str, value: float | None, *, at_least: int | None = None) -> Measure:
    limit = flag = None
    if at_least is not None:
        limit = f"at least {at_least} s"
        if value is not None and value < at_least:
            flag = f"{label}: {value:.2f} s, before {at_least} s"
    return Measure(key=key, label=label, value=value, unit="s", limit=limit, flag=flag)


def count(key: str, label: str, value: float | None, *, within: int | None = None) -> Measure:
    """`within` is how far from 0 it may be."""
    limit = flag = None
    if within is not None:
        limit = f"within {within} of 0" if within else "exactly 0"
        if value and abs(value) > within:
            flag = f"{label}: {value}, not {limit.removeprefix('exactly ')}"
    return Measure(key=key, label=label, value=value, unit="count", limit=limit, flag=flag)
