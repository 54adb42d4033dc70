"""One owner at work on one team in one sport, and the matches that they are preparing for."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from django.db import transaction
from django.db.models import Case, Q, QuerySet, When
from django.utils import timezone

from engine.errors import Refused
from engine.registry import DEFAULT_SPORT, sport_named
from engine.sport import Rules, Sport
from league.accounts.models import Account
from league.ledger.log import lock_head
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.seasons.models import OPEN, FixtureState, FixtureStatus, SeasonStatus
from league.seasons.queries import ruleset_in_force
from league.teams.models import RobotIdentity, TeamProfile


@dataclass(frozen=True)
class Bay:
    """Whoever opens one has checked that the account owns the team."""

    account: Account
    team: TeamProfile
    sport: Sport
    ruleset_id: int | None
    next_match: FixtureState | None

    @classmethod
    def open(cls, account: Account, team: TeamProfile, sport_key: str | None = None) -> Self:
        """Under the rules of the next match that takes a lineup, or else those in force."""
        matches = open_matches(team.pk)
        match = (matches.filter(season__sport=sport_key) if sport_key else matches).first()
        if match:
            return cls(account, team, sport_named(match.season.sport), match.fixture.ruleset_id, match)
        sport = sport_named(sport_key or DEFAULT_SPORT)
        return cls(account, team, sport, _ruleset_between_matches(team.pk, sport), None)

    def for_match(self, match: FixtureState) -> Self:
        return replace(self, sport=sport_named(match.season.sport), ruleset_id=match.fixture.ruleset_id)

    @cached_property
    def rules(self) -> Rules:
        return rules_under(self.sport, self.ruleset_id)

    def roster(self) -> list[RobotIdentity]:
        return list(RobotIdentity.objects.filter(team_id=self.team.pk, sport=self.sport.key).order_by("id"))

    @contextmanager
    def alone(self) -> Iterator[None]:
        """All or nothing, and never two of an owner's requests both building on one revision.

        The lock is the ledger's. One on the account would deadlock a submission with the account's erasure.
        """
        with transaction.atomic():
            lock_head()
            if not Account.objects.filter(pk=self.account.pk).exists():
                raise Refused("this account has been erased")
            yield


def rules_under(sport: Sport, ruleset_id: int | None) -> Rules:
    """With no ID, the sport's default."""
    return rules_of(ruleset_id) if ruleset_id else sport.shipped_rules(sport.default_ruleset)


def matches_of(team_id: int) -> QuerySet[FixtureState]:
    matches = FixtureState.objects.filter(Q(team_a_id=team_id) | Q(team_b_id=team_id))
    return matches.select_related("season", "fixture")


def matches_to_come(team_id: int) -> QuerySet[FixtureState]:
    """The soonest first, and those with no date last."""
    undated = Case(When(status=FixtureStatus.POSTPONED, then=1), default=0)
    return matches_of(team_id).filter(status__in=OPEN).order_by(undated, "starts_at", "pk")


def open_matches(team_id: int) -> QuerySet[FixtureState]:
    """Those that still take a lineup."""
    in_time = Q(locks_at__gt=timezone.now()) | Q(status=FixtureStatus.POSTPONED)
    return matches_to_come(team_id).filter(in_time, fixture__match__isnull=True)


def _ruleset_between_matches(team_id: int, sport: Sport) -> int | None:
    """A team that is waiting for its playoffs is not moved by a later season of other teams."""
    own = matches_of(team_id).filter(season__sport=sport.key).order_by("pk")
    default = Ruleset.objects.filter(sport=sport.key, name=sport.default_ruleset)
    return (
        own.exclude(season__state__status=SeasonStatus.FINISHED)
        .values_list("fixture__ruleset", flat=True)
        .last()
        or ruleset_in_force(sport.key)
        or default.values_list("id", flat=True).first()
    )
