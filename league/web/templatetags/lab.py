"""The figures of a balance report, each as a link to the matches behind it."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from engine.balance.measures import HIGHEST_WIN_RATE, LOWEST_WIN_RATE
from engine.balance.report import CompositionRow, Measure, PartRow
from league.lab import wording
from league.lab.comparison import matches_behind
from league.lab.matches import Selection, selection_of
from league.lab.sources import Source
from league.web.lab.frame import address_of

register = template.Library()

register.filter("rate", wording.rate)
register.filter("amount", wording.amount)
register.filter("difference", wording.difference)
register.filter("is_out_of_band", wording.is_out_of_band)
register.simple_tag(address_of, name="lab_url")

# How far a win rate is from even, or from what it was, for each deeper shade.
_SHADES = (0.05, HIGHEST_WIN_RATE - 0.5, 0.3)


@register.simple_tag
def matches_url(source: Source, selection: Selection | None = None, **wanted: str) -> str:
    query = (selection or Selection(**wanted)).query
    return f"{address_of(source, 'matches')}?{urlencode(query)}"


@register.simple_tag
def cell(
    source: Source,
    value: float | None,
    unit: str = "share",
    selection: Selection | None = None,
    **wanted: str,
) -> SafeString:
    if value is None:
        return mark_safe("–")
    address = matches_url(source, selection, **wanted)
    return format_html('<a class="cell" href="{}">{}</a>', address, wording.amount(value, unit))


@register.simple_tag
def measure_cell(source: Source, measure: Measure, group: str) -> SafeString:
    return cell(source, measure["value"], measure["unit"], matches_behind(measure, group))


@register.simple_tag
def part_cell(source: Source, part: PartRow) -> SafeString:
    selection = selection_of(source.report, part["best_team"] or "", part["best_policy"] or "")
    return cell(source, part["best_win_rate"], selection=selection)


@register.filter
def shade(change: float | None) -> str:
    """A class for the cell's colour. The figure is always written in it too."""
    depth = sum(round(abs(change or 0), 6) > step for step in _SHADES)
    return f"{'up' if change > 0 else 'down'}-{depth}" if change and depth else ""


@register.filter
def heat(win_rate: float | None) -> str:
    return shade(None if win_rate is None else win_rate - 0.5)


@register.filter
def by_win_rate(rows: Sequence[Any]) -> list[Any]:
    return sorted(rows, key=lambda row: -1 if row["win_rate"] is None else row["win_rate"], reverse=True)


@register.filter
def spread_of(rows: Sequence[CompositionRow]) -> dict[str, Any]:
    """The compositions that did best and worst, and whether the threshold holds for all."""
    played = [row for row in by_win_rate(rows) if row["win_rate"] is not None]
    return {
        "best": played[0] if played else None,
        "worst": played[-1] if played else None,
        "flagged": any(row["problems"] or wording.is_out_of_band(row["win_rate"]) for row in rows),
        "limit": f"{wording.rate(LOWEST_WIN_RATE)} to {wording.rate(HIGHEST_WIN_RATE)}",
    }


@register.filter
def spaced(name: str) -> str:
    return name.replace("_", " ").capitalize()
