"""The arithmetic of the charts on a match's page. None of it reads the database."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

from django import template

register = template.Library()

_MOST_GRID_LINES = 5


@register.filter
def percent_of(part: float, whole: float) -> str:
    """As a length for SVG or CSS."""
    return f"{100 * part / (whole or 1):.2f}%"


@register.filter
def share_against(own: float, rival: float) -> str:
    return percent_of(own, own + rival)


@register.simple_tag
def score_axis(rounds: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """Round numbers from zero to the highest score that is plotted."""
    highest = max(
        (max(_plotted(each, row).values()) for each in rounds for row in each["timeline"]), default=0
    )
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_GRID_LINES >= highest)
    marks = range(0, max(highest, 1) + step, step)
    return {"top": marks[-1], "marks": marks}


@register.simple_tag
def score_line(played: Mapping[str, Any], side: str) -> str:
    """An SVG path of steps, in ticks across and points up."""
    start = 0 if played["overtime"] else played["total_before"][side]
    steps = (
        f"H{row['tick']}V{_plotted(played, row)[side]}" for row in played["timeline"] if row["side"] == side
    )
    return f"M0 {start}{''.join(steps)}H{played['ticks']}"


@register.simple_tag
def score_marks(played: Mapping[str, Any], event_type: str) -> list[dict[str, Any]]:
    rows = (row for row in played["timeline"] if row["type"] == event_type)
    return [row | {"height": _plotted(played, row)[row["side"]]} for row in rows]


@register.filter
def shaded_from(cells: Sequence[Mapping[str, float]], thresholds: Sequence[float]) -> list[str]:
    """For each shade, an SVG path with a dot at each of its cells. y is negated, so that north is up."""
    paths = [""] * len(thresholds)
    for cell in cells:
        paths[bisect_right(thresholds, cell["seconds"]) - 1] += f"M{cell['x_m']:g} {-cell['y_m']:g}h0"
    return paths


def _plotted(played: Mapping[str, Any], row: Mapping[str, Any]) -> Mapping[str, int]:
    """Overtime adds nothing to the total, so it is plotted by itself from zero."""
    scores: Mapping[str, int] = row["score" if played["overtime"] else "total"]
    return scores
