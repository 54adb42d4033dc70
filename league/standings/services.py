"""Opening a season with its teams' ratings, closing its matchweeks, and taking its playoffs a step on."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice

from django.db.models import Max, Min
from django.utils import timezone

from league.competition import playoffs
from league.competition.ratings import OPENING_RATING
from league.competition.schedule import Pairing
from league.ledger.events import LedgerEvent
from league.ledger.log import THE_LEAGUE, Origin, commit
from league.rulesets.models import Ruleset
from league.rulesets.queries import rules_of
from league.seasons import seeds
from league.seasons.docket import docket_of
from league.seasons.events import ChampionCrowned, PlayoffsSeeded
from league.seasons.models import OPEN, FixtureState, FixtureStatus, Season, Stage
from league.seasons.queries import team_names
from league.seasons.services.playoffs import schedule_playoff_stage
from league.seasons.services.scheduling import checked_season, season_creation
from league.seasons.terms import SeasonTerms
from league.standings.events import WeekClosed
from league.standings.progress import SEEDING, TITLE, Step, next_step
from league.standings.queries import stored_rows
from league.standings.ratings import carried_ratings
from league.teams.models import Team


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
    rules, team_ids = rules_of(ruleset.id), [team.id for team in teams]

    def decide() -> Iterator[LedgerEvent]:
        cleaned, terms = checked_season(name, rules, team_ids, settings, as_of or timezone.now())
        return season_opening(cleaned, ruleset, team_ids, terms)

    return Season.objects.get(entry=commit("create_season", decide, origin)[0])


def season_opening(
    name: str, ruleset: Ruleset, team_ids: Sequence[int], terms: SeasonTerms
) -> Iterator[LedgerEvent]:
    """Within a command, after `checked_season`."""
    ratings = dict.fromkeys(team_ids, OPENING_RATING) | carried_ratings(
        ruleset.sport, terms.division, team_ids
    )
    return season_creation(name, ruleset, ratings, terms)


def weeks_closed(season: Season) -> int:
    return season.snapshots.aggregate(last=Max("week"))["last"] or 0


def weeks_to_close(season: Season) -> range:
    """Weeks close in order. A match that was put back holds up the week that it now falls in, not its own."""
    waiting = FixtureState.objects.filter(season=season, stage=Stage.LEAGUE, status__in=OPEN)
    last = season.league_weeks
    held_up = [waiting.filter(ruling_id=None).aggregate(first=Min("week"))["first"] or last + 1]
    if moved := list(waiting.exclude(ruling_id=None).values_list("week", "starts_at", "status")):
        starts = [slot.starts_at for slot in islice(season.terms.calendar().slots(), last)]
        held_up += [
            last if status == FixtureStatus.POSTPONED else max(week, bisect_right(starts, starts_at))
            for week, starts_at, status in moved
        ]
    return range(weeks_closed(season) + 1, min(held_up))


def close_weeks(season: Season) -> None:
    def decide() -> Iterator[LedgerEvent]:
        for week in weeks_to_close(season):
            rows = stored_rows(docket_of(season), through_week=week)
            yield WeekClosed(season_id=season.id, week=week, rows=rows)

    commit("close_weeks", decide)


def can_advance(season: Season) -> bool:
    """A playoff that is void, or that both teams forfeited, sends nobody through: it waits for a ruling."""
    return _step_due(season) is not None


def advance_playoffs(season: Season) -> None:
    """Schedule the next stage or crown the champion, if all that comes before has been decided."""

    def decide() -> Iterator[LedgerEvent]:
        while step := _step_due(season):
            yield from _take(season, step.name, step.due or ())

    commit("advance_playoffs", decide)


def _step_due(season: Season) -> Step | None:
    if weeks_closed(season) < season.league_weeks:
        return None
    return next_step(docket_of(season), seeds.seeding_seed(seeds.secret_of(season.id)))


def _take(season: Season, step: str, teams: tuple[int, ...]) -> Iterator[LedgerEvent]:
    if step == SEEDING:
        draw_seed = seeds.seeding_seed(seeds.secret_of(season.id))
        yield PlayoffsSeeded(season_id=season.id, draw_seed=draw_seed, team_ids=teams)
    elif step == TITLE:
        yield ChampionCrowned(season_id=season.id, champion_id=teams[0])
    elif step == Stage.TIEBREAK:
        as_entered = [team for team in team_names(season.id) if team in teams]
        yield from schedule_playoff_stage(season, Stage.TIEBREAK, playoffs.tiebreak_pairings(as_entered))
    else:
        pairs = [Pairing(1, a, b) for a, b in zip(teams[::2], teams[1::2], strict=True)]
        yield from schedule_playoff_stage(season, Stage(step), pairs)
