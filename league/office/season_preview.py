"""The calendar that a season would have. Nothing here writes."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from itertools import groupby
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.utils import timezone

from engine.canonical import digest_of
from engine.registry import sport_named
from league.competition.playoffs import PLAYOFF_SIZES, stage_of
from league.competition.schedule import round_robin
from league.ledger.refusals import FieldChecks
from league.rulesets.offers import Offer, offer_named
from league.seasons.models import Stage
from league.seasons.services.scheduling import checked_season
from league.seasons.terms import SeasonTerms
from league.teams.models import TeamProfile
from league.teams.queries import profiles_of


class Proposal(NamedTuple):
    """A season as it is asked for. `ruleset` is a name, and `settings` has fields of `SeasonTerms`."""

    name: str
    sport: str
    ruleset: str
    teams: Sequence[int]
    settings: dict[str, Any]


class Meeting(NamedTuple):
    a: TeamProfile
    b: TeamProfile


class Week(NamedTuple):
    """A playoff week has no matches yet. `blackouts` are the dates passed over since the week before."""

    number: int
    stage: Stage
    local: datetime
    starts_at: datetime
    locks_at: datetime
    note: str
    blackouts: list[date]
    matches: list[Meeting]
    resting: TeamProfile | None

    @property
    def day(self) -> date:
        return self.local.date()

    @property
    def local_in_words(self) -> str:
        return f"{self.local:%a %-d %b %Y, %H:%M %Z}"


class Preview(NamedTuple):
    name: str
    ruleset: Offer
    teams: list[TeamProfile]
    terms: SeasonTerms
    weeks: list[Week]

    @property
    def league_weeks(self) -> int:
        return sum(week.stage == Stage.LEAGUE for week in self.weeks)

    @property
    def fixture_count(self) -> int:
        return sum(len(week.matches) for week in self.weeks)

    @property
    def idle_blackouts(self) -> list[date]:
        """Those on which no week would have fallen, which may be slips."""
        return sorted(set(self.terms.blackout_dates) - {day for week in self.weeks for day in week.blackouts})

    @property
    def digest(self) -> str:
        """Of all that publishing would fix."""
        return digest_of(
            {
                "name": self.name,
                "ruleset": self.ruleset.digest,
                "teams": [[team.pk, team.name] for team in self.teams],
                "terms": self.terms.model_dump(mode="json"),
            }
        )


def preview_season(proposal: Proposal) -> Preview:
    """Raises `Invalid` with every problem."""
    checks, profiles = FieldChecks(), profiles_of(proposal.teams)
    sport = sport_named(proposal.sport)
    # The default stands in for an unknown ruleset, so that the settings can still be checked.
    ruleset = Offer(sport, sport.default_ruleset, None)
    with checks.of("ruleset"):
        ruleset = offer_named(proposal.sport, proposal.ruleset)
    for team_id in proposal.teams:
        checks.require("teams", team_id in profiles, f"there is no team {team_id}")
    with checks.of_their_own_fields():
        name, terms = checked_season(
            proposal.name, ruleset.rules, proposal.teams, proposal.settings, timezone.now()
        )
    checks.finish()
    teams = [profiles[team_id] for team_id in proposal.teams]
    return Preview(name, ruleset, teams, terms, list(_weeks(teams, terms)))


def _weeks(teams: list[TeamProfile], terms: SeasonTerms) -> Iterator[Week]:
    by_week = groupby(round_robin(teams, legs=terms.legs), key=lambda pairing: pairing.week)
    programme = [(Stage.LEAGUE, [Meeting(a, b) for _, a, b in pairings]) for _, pairings in by_week]
    programme += [
        (Stage(stage_of(size)), []) for size in reversed(PLAYOFF_SIZES) if 1 < size <= terms.playoff_size
    ]
    calendar = terms.calendar()
    for number, ((stage, matches), day) in enumerate(zip(programme, calendar.days(), strict=False), start=1):
        slot = calendar.slot_on(day)
        resting = set(teams).difference(*matches) if matches else set()
        yield Week(
            number,
            stage,
            local=slot.starts_at.astimezone(ZoneInfo(terms.time_zone)),
            starts_at=slot.starts_at,
            locks_at=slot.starts_at - terms.lineup_deadline,
            note=slot.note,
            blackouts=calendar.passed_over_before(day),
            matches=matches,
            resting=next(iter(resting), None),
        )
