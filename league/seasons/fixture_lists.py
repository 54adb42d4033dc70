"""Lists of matches, as readers ask for them."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Q, QuerySet

from engine.sport import SIDES
from league.seasons.models import FixtureState, Stage, Viewpoint

FORM_LENGTH = 5


def involving(team_id: int) -> QuerySet[FixtureState]:
    return FixtureState.objects.filter(Q(team_a_id=team_id) | Q(team_b_id=team_id))


def between(one: int, other: int) -> QuerySet[FixtureState]:
    return FixtureState.objects.filter(Q(team_a_id=one, team_b_id=other) | Q(team_a_id=other, team_b_id=one))


def matches_of(season_id: int) -> QuerySet[FixtureState]:
    return FixtureState.objects.filter(season_id=season_id).order_by("starts_at", "pk")


def form_of(matches: Iterable[FixtureState], through_week: int | None = None) -> dict[int, list[Viewpoint]]:
    """Each team's last few league results, oldest first, by team ID."""
    form: dict[int, list[Viewpoint]] = defaultdict(list)
    for match in matches:
        if match.decided_by and match.stage == Stage.LEAGUE and match.week <= (through_week or match.week):
            for own in map(match.seen_by, SIDES):
                form[own.team_id] = [*form[own.team_id], own][-FORM_LENGTH:]
    return form
