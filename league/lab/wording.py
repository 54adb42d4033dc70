"""A report's figures as people read them, alike in a terminal and on a page."""

from engine.balance.measures import HIGHEST_WIN_RATE, LOWEST_WIN_RATE, percent
from engine.balance.report import Measure
from engine.sport import Rules

_EXACT = (
    "The suite is every pairing of a fixed set of teams, and each match always plays the same. "
    "It is not a sample, so its figures are exact for these teams and have no confidence intervals."
)
_SAMPLED = (
    "The suite is every pairing of a fixed set of teams, with fixed seeds, so it always comes out the same. "
    "Other seeds would give other figures, above all where few matches are behind one."
)


def precision_of(rules: Rules) -> str:
    return _SAMPLED if rules.needs_seed(playoff=False) else _EXACT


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


def difference(value: float | None, unit: str) -> str:
    """That of two shares is in percentage points."""
    if value is None:
        return "–"
    size = f"{100 * abs(value):.1f}".removesuffix(".0") if unit == "share" else amount(abs(value), unit)
    return "0" if size in ("0", "0 s") else f"{'+' if value > 0 else '−'}{size}"


def is_out_of_band(win_rate: float | None) -> bool:
    return win_rate is not None and not LOWEST_WIN_RATE <= win_rate <= HIGHEST_WIN_RATE
