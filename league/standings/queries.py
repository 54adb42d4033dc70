from collections.abc import Mapping
from dataclasses import asdict

from engine.canonical import Document
from engine.sport import Sport
from league.competition.table import Row, league_table
from league.seasons.docket import Docket, results_in
from league.seasons.models import Stage
from league.seasons.queries import team_names
from league.standings.models import RobotLine, TeamLine


def table_of(docket: Docket, *, through_week: int | None = None) -> list[Row[int]]:
    entered = docket.season.teams.order_by("position").values_list("team_id", flat=True)
    expunged = docket.expunged
    counted = [
        item
        for item in docket.stage(Stage.LEAGUE)
        if item.week <= (through_week or item.week) and not expunged & {item.a, item.b}
    ]
    deductions = {
        team: points for team, points in docket.deductions(through_week).items() if team not in expunged
    }
    teams = [team for team in entered if team not in expunged]
    return league_table(teams, results_in(counted), docket.season.terms.table_rules(), deductions)


def stored_rows(docket: Docket, *, through_week: int | None = None) -> list[Document]:
    """The same table in the form that snapshots keep and the API shows."""
    names, withdrawn = team_names(docket.season.id, as_of=docket.as_of), docket.withdrawn
    return [
        asdict(row) | {"team": names[row.team], "team_id": row.team, "withdrawn": row.team in withdrawn}
        for row in table_of(docket, through_week=through_week)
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
