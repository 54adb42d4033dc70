"""Which teams have a coach, and the matches that one has still to pick a lineup for."""

from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone

from engine.coaching import Style
from engine.sport import Sport
from league.seasons.models import FixtureState, FixtureStatus, Lineup, SeasonTeam
from league.teams.models import TeamProfile

# Late, so that an owner who takes a team over seldom finds its lineup already in.
NOTICE = timedelta(hours=1)

# Teams take these in turn. A style added here would change those of teams that already have one.
_STYLES = (Style.ATTACKING, Style.POSITIONAL, Style.CAUTIOUS, Style.INVENTIVE)


class Duty(NamedTuple):
    """One side of a match, for which a coach is to submit."""

    match: FixtureState
    team_id: int


class Introduction(NamedTuple):
    style: Style
    about: str


def style_of(team_id: int) -> Style:
    return _STYLES[(team_id - 1) % len(_STYLES)]


def introduction(sport: Sport, style: Style) -> Introduction:
    return Introduction(style, sport.shipped_rules(sport.default_ruleset).coach.describe(style))


def with_latest_terms(profiles: QuerySet[Any], sport: Sport) -> QuerySet[Any]:
    """For `coach_of`."""
    entered = SeasonTeam.objects.filter(team_id=OuterRef("pk"), season__sport=sport.key).order_by(
        "-season_id"
    )
    return profiles.annotate(latest_terms=Subquery(entered.values("season__settings")[:1]))


def coach_of(profile: Any, sport: Sport) -> Introduction | None:
    """None if the team has an owner, or its latest season has no coaches."""
    if profile.owner or not (profile.latest_terms or {}).get("coaches", True):
        return None
    return introduction(sport, style_of(profile.pk))


def is_coached(profile: TeamProfile, match: FixtureState) -> bool:
    """An owner who came after the deadline had no chance to submit, so that match is still the coach's."""
    came_too_late = profile.owned_since is not None and profile.owned_since > match.locks_at
    return match.season.terms.coaches and (not profile.owner or came_too_late)


def duties_due(**narrowed_by: object) -> list[Duty]:
    """In the order of play. A submission that is already in, whoever made it, is left to stand."""
    soon = FixtureState.objects.filter(
        status=FixtureStatus.SCHEDULED, locks_at__lte=timezone.now() + NOTICE, **narrowed_by
    )
    matches = soon.select_related("season").order_by("starts_at", "pk")
    if not (coached := [match for match in matches if match.season.terms.coaches]):
        return []
    ids = {team_id for match in coached for team_id in (match.team_a_id, match.team_b_id)}
    profiles = TeamProfile.objects.only("owner", "owned_since").in_bulk(ids)
    submitted = set(
        Lineup.objects.filter(fixture__in=[match.pk for match in coached]).values_list("fixture", "team")
    )
    return [
        Duty(match, team_id)
        for match in coached
        for team_id in (match.team_a_id, match.team_b_id)
        if (match.pk, team_id) not in submitted and is_coached(profiles[team_id], match)
    ]
