from collections.abc import Mapping
from dataclasses import asdict

from engine.canonical import Document
from engine.sport import Sport
from league.competition.table import Row, league_table
from league.seasons.models import Season, Stage
from league.seasons.queries import decided_fixtures, results_of, team_names
from league.standings.models import RobotLine, TeamLine


def table_of(season: Season, *, through_week: int | None = None, as_of: int | None = None) -> list[Row[int]]:
    """Worked out afresh from the results: those up to a week, and those known at a ledger entry."""
    counted = decided_fixtures(season.id, as_of=as_of).filter(stage=Stage.LEAGUE)
    if through_week is not None:
        counted = counted.filter(week__lte=through_week)
    return league_table(list(team_names(season.id)), results_of(counted), season.terms.table_rules())


def stored_rows(
    season: Season, *, through_week: int | None = None, as_of: int | None = None
) -> list[Document]:
    """The same table in the form that snapshots keep and the API shows."""
    names = team_names(season.id)
    return [
        asdict(row) | {"team": names[row.team], "team_id": row.team}
        for row in table_of(season, through_week=through_week, as_of=as_of)
    ]


def statistics_of(match_id: int, sport: Sport) -> dict[str, dict[str, dict[str, int | float]]]:
    teams = TeamLine.objects.filter(fixture_id=match_id).order_by("side")
    robots = RobotLine.objects.filter(fixture_id=match_id).order_by("side", "slot")
    return {
        "teams": {line.side: in_units(sport, line.statistics) for line in teams},
        "robots": {f"{line.side}{line.slot}": in_units(sport, line.statistics) for line in robots},
    }


def in_units(sport: Sport, steps: Mapping[str, int]) -> dict[str, int | float]:
    """Statistics as people read them."""
    return {each.key: each.in_units(steps[each.key]) for each in sport.statistics if each.key in steps}
