"""Asking the coach, as a page and the API both do it."""

from typing import Any

from engine.coaching import Style
from league.coaches.models import Suggestion
from league.coaches.suggestions import suggest, suggestion_for
from league.garage.bay import Bay
from league.http.limits import limit_rate
from league.http.writing import origin_of
from league.seasons.models import FixtureState

STYLES = [(style.value, style.label) for style in Style]


def suggest_within_limit(request: Any, bay: Bay, match: FixtureState, style: Style) -> Suggestion:
    """A repeated request gets its first answer, and uses none of the allowance."""
    key, last = origin_of(request).key, suggestion_for(bay, match)
    if key and last and last.command_key == key:
        return last
    limit_rate(request, "suggestions", holder=bay.account.actor)
    return suggest(bay, match, style, key=key)
