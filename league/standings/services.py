"""What follows from results: closing matchweeks and taking the playoffs a step further."""

from collections.abc import Iterator, Sequence

from django.db.models import Max, Min

from league.competition import playoffs
from league.competition.schedule import Pairing
from league.ledger.events import LedgerEvent
from league.ledger.log import commit
from league.seasons import seeds
from league.seasons.decisions import DOUBLE_FORFEIT
from league.seasons.events import ChampionCrowned, PlayoffsSeeded
from league.seasons.models import Season, Stage
from league.seasons.queries import decided_fixtures, results_of, undecided_fixtures, winners_of
from league.seasons.services.scheduling import schedule_playoff_stage
from league.standings.events import WeekClosed
from league.standings.queries import stored_rows, table_of


def weeks_to_close(season: Season) -> range:
    """Weeks close in order, each once every fixture up to it has its result."""
    closed = season.snapshots.aggregate(last=Max("week"))["last"] or 0
    waiting = undecided_fixtures(season.id).filter(stage=Stage.LEAGUE).aggregate(first=Min("week"))["first"]
    return range(closed + 1, waiting or season.league_weeks + 1)


def close_weeks(season: Season) -> None:
    def decide() -> Iterator[LedgerEvent]:
        for week in weeks_to_close(season):
            yield WeekClosed(season_id=season.id, week=week, rows=stored_rows(season, through_week=week))

    commit("close_weeks", decide)


def can_advance(season: Season) -> bool:
    """A double forfeit after the league phase leaves nobody to go through, so it waits for a ruling."""
    after_league = decided_fixtures(season.id).exclude(stage=Stage.LEAGUE)
    return (
        season.snapshots.filter(week=season.league_weeks).exists()
        and not undecided_fixtures(season.id).exists()
        and not after_league.filter(match__result__decided_by=DOUBLE_FORFEIT).exists()
        and not season.titles.exists()
    )


def advance_playoffs(season: Season) -> None:
    """Schedule the next stage or crown the champion, if all that comes before has been decided."""

    def decide() -> Iterator[LedgerEvent]:
        if not can_advance(season):
            return
        if seeded := list(season.playoff_seeds.order_by("number").values_list("team_id", flat=True)):
            yield from _after_a_stage(season, seeded)
        else:
            yield from _qualify(season)

    commit("advance_playoffs", decide)


def _qualify(season: Season) -> Iterator[LedgerEvent]:
    rows, size = table_of(season), season.terms.playoff_size
    tiebreaks = results_of(decided_fixtures(season.id).filter(stage=Stage.TIEBREAK))
    if not tiebreaks and (tied := playoffs.tie_across_cut(rows, size)):
        yield from schedule_playoff_stage(season, Stage.TIEBREAK, playoffs.tiebreak_pairings(tied))
        return
    draw_seed = seeds.seeding_seed(seeds.secret_of(season.id))
    seeded = playoffs.seed_order(rows, size, tiebreaks, draw_seed)
    yield PlayoffsSeeded(season_id=season.id, draw_seed=draw_seed, team_ids=tuple(seeded))
    yield from _go_on(season, seeded, playoffs.opening_pairings(seeded))


def _after_a_stage(season: Season, seeded: Sequence[int]) -> Iterator[LedgerEvent]:
    winners = winners_of(season.id, season.fixtures.latest("week").stage)
    yield from _go_on(season, winners, playoffs.next_pairings(seeded, winners))


def _go_on(
    season: Season, still_in: Sequence[int], pairs: Sequence[tuple[int, int]]
) -> Iterator[LedgerEvent]:
    if pairs:
        stage = Stage(playoffs.stage_of(len(still_in)))
        yield from schedule_playoff_stage(season, stage, [Pairing(1, a, b) for a, b in pairs])
    else:
        yield ChampionCrowned(season_id=season.id, champion_id=still_in[0])
