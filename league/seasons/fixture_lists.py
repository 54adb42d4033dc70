"""Lists of matches, as readers ask for them."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Q, QuerySet
from django.db.models.functions import Least

from engine.sport import SIDES
from league.ledger.restorations import restored_seasons
from league.seasons.models import FixtureState, FixtureStatus, Stage, Viewpoint

FORM_LENGTH = 5


def involving(team_id: int) -> QuerySet[FixtureState]:
    return FixtureState.objects.filter(Q(team_a_id=team_id) | Q(team_b_id=team_id))


def playable() -> QuerySet[FixtureState]:
    """All but those of a restored season, whose open matches stay as its archive had them."""
    return FixtureState.objects.exclude(season__in=restored_seasons())


def between(one: int, other: int) -> QuerySet[FixtureState]:
    return FixtureState.objects.filter(Q(team_a_id=one, team_b_id=other) | Q(team_a_id=other, team_b_id=one))


def matches_of(season_id: int) -> QuerySet[FixtureState]:
    return FixtureState.objects.filter(season_id=season_id).order_by("starts_at", "pk")


def featured_among(matches: QuerySet[FixtureState]) -> QuerySet[FixtureState]:
    """Of the latest week's matches, the one whose loser scored most: close, and full of points."""
    best_first = matches.filter(status=FixtureStatus.PLAYED).order_by(
        "-season_id", "-week", Least("score_a", "score_b").desc(), "starts_at", "pk"
    )
    return FixtureState.objects.filter(pk__in=best_first.values("pk")[:1])


def form_of(matches: Iterable[FixtureState], through_week: int | None = None) -> dict[int, list[Viewpoint]]:
    """Each team's last few league results, oldest first, by team ID."""
    form: dict[int, list[Viewpoint]] = defaultdict(list)
    for match in matches:
        if match.decided_by and match.stage == Stage.LEAGUE and match.week <= (through_week or match.week):
            for own in map(match.seen_by, SIDES):
                form[own.team_id] = [*form[own.team_id], own][-FORM_LENGTH:]
    return form
