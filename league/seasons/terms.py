"""The settings that a season fixes when it is created."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Literal, Self
from zoneinfo import ZoneInfo

from pydantic import Field, ValidationError

from engine.errors import Refused
from engine.shapes import MAX_WORD_CHARACTERS
from engine.spelling import keyword, quoted
from engine.sport import Rules
from league.competition.calendar import MAX_DAYS_BETWEEN, Calendar
from league.competition.playoffs import PLAYOFF_SIZES
from league.competition.schedule import MIN_TEAMS
from league.competition.table import TableRules
from league.ledger.events import Value
from league.ledger.refusals import Invalid

MAX_BLACKOUT_DATES = 1000
MAX_FORFEIT_SCORE = 1_000_000

_STANDARD = TableRules()
_ANY_CALENDAR = Calendar(date(2000, 1, 1), time(), "UTC")
_OF_THE_CALENDAR = ("first_date", "kickoff", "time_zone", "days_between", "blackout_dates")
_MINUTES_A_DAY = 24 * 60
_DAYS_A_WEEK = 7


class SeasonTerms(Value):
    """A setting added later needs a default that describes the seasons stored without it."""

    first_date: date
    kickoff: time = time(19)
    time_zone: str = "UTC"
    days_between: int = 7
    blackout_dates: tuple[date, ...] = Field((), max_length=MAX_BLACKOUT_DATES)
    legs: Literal[1, 2] = 2
    win_points: int = _STANDARD.win
    draw_points: int = _STANDARD.draw
    loss_points: int = _STANDARD.loss
    tie_order: tuple[str, ...] = _STANDARD.tie_order
    playoff_size: int
    lineup_deadline_minutes: int = Field(60, ge=0, le=MAX_DAYS_BETWEEN * _MINUTES_A_DAY)
    missing_lineup: Literal["last_legal", "forfeit"] = "last_legal"
    forfeit_score: int = Field(ge=0, le=MAX_FORFEIT_SCORE)
    withdrawal: Literal["forfeit", "expunge"] = "forfeit"
    coaches: bool = True
    division: str = Field("", max_length=MAX_WORD_CHARACTERS)
    players: Literal["computers", "people"] = "computers"

    @classmethod
    def chosen(
        cls, rules: Rules, team_count: int, settings: dict[str, object], *, now: datetime | None = None
    ) -> Self:
        """The given settings over the ruleset's customs, or `Invalid` with every problem under its setting.

        With `now`, the first lineup deadline must be still to come.
        """
        defaults = {
            "playoff_size": 4 if team_count >= 4 else 2,
            "forfeit_score": rules.customs.forfeit_score,
            "missing_lineup": rules.customs.missing_lineup,
        }
        given, problems = defaults | settings, defaultdict[str, list[str]](list)
        try:
            terms = cls.model_validate(given)
        except ValidationError as invalid:
            for error in invalid.errors():
                problems[field := str(error["loc"][0])].append(f"{field}: {error['msg']}")
            # Stand-ins take the place of what could not be read, so that the rest can still be checked.
            readable = {field: value for field, value in given.items() if field not in problems}
            terms = cls.model_validate(defaults | {"first_date": _ANY_CALENDAR.first_date} | readable)
        terms = terms.model_copy(update={"division": _division_named(rules, terms.division)})
        if rules.customs.deadline and "lineup_deadline_minutes" not in settings:
            # A calendar that cannot be made is reported below.
            with suppress(Refused):
                terms = terms._with_weekly_deadline(*rules.customs.deadline)
        for fields, check in terms._checks(rules, team_count, now):
            try:
                if problems.keys().isdisjoint(fields):
                    check()
            except Refused as refusal:
                problems[fields[0]] += refusal.problems
        if problems:
            raise Invalid(dict(problems))
        return terms

    def _with_weekly_deadline(self, weekday: int, hour: int) -> Self:
        """The last such moment up to kick-off. It means nothing unless matchweeks keep to one weekday."""
        if self.days_between % _DAYS_A_WEEK:
            return self
        start = self.calendar().slot_on(self.first_date).starts_at
        since = timedelta(days=start.weekday() - weekday, hours=start.hour - hour, minutes=start.minute)
        minutes = since % timedelta(days=_DAYS_A_WEEK) // timedelta(minutes=1)
        return self.model_copy(update={"lineup_deadline_minutes": minutes})

    def _checks(
        self, rules: Rules, team_count: int, now: datetime | None
    ) -> Iterator[tuple[Sequence[str], Callable[[], object]]]:
        """Each with the settings that it reads. What it finds is put down to the first of them."""
        for field in _OF_THE_CALENDAR:
            yield [field], partial(replace, _ANY_CALENDAR, **{field: getattr(self, field)})
        yield ["division"], partial(self.require_its_division, rules)
        yield ["players"], partial(self.require_its_players, rules)
        yield ["tie_order"], partial(TableRules, tie_order=self.tie_order)
        points = self.win_points, self.draw_points, self.loss_points
        yield ["win_points", "draw_points", "loss_points"], partial(TableRules, *points)
        yield ["playoff_size"], partial(self._require_a_bracket, team_count)
        yield ["lineup_deadline_minutes", "days_between"], self._require_a_deadline_within_the_week
        if now:
            yield [*_OF_THE_CALENDAR, "lineup_deadline_minutes"], partial(self._require_time_to_submit, now)

    def require_its_division(self, rules: Rules) -> None:
        keys = [division.key for division in rules.divisions]
        if self.division not in (keys or [""]):
            lacks = f"has no division {quoted(self.division)}" if self.division else "needs a division"
            raise Refused(
                f"the ruleset {rules.name!r} {lacks}" + (f"; choose from {', '.join(keys)}" if keys else "")
            )

    def require_its_players(self, rules: Rules) -> None:
        if self.players == "people" and rules.live is None:
            raise Refused(f"only computers can play under the ruleset {rules.name!r}")

    def _require_a_bracket(self, team_count: int) -> None:
        if self.playoff_size not in PLAYOFF_SIZES:
            raise Refused(f"playoff_size must be one of {PLAYOFF_SIZES}")
        # Too few teams for any season is no fault of this setting.
        if self.playoff_size > team_count >= MIN_TEAMS:
            raise Refused(
                f"playoffs for {self.playoff_size} need that many teams, and there are {team_count}"
            )

    def _require_a_deadline_within_the_week(self) -> None:
        if self.lineup_deadline_minutes >= self.days_between * _MINUTES_A_DAY:
            raise Refused("the lineup deadline must fall after the matchweek before")

    def _require_time_to_submit(self, now: datetime) -> None:
        first_deadline = next(self.calendar().slots()).starts_at - self.lineup_deadline
        if first_deadline <= now:
            raise Refused(f"the first lineup deadline, {first_deadline:%Y-%m-%d %H:%M} UTC, has passed")

    @property
    def lineup_deadline(self) -> timedelta:
        return timedelta(minutes=self.lineup_deadline_minutes)

    def calendar(self) -> Calendar:
        blackouts = frozenset(self.blackout_dates)
        return Calendar(self.first_date, self.kickoff, self.time_zone, self.days_between, blackouts)

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.time_zone))

    def in_words(self, moment: datetime) -> str:
        return f"{self.local(moment):%-d %b %Y, %H:%M %Z}"

    def table_rules(self) -> TableRules:
        return TableRules(self.win_points, self.draw_points, self.loss_points, self.tie_order)


def _division_named(rules: Rules, name: str) -> str:
    """Its key, however the key or the label was typed."""
    keys = {keyword(spelling): each.key for each in rules.divisions for spelling in each}
    return keys.get(keyword(name), name.strip())
