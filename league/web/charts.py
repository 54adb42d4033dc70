"""Where the lines and labels of a chart go. Positions are percentages, so that text keeps its size."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from math import ceil
from typing import Any

from engine.canonical import Document
from league.competition.ratings import OPENING_RATING
from league.teams.models import TeamProfile

_MOST_WEEK_LABELS = 14
_MOST_RATING_LINES = 6
_RATING_STEP = 25
_SEASON_LABEL_WIDTH = 30


def rank_chart(tables: Sequence[Sequence[Document]], profiles: Mapping[int, TeamProfile]) -> dict[str, Any]:
    """From the tables of weeks 1, 2 and so on. Lines meet where teams share a rank, but labels never do."""
    weeks, latest = len(tables), tables[-1]
    ranks = defaultdict(list)
    for week, rows in enumerate(tables):
        for row in rows:
            ranks[row["team_id"]].append((week, row["rank"]))
    places = max(map(len, tables))
    shared = Counter(row["rank"] for row in latest)
    lines = [
        {
            "name": row["team"],
            "profile": profiles[row["team_id"]],
            "ranks": [rank for _, rank in ranks[row["team_id"]]],
            "shares_rank": shared[row["rank"]] > 1 and row["rank"],
            "end_y": _share(row["rank"] - 1, places),
            "y": _share(place, places),
            "points": _points(
                (_share(week, weeks), _share(rank - 1, places)) for week, rank in ranks[row["team_id"]]
            ),
        }
        for place, row in enumerate(latest)
    ]
    labelled = range(0, weeks, ceil(weeks / _MOST_WEEK_LABELS))
    return {
        "lines": lines,
        "places": [_share(place, places) for place in range(places)],
        "weeks": [(week + 1, _share(week, weeks)) for week in labelled],
    }


def rating_chart(ratings: Sequence[tuple[int, int]], season_names: Mapping[int, str]) -> dict[str, Any]:
    """From (season ID, rating), oldest first."""
    values = [value for _, value in ratings]
    lowest, highest = min(*values, OPENING_RATING - 1), max(*values, OPENING_RATING + 1)
    step = _RATING_STEP * ceil((highest - lowest) / _RATING_STEP / (_MOST_RATING_LINES - 2))
    bottom, top = lowest // step * step, ceil(highest / step) * step

    def height(value: int) -> float:
        return round(100 * (top - value) / (top - bottom), 1)

    seasons = groupby(range(len(ratings)), key=lambda index: ratings[index][0])
    starts, free_from = [], 0.0
    for season, indexes in seasons:
        x = _share(next(indexes), len(values))
        # A label with no room is left out, and its line stays.
        fits = free_from <= x <= 100 - _SEASON_LABEL_WIDTH / 2
        starts.append((season_names[season] if fits else "", x))
        free_from = x + _SEASON_LABEL_WIDTH if fits else free_from
    return {
        "points": _points((_share(index, len(values)), height(value)) for index, value in enumerate(values)),
        "levels": [(value, height(value)) for value in range(bottom, top + 1, step)],
        "seasons": starts,
        "span": (season_names[ratings[0][0]], season_names[ratings[-1][0]]),
        "lowest": min(values),
        "highest": max(values),
        "last": values[-1],
        "last_y": height(values[-1]),
    }


def _share(index: int, count: int) -> float:
    return round(100 * index / max(count - 1, 1), 2)


def _points(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)
