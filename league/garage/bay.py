"""One owner at work on one team in one sport, and the matches that they are preparing for."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from django.db.models import Case, Q, QuerySet, When
from django.utils import timezone

from engine.errors import Refused
from engine.registry import DEFAULT_SPORT, sport_named
from engine.sport import Rules, Sport
from league.accounts.models import Account
from league.garage.wording import Words, words_for
from league.ledger.log import ledger_locked
from league.ledger.restorations import restored_seasons
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_under
from league.rulesets.services import freeze_ruleset
from league.seasons.eligibility import division_label
from league.seasons.fixture_lists import involving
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
    # The one that a lineup is being picked for. Its season's division and the moderators then have a say.
    match: FixtureState | None = None

    @classmethod
    def open(cls, account: Account, team: TeamProfile, sport_key: str | None = None) -> Self:
        """Under the rules of the next match that takes a lineup, or else those in force."""
        matches = open_matches(team.pk)
        match = (matches.filter(season__sport=sport_key) if sport_key else matches).first()
        if match:
            return cls(account, team, sport_named(match.season.sport), match.fixture.ruleset_id, match)
        sport = sport_named(sport_key or _usual_sport(team.pk))
        return cls(account, team, sport, _ruleset_between_matches(team.pk, sport), None)

    def for_match(self, match: FixtureState) -> Self:
        sport = sport_named(match.season.sport)
        return replace(self, sport=sport, ruleset_id=match.fixture.ruleset_id, match=match)

    @property
    def division(self) -> str:
        return self.match.season.terms.division if self.match else ""

    @property
    def division_label(self) -> str:
        return division_label(self.rules, self.division)

    @cached_property
    def words(self) -> Words:
        return words_for(self.sport.nouns, self.rules.lineup_size)

    @cached_property
    def rules(self) -> Rules:
        return rules_under(self.sport, self.ruleset_id)

    def frozen_ruleset(self) -> Ruleset:
        """A league that has none yet adopts the shipped one."""
        frozen = Ruleset.objects.filter(pk=self.ruleset_id or 0).first()
        return frozen or freeze_ruleset(self.sport, self.rules)

    def roster(self) -> list[RobotIdentity]:
        return list(RobotIdentity.objects.filter(team_id=self.team.pk, sport=self.sport.key).order_by("id"))

    @contextmanager
    def alone(self) -> Iterator[None]:
        """All or nothing, and never two of an owner's requests both building on one revision.

        The lock is the ledger's. One on the account would deadlock a submission with the account's erasure.
        """
        with ledger_locked():
            if not Account.objects.filter(pk=self.account.pk).exists():
                raise Refused("this account has been erased")
            yield


def matches_of(team_id: int) -> QuerySet[FixtureState]:
    return involving(team_id).select_related("season", "fixture")


def matches_to_come(team_id: int) -> QuerySet[FixtureState]:
    """The soonest first, and those with no date last."""
    undated = Case(When(status=FixtureStatus.POSTPONED, then=1), default=0)
    coming = matches_of(team_id).filter(status__in=OPEN).exclude(season__in=restored_seasons())
    return coming.order_by(undated, "starts_at", "pk")


def open_matches(team_id: int) -> QuerySet[FixtureState]:
    """Those that still take a lineup."""
    in_time = Q(locks_at__gt=timezone.now()) | Q(status=FixtureStatus.POSTPONED)
    return matches_to_come(team_id).filter(in_time, fixture__match__isnull=True)


def next_in_each_competition(team_id: int) -> list[FixtureState]:
    """Of each sport and division, the next that takes a lineup. The soonest is first."""
    soonest: dict[tuple[str, str], FixtureState] = {}
    for match in open_matches(team_id):
        soonest.setdefault((match.season.sport, match.season.terms.division), match)
    return list(soonest.values())


def _usual_sport(team_id: int) -> str:
    """The default, unless the team has robots only in others."""
    own = list(RobotIdentity.objects.filter(team_id=team_id).order_by("id").values_list("sport", flat=True))
    return own[0] if own and DEFAULT_SPORT not in own else DEFAULT_SPORT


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
