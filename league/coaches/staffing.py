"""Which teams have a coach, and the matches that one has still to pick a lineup for."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone

from engine.coaching import Style
from engine.sport import Sport
from league.seasons.fixture_lists import playable
from league.seasons.models import FixtureStatus, Lineup, SeasonTeam
from league.teams.models import TeamProfile

# Late, so that an owner who takes a team over seldom finds its lineup already in.
NOTICE = timedelta(hours=1)

# Teams take these in turn. A style added here would change those of teams that already have one.
_STYLES = (Style.ATTACKING, Style.POSITIONAL, Style.CAUTIOUS, Style.INVENTIVE)


class Meeting(NamedTuple):
    """A match to come, with the deadline in force."""

    id: int
    season_id: int
    sport: str
    week: int
    locks_at: datetime
    team_a_id: int
    team_b_id: int

    @property
    def team_ids(self) -> tuple[int, int]:
        return self.team_a_id, self.team_b_id


class Duty(NamedTuple):
    """One side of a match, for which a coach is to submit."""

    match: Meeting
    team_id: int

    @property
    def rival_id(self) -> int:
        return self.match.team_b_id if self.team_id == self.match.team_a_id else self.match.team_a_id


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
    annotated: QuerySet[Any] = profiles.annotate(
        latest_terms=Subquery(entered.values("season__settings")[:1])
    )
    return annotated


def coach_of(profile: Any, sport: Sport) -> Introduction | None:
    """None if the team has an owner, or its latest season has no coaches."""
    if profile.owner or not (profile.latest_terms or {}).get("coaches", True):
        return None
    return introduction(sport, style_of(profile.pk))


def duties_due(**narrowed_by: object) -> list[Duty]:
    """In the order of play. A submission that is already in, whoever made it, is left to stand."""
    soon = playable().filter(
        status=FixtureStatus.SCHEDULED,
        locks_at__lte=timezone.now() + NOTICE,
        season__settings__coaches=True,
        **narrowed_by,
    )
    columns = ("pk", "season", "season__sport", "week", "locks_at", "team_a", "team_b")
    if not (matches := [Meeting(*row) for row in soon.order_by("starts_at", "pk").values_list(*columns)]):
        return []
    submitted = set(
        Lineup.objects.filter(fixture__in=[each.id for each in matches]).values_list("fixture", "team")
    )
    lacking = [
        Duty(match, team_id)
        for match in matches
        for team_id in match.team_ids
        if (match.id, team_id) not in submitted
    ]
    if not lacking:
        return []
    owned = TeamProfile.objects.filter(pk__in={duty.team_id for duty in lacking}).exclude(owner="")
    since = dict(owned.values_list("pk", "owned_since"))
    # An owner who came after the deadline had no chance to submit, so that match is still the coach's.
    return [
        duty for duty in lacking if (came := since.get(duty.team_id)) is None or came > duty.match.locks_at
    ]
