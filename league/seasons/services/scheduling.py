"""Creating a season, and putting fixtures on its calendar."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from itertools import islice

from engine.draw import commitment_to
from engine.errors import Refused
from engine.sport import Rules
from league.competition.calendar import Slot
from league.competition.schedule import MAX_TEAMS, MIN_TEAMS, Pairing, round_robin
from league.competition.teams import require_distinct
from league.ledger.events import LedgerEvent
from league.ledger.log import THE_LEAGUE, Origin, commit
from league.ledger.names import clean_name, name_key
from league.ledger.refusals import Conflict, FieldChecks
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.seasons import events, seeds
from league.seasons.models import Fixture, Phase, Season, Stage
from league.seasons.terms import SeasonTerms
from league.teams.queries import profiles_of


def checked_season(
    name: str, rules: Rules, team_ids: Sequence[int], settings: dict[str, object], now: datetime
) -> tuple[str, SeasonTerms]:
    """The cleaned name and the terms, or `Invalid` with every problem."""
    checks, count = FieldChecks(), len(team_ids)
    with checks.of("name"):
        name = clean_name("the season's name", name)
        if name_key(name) in map(name_key, Season.objects.values_list("name", flat=True)):
            raise Refused(f"there is already a season named {name!r}")
    checks.require("teams", count >= MIN_TEAMS, f"a season needs at least {MIN_TEAMS} teams, not {count}")
    checks.require("teams", count <= MAX_TEAMS, f"a season has at most {MAX_TEAMS} teams, not {count}")
    with checks.of("teams"):
        require_distinct(team_ids)
    with checks.of_their_own_fields():
        terms = SeasonTerms.chosen(rules, count, settings, now=now)
    checks.finish()
    return name, terms


def season_creation(
    name: str, ruleset: Ruleset, ratings: Mapping[int, int], terms: SeasonTerms
) -> Iterator[LedgerEvent]:
    """`ratings` are by team ID, in the order of entry."""
    season_id, secret, team_ids = Season.next_id(), seeds.new_secret(), list(ratings)
    pairings, profiles = round_robin(team_ids, legs=terms.legs), profiles_of(team_ids)
    yield events.SeasonCreated(
        season_id=season_id,
        sport=ruleset.sport,
        name=name,
        settings=terms.model_dump(mode="json"),
        league_weeks=pairings[-1].week,
        draw_commitment=commitment_to(seeds.seeding_seed(secret)),
        teams=tuple(
            events.EnteredTeam(team_id=each, name=profiles[each].name, rating=ratings[each])
            for each in team_ids
        ),
    )
    yield events.SecretChosen(season_id=season_id, value=secret)
    yield events.RulesetPinned(season_id=season_id, phase=Phase.LEAGUE, ruleset_id=ruleset.id)
    season = Season.objects.get(pk=season_id)
    yield fixtures_scheduled(
        season, Stage.LEAGUE, ruleset.id, pairings, terms.calendar().slots(), after_week=0
    )


def playoff_ruleset(season: Season) -> Ruleset:
    """The one that is pinned for the playoffs or, until one is, the league phase's."""
    return season.pins.select_related("ruleset").latest("entry_id").ruleset


def playoffs_have_begun(season: Season) -> bool:
    return season.fixtures.exclude(stage=Stage.LEAGUE).exists() or season.titles.exists()


def pin_playoff_ruleset(
    season: Season, ruleset: Ruleset, *, in_place_of: str = "", origin: Origin = THE_LEAGUE
) -> None:
    """`in_place_of` is the name of the ruleset that whoever asks saw pinned."""

    def decide() -> Iterator[LedgerEvent]:
        if ruleset.sport != season.sport:
            raise Refused(f"the ruleset {ruleset.name!r} is for another sport")
        season.terms.require_its_division(rules_of(ruleset.id))
        season.terms.require_its_players(rules_of(ruleset.id))
        if playoffs_have_begun(season):
            raise Refused("the playoffs have started, and a ruleset cannot change within a phase")
        if (pinned := playoff_ruleset(season)) != ruleset:
            if in_place_of not in ("", pinned.name):
                raise Conflict(f"someone else has pinned {pinned.name!r} since you looked")
            yield events.RulesetPinned(season_id=season.id, phase=Phase.PLAYOFFS, ruleset_id=ruleset.id)

    commit("pin_playoff_ruleset", decide, origin)


def fixtures_scheduled(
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
    secret, first_id = seeds.secret_of(season.id), Fixture.next_id()
    first = seeds.number_in_season(season.id, first_id)
    fixtures = (
        events.ScheduledFixture(
            id=first_id + index,
            week=after_week + week,
            team_a_id=a,
            team_b_id=b,
            locks_at=slot_of_week[week].starts_at - season.terms.lineup_deadline,
            starts_at=slot_of_week[week].starts_at,
            time_note=slot_of_week[week].note,
            seed_commitment=commitment_to(seeds.match_seed(secret, first + index)) if needs_seed else "",
        )
        for index, (week, a, b) in enumerate(pairings)
    )
    return events.FixturesScheduled(
        season_id=season.id, stage=stage, ruleset_id=ruleset_id, fixtures=tuple(fixtures)
    )
