"""When each matchweek starts. A season keeps its local kick-off time, whatever the clocks do."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from engine.errors import Refused

MAX_DAYS_BETWEEN = 365
FIRST_YEAR = 1970
LAST_YEAR = 2999


class Slot(NamedTuple):
    """`starts_at` is in UTC. `note` is empty unless the clocks skip or repeat the kick-off time that day."""

    starts_at: datetime
    note: str


@dataclass(frozen=True)
class Calendar:
    first_date: date
    kickoff: time
    time_zone: str
    days_between: int = 7
    blackout_dates: frozenset[date] = frozenset()

    def __post_init__(self) -> None:
        if problems := list(self._problems()):
            raise Refused(*problems)

    def slots(self) -> Iterator[Slot]:
        """The starts of weeks 1, 2, 3 and so on."""
        return map(self.slot_on, self.days())

    def days(self) -> Iterator[date]:
        """Their local dates. A blackout date moves every later week back by one slot."""
        day = self.first_date
        while True:
            if day not in self.blackout_dates:
                yield day
            day += timedelta(days=self.days_between)

    def slot_on(self, day: date) -> Slot:
        return _slot_at(datetime.combine(day, self.kickoff), ZoneInfo(self.time_zone))

    def passed_over_before(self, day: date) -> list[date]:
        """The blackout dates that came between this matchday and the one before it."""
        step, passed_over = timedelta(days=self.days_between), []
        while (day := day - step) >= self.first_date and day in self.blackout_dates:
            passed_over.append(day)
        return passed_over[::-1]

    def _problems(self) -> Iterator[str]:
        # A datetime is a date too, but never equals one: as a blackout it would be ignored in silence.
        if type(self.first_date) is not date:
            yield f"the first date must be a date with no time of day, not {self.first_date!r}"
        elif not FIRST_YEAR <= self.first_date.year <= LAST_YEAR:
            yield f"the first date must be in the years {FIRST_YEAR} to {LAST_YEAR}, not {self.first_date}"
        for day in self.blackout_dates:
            if type(day) is not date:
                yield f"a blackout date must be a date with no time of day, not {day!r}"
        if not isinstance(self.kickoff, time) or self.kickoff.tzinfo is not None:
            yield f"the kick-off must be a local time with no zone of its own, not {self.kickoff!r}"
        if type(self.days_between) is not int or not 1 <= self.days_between <= MAX_DAYS_BETWEEN:
            yield f"matchweeks must be from 1 to {MAX_DAYS_BETWEEN} days apart, not {self.days_between!r}"
        if self.time_zone not in time_zones():
            yield f"unknown time zone {self.time_zone!r}; {_time_zone_hint(self.time_zone)}"


def _slot_at(wall_clock: datetime, zone: ZoneInfo) -> Slot:
    # Around a change of the clocks, fold 0 takes the offset in force before it and fold 1 the offset after.
    by_old_clock = wall_clock.replace(tzinfo=zone, fold=0).astimezone(UTC)
    by_new_clock = wall_clock.replace(tzinfo=zone, fold=1).astimezone(UTC)
    if by_old_clock == by_new_clock:
        return Slot(by_old_clock, "")

    asked = f"{wall_clock:%H:%M} on {wall_clock:%Y-%m-%d}"
    start = f"{by_old_clock.astimezone(zone):%H:%M %Z}"
    if by_old_clock < by_new_clock:
        note = f"{asked} comes twice in {zone.key}, as the clocks go back. Play starts at the first, {start}."
    else:
        note = f"{asked} is skipped in {zone.key}, as the clocks go forward. Play starts at {start}."
    return Slot(by_old_clock, note)


@cache
def time_zones() -> frozenset[str]:
    # Some systems list "localtime", which means something else on each of them.
    return frozenset(available_timezones() - {"localtime"})


def _time_zone_hint(unknown: str) -> str:
    """People often give only the city."""
    zones = {
        spelling.casefold(): zone
        for zone in sorted(time_zones())
        for spelling in (zone, zone.rpartition("/")[2])
    }
    nearest = get_close_matches(str(unknown).casefold(), zones, n=1, cutoff=0.8)
    return f"did you mean {zones[nearest[0]]!r}?" if nearest else "use a name such as 'Europe/London'"
