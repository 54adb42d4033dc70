"""Creating a season, and putting fixtures on its calendar."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice

from django.utils import timezone

from engine.draw import commitment_to
from engine.errors import Refused
from engine.registry import sport_named
from league.competition.calendar import Slot
from league.competition.schedule import Pairing, round_robin
from league.ledger.events import LedgerEvent
from league.ledger.log import THE_LEAGUE, Origin, commit
from league.ledger.names import clean_name, name_key
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.seasons import events, seeds
from league.seasons.models import Fixture, Phase, Season, Stage
from league.seasons.queries import pinned_ruleset_id
from league.seasons.terms import SeasonTerms
from league.teams.models import Team, TeamProfile


def create_season(
    name: str,
    ruleset: Ruleset,
    teams: Sequence[Team],
    settings: dict[str, object],
    *,
    as_of: datetime | None = None,
    origin: Origin = THE_LEAGUE,
) -> Season:
    """Create a season and schedule its league phase. `settings` are the fields of `SeasonTerms`.

    `as_of` stands in for the present when a season is set in the past. The ledger still has the true time.
    """
    name = clean_name("the season's name", name)
    if len(teams) < 2:
        raise Refused(f"a season needs at least 2 teams, not {len(teams)}")
    terms = SeasonTerms.chosen(sport_named(ruleset.sport), len(teams), settings)
    pairings = round_robin([team.id for team in teams], legs=terms.legs)

    def decide() -> Iterator[LedgerEvent]:
        if name_key(name) in map(name_key, Season.objects.values_list("name", flat=True)):
            raise Refused(f"there is already a season named {name!r}")
        first_deadline = next(terms.calendar().slots()).starts_at - terms.lineup_deadline
        if first_deadline <= (as_of or timezone.now()):
            raise Refused(f"the first lineup deadline, {first_deadline:%Y-%m-%d %H:%M} UTC, has passed")

        season_id, secret = Season.next_id(), seeds.new_secret()
        names = dict(TeamProfile.objects.filter(team__in=teams).values_list("team_id", "name"))
        yield events.SeasonCreated(
            season_id=season_id,
            sport=ruleset.sport,
            name=name,
            settings=terms.model_dump(mode="json"),
            league_weeks=pairings[-1].week,
            draw_commitment=commitment_to(seeds.seeding_seed(secret)),
            teams=tuple(events.EnteredTeam(team_id=team.id, name=names[team.id]) for team in teams),
        )
        yield events.SecretChosen(season_id=season_id, value=secret)
        yield events.RulesetPinned(season_id=season_id, phase=Phase.LEAGUE, ruleset_id=ruleset.id)
        season = Season.objects.get(pk=season_id)
        yield _scheduled(season, Stage.LEAGUE, ruleset.id, pairings, terms.calendar().slots(), after_week=0)

    return Season.objects.get(entry=commit("create_season", decide, origin)[0])


def pin_playoff_ruleset(season: Season, ruleset: Ruleset, *, origin: Origin = THE_LEAGUE) -> None:
    """Without this, the playoffs keep the league phase's ruleset."""

    def decide() -> Iterator[LedgerEvent]:
        if ruleset.sport != season.sport:
            raise Refused(f"the ruleset {ruleset.name!r} is for another sport")
        if season.fixtures.exclude(stage=Stage.LEAGUE).exists() or season.titles.exists():
            raise Refused("the playoffs have started, and a ruleset cannot change within a phase")
        yield events.RulesetPinned(season_id=season.id, phase=Phase.PLAYOFFS, ruleset_id=ruleset.id)

    commit("pin_playoff_ruleset", decide, origin)


def schedule_playoff_stage(
    season: Season, stage: Stage, pairings: Sequence[Pairing[int]]
) -> Iterator[LedgerEvent]:
    """Within a command: put a stage, its weeks numbered from 1, after all that is already scheduled."""
    last = season.fixtures.latest("week")
    ruleset_id = pinned_ruleset_id(season.id, Phase.PLAYOFFS)
    if ruleset_id is None:
        ruleset_id = last.ruleset_id
        yield events.RulesetPinned(season_id=season.id, phase=Phase.PLAYOFFS, ruleset_id=ruleset_id)

    # If the workers were down past a deadline, owners still get their chance to submit. A deadline that
    # had passed before the season was created belongs to a season set in the past, which keeps its dates.
    created_at, now = season.entry.recorded_at, timezone.now()
    slots = (
        slot
        for slot in season.terms.calendar().slots()
        if slot.starts_at > last.starts_at
        and not created_at < slot.starts_at - season.terms.lineup_deadline <= now
    )
    yield _scheduled(season, stage, ruleset_id, pairings, slots, after_week=last.week)


def _scheduled(
    season: Season,
    stage: Stage,
    ruleset_id: int,
    pairings: Sequence[Pairing[int]],
    slots: Iterator[Slot],
    *,
    after_week: int,
) -> events.FixturesScheduled:
    slot_of_week = dict(enumerate(islice(slots, pairings[-1].week), start=1))
    needs_seed = rules_of(ruleset_id).needs_seed(playoff=stage != Stage.LEAGUE)
    secret = seeds.secret_of(season.id)
    fixtures = (
        events.ScheduledFixture(
            id=fixture_id,
            week=after_week + week,
            team_a_id=a,
            team_b_id=b,
            locks_at=slot_of_week[week].starts_at - season.terms.lineup_deadline,
            starts_at=slot_of_week[week].starts_at,
            time_note=slot_of_week[week].note,
            seed_commitment=commitment_to(seeds.match_seed(secret, fixture_id)) if needs_seed else "",
        )
        for fixture_id, (week, a, b) in enumerate(pairings, start=Fixture.next_id())
    )
    return events.FixturesScheduled(
        season_id=season.id, stage=stage, ruleset_id=ruleset_id, fixtures=tuple(fixtures)
    )
