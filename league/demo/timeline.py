"""When the demo's seasons start, so that all but the last are over and the last is under way today."""

from datetime import date, timedelta
from typing import NamedTuple

from engine.errors import Unreadable
from league.competition.calendar import FIRST_YEAR

MAX_TEAMS = 64
MAX_SEASONS = 500

_WEEKS_ALREADY_PLAYED = 4
_PLAYOFF_WEEKS = 2
_BREAK_WEEKS = 2


class SeasonDates(NamedTuple):
    first_date: date
    days_between: int


def season_dates(finished_seasons: int, team_count: int, today: date) -> list[SeasonDates]:
    """For each finished season and then the one under way. A very long history is played daily, to fit."""
    weeks_per_leg = _weeks_per_leg(team_count)
    # A third leg's worth of weeks is room for the longest possible tiebreak.
    weeks_per_season = 3 * weeks_per_leg + _PLAYOFF_WEEKS + _BREAK_WEEKS
    yesterday = today - timedelta(days=1)
    for days_between in (7, 1):
        week = timedelta(days=days_between)
        current = yesterday - week * (min(_WEEKS_ALREADY_PLAYED, weeks_per_leg) - 1)
        starts = [current - week * weeks_per_season * ago for ago in range(finished_seasons, -1, -1)]
        if starts[0].year >= FIRST_YEAR:
            return [SeasonDates(start, days_between) for start in starts]
    raise Unreadable(f"{finished_seasons} seasons of {team_count} teams would have begun before {FIRST_YEAR}")


def first_date_of_a_short_season(team_count: int, today: date) -> date:
    """A Sunday from which one leg, the longest tiebreak and the playoffs are all over by today."""
    weeks = 2 * _weeks_per_leg(team_count) + _PLAYOFF_WEEKS
    return today - timedelta(days=today.isoweekday(), weeks=weeks - 1)


def _weeks_per_leg(team_count: int) -> int:
    return team_count - 1 + team_count % 2
