"""Who meets whom in which week, and on which side.

This is the circle method. An odd number of teams stand in a circle, and each week a different one is the
pivot. Teams equally far to its left and right meet. The pivot rests or, if the league has an even number of
teams, meets the one that stands outside the circle.
"""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple

from engine.errors import Refused
from league.competition.teams import TeamKey, require_distinct

MIN_TEAMS = 2
MAX_TEAMS = 256


class Pairing(NamedTuple, Generic[TeamKey]):
    """`a` is the home side."""

    week: int
    a: TeamKey
    b: TeamKey


def round_robin(teams: Sequence[TeamKey], *, legs: int = 2) -> list[Pairing[TeamKey]]:
    """Every fixture, in week order from week 1. The second leg repeats the first with the sides exchanged."""
    if not MIN_TEAMS <= len(teams) <= MAX_TEAMS:
        raise Refused(f"a round robin needs from {MIN_TEAMS} to {MAX_TEAMS} teams, not {len(teams)}")
    if legs not in (1, 2):
        raise Refused(f"a round robin has 1 or 2 legs, not {legs!r}")
    require_distinct(teams)

    first_leg = list(_first_leg(teams))
    if legs == 1:
        return first_leg
    weeks_per_leg = first_leg[-1].week
    return first_leg + [Pairing(week + weeks_per_leg, b, a) for week, a, b in first_leg]


def _first_leg(teams: Sequence[TeamKey]) -> Iterator[Pairing[TeamKey]]:
    has_outsider = len(teams) % 2 == 0
    circle = teams[:-1] if has_outsider else teams
    size = len(circle)
    for pivot in range(size):
        week = pivot + 1
        if has_outsider:
            home, away = circle[pivot], teams[-1]
            yield Pairing(week, home, away) if _pivot_is_home(week, size) else Pairing(week, away, home)
        # Home is an odd number of places past the pivot, which moves one place a week: sides alternate.
        for places in range(1, size - 1, 2):
            yield Pairing(week, circle[(pivot + places) % size], circle[(pivot - places) % size])


def _pivot_is_home(week: int, weeks_per_leg: int) -> bool:
    """Alternates, except that the last two weeks are reversed.

    Meeting the outsider makes a team repeat a side, and that team repeats one again where the legs join.
    The reversal keeps the two repeats apart, so that they never make three matches running.
    """
    is_reversed = week > max(weeks_per_leg - 2, 1)
    return (week % 2 == 1) != is_reversed
