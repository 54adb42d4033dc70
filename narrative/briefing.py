"""A fact sheet as plain JSON values, for a writer that is not ours."""

from collections.abc import Iterator
from typing import Any

from narrative.dossier import Kind, Party
from narrative.facts import FactSheet
from narrative.facts.kinds import POINTS
from narrative.facts.match import MatchFacts
from narrative.facts.season import is_in, standing
from narrative.words import occasion

Row = dict[str, Any]


def briefing_of(sheet: FactSheet, storylines: list[str]) -> dict[str, Any]:
    """What matters most comes first, since a long list is cut short."""
    teams = sheet.focus.teams if sheet.focus else sheet.season.season.teams
    matches = [match for match in sheet.in_view if match.meeting.outcome]
    standings = [*_champion(sheet), *_table(sheet, list(teams))]
    if sheet.dossier.kind == Kind.REVIEW:
        facts = [*standings, *(row for match in reversed(matches) for row in _results(match))]
    else:
        facts = [*(row for match in matches for row in _results(match)), *standings]
    if sheet.focus and sheet.focus.rounds:
        facts += _performances(sheet, sheet.focus)
    robots = sheet.focus.robots if sheet.focus else ()
    names = {"teams": [team.name for team in teams], "robots": [robot.name for robot in robots]}
    return {"kind": str(sheet.dossier.kind), "storylines": storylines, "names": names, "facts": facts}


def _row(subject: Party, measure: str, scope: str, value: object) -> Row:
    if isinstance(value, float):
        value = int(value) if value == int(value) else round(value, 1)
    return {"subject": subject.name, "measure": measure, "scope": scope, "value": value}


def _results(match: MatchFacts) -> Iterator[Row]:
    scope = "match" if match.rounds else occasion(match.meeting)
    for team in match.teams:
        yield _row(team, "result", scope, match.result_for(team))
        yield _row(team, "opponent", scope, match.rival_of(team).name)
        yield _row(team, "points", scope, match.seen_by(team, match.outcome.score)[0])
    yield _row(
        match.winner or match.meeting.a, "decided by", scope, match.outcome.decided_by.replace("_", " ")
    )
    for played in match.rounds:
        for team in match.teams:
            yield _row(team, "points", f"round {played.number}", match.seen_by(team, played.score)[0])


def _champion(sheet: FactSheet) -> Iterator[Row]:
    season = sheet.dossier.season
    if season and season.champion_id is not None:
        yield _row(sheet.season.team(season.champion_id), "title", "season", "champions")


def _table(sheet: FactSheet, teams: list[Party]) -> Iterator[Row]:
    if sheet.focus and sheet.focus.meeting.outcome is None:
        yield _row(
            sheet.focus.meeting.a, "opponent", occasion(sheet.focus.meeting), sheet.focus.meeting.b.name
        )
    if not (table := sheet.latest_table):
        return
    for team in (each for each in teams if is_in(table, each)):
        row = standing(table, team)
        yield _row(team, "place in the table", "season", row.rank)
        yield _row(team, "league points", "season", row.points)


def _performances(sheet: FactSheet, match: MatchFacts) -> Iterator[Row]:
    for robot in match.robots:
        yield _row(robot, "team", "match", match.team_of(robot).name)
    for key in dict.fromkeys([POINTS, *sheet.vocabulary.nouns_for]):
        for party in (*match.robots, *(match.teams if key != POINTS else ())):
            yield _row(party, sheet.vocabulary.measure(key).label, "match", match.value(party, key))
    for incident in match.incidents:
        kind = sheet.vocabulary.incidents.get(incident.kind)
        if kind and kind.final and incident.actor and incident.target:
            yield _row(incident.actor, kind.label, f"round {incident.round}", incident.target.name)
