"""The settings that a season fixes when it is created."""

from datetime import date, time, timedelta
from typing import Literal, Self

from pydantic import Field, ValidationError, field_validator

from engine.errors import Refused
from engine.sport import Sport
from league.competition.calendar import Calendar
from league.competition.playoffs import PLAYOFF_SIZES
from league.competition.table import TableRules
from league.ledger.events import Value

MAX_BLACKOUT_DATES = 1000
_STANDARD = TableRules()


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
    lineup_deadline_minutes: int = Field(60, ge=0)
    missing_lineup: Literal["last_legal", "forfeit"] = "last_legal"
    forfeit_score: int = Field(ge=0, le=1_000_000)

    @classmethod
    def chosen(cls, sport: Sport, team_count: int, settings: dict[str, object]) -> Self:
        """The given settings over the sport's defaults, or every reason why they cannot be used."""
        defaults = {"playoff_size": 4 if team_count >= 4 else 2, "forfeit_score": sport.forfeit_score}
        try:
            terms = cls.model_validate(defaults | settings)
        except ValidationError as invalid:
            problems = (f"{error['loc'][0]}: {error['msg']}" for error in invalid.errors())
            raise Refused(*problems) from None
        # Each of these checks itself.
        terms.calendar()
        terms.table_rules()
        if terms.playoff_size > team_count:
            raise Refused(f"playoffs for {terms.playoff_size} need more than {team_count} teams")
        if terms.lineup_deadline_minutes >= terms.days_between * 24 * 60:
            raise Refused("the lineup deadline must fall after the matchweek before")
        return terms

    @field_validator("playoff_size")
    @classmethod
    def _fits_a_bracket(cls, size: int) -> int:
        if size not in PLAYOFF_SIZES:
            raise ValueError(f"must be one of {PLAYOFF_SIZES}")
        return size

    @property
    def lineup_deadline(self) -> timedelta:
        return timedelta(minutes=self.lineup_deadline_minutes)

    def calendar(self) -> Calendar:
        blackouts = frozenset(self.blackout_dates)
        return Calendar(self.first_date, self.kickoff, self.time_zone, self.days_between, blackouts)

    def table_rules(self) -> TableRules:
        return TableRules(self.win_points, self.draw_points, self.loss_points, self.tie_order)
