"""A report's figures as people read them, alike in a terminal and on a page."""

from engine.balance.measures import percent
from engine.balance.report import Measure

NOT_A_SAMPLE = (
    "The suite is every pairing of a fixed set of teams, and each match always plays the same. "
    "It is not a sample, so its figures are exact for these teams and have no confidence intervals."
)


def rate(value: float | None) -> str:
    return amount(value, "share")


def amount(value: float | None, unit: str) -> str:
    if value is None:
        return "–"
    if unit == "share":
        return percent(value)
    number = f"{value:,.2f}".rstrip("0").removesuffix(".")
    return f"{number} s" if unit == "s" else number


def measured(measure: Measure) -> str:
    return amount(measure["value"], measure["unit"])
