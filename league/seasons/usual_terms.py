"""How a season is decided when it chooses no settings of its own, for the rulebook and the office."""

from calendar import day_name
from datetime import date, timedelta
from typing import Any

from engine.sport import Customs, Rules
from league.competition.playoffs import PLAYOFF_SIZES
from league.competition.table import MEASURE_LABELS
from league.seasons.terms import SeasonTerms

# Neither is quoted: the terms need some date, and enough teams for any playoff.
_ANY_DATE = date(2000, 1, 1)
_ENOUGH_TEAMS = max(PLAYOFF_SIZES)
_NOT_QUOTED = {"first_date", "kickoff", "time_zone", "days_between", "blackout_dates", "division"}


def usual_terms(rules: Rules) -> dict[str, Any]:
    terms = customary_terms(rules, _ENOUGH_TEAMS, _ANY_DATE)
    return terms.model_dump(mode="json", exclude=_NOT_QUOTED) | {
        "tie_order_in_words": [MEASURE_LABELS[measure] for measure in terms.tie_order],
        "weekly_deadline": weekly_deadline(rules.customs),
    }


def customary_terms(rules: Rules, team_count: int, earliest: date) -> SeasonTerms:
    """In the first division. With a weekly deadline, matches are played on its day."""
    weekday = rules.customs.deadline[0] if rules.customs.deadline else earliest.weekday()
    first_date = earliest + timedelta(days=(weekday - earliest.weekday()) % 7)
    division = rules.divisions[0].key if rules.divisions else ""
    return SeasonTerms.chosen(rules, team_count, {"first_date": first_date, "division": division})


def weekly_deadline(customs: Customs) -> str:
    """In words, or empty if there is none."""
    return f"{day_name[customs.deadline[0]]} {customs.deadline[1]:02}:00 UTC" if customs.deadline else ""
