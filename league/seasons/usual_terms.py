"""How a season is decided when it chooses no settings of its own, for the rulebook to quote."""

from datetime import date
from typing import Any

from engine.sport import Sport
from league.competition.playoffs import PLAYOFF_SIZES
from league.competition.table import MEASURE_LABELS
from league.seasons.terms import SeasonTerms

# Neither is quoted: the terms need some date, and enough teams for any playoff.
_ANY_DATE = date(2000, 1, 1)
_ENOUGH_TEAMS = max(PLAYOFF_SIZES)
_OF_THE_CALENDAR = {"first_date", "kickoff", "time_zone", "days_between", "blackout_dates"}


def usual_terms(sport: Sport) -> dict[str, Any]:
    terms = SeasonTerms.chosen(sport, _ENOUGH_TEAMS, {"first_date": _ANY_DATE})
    in_words = [MEASURE_LABELS[measure] for measure in terms.tie_order]
    return terms.model_dump(mode="json", exclude=_OF_THE_CALENDAR) | {"tie_order_in_words": in_words}
