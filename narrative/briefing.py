"""A fact sheet as plain JSON values, for a writer that is not ours."""

from collections.abc import Iterator
from typing import Any

from narrative.dossier import Kind, Party
from narrative.facts import FactSheet, character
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
        facts = [*standings, *(row for match in reversed(matches) for row in _results(sheet, match))]
    else:
        facts = [*(row for match in matches for row in _results(sheet, match)), *standings]
    if sheet.focus and sheet.focus.rounds:
        facts += _performances(sheet, sheet.focus)
    robots = dict.fromkeys(robot for match in sheet.in_view for robot in match.robots)
    names = {"teams": [team.name for team in teams], "robots": [robot.name for robot in robots]}
    return {"kind": str(sheet.dossier.kind), "storylines": storylines, "names": names, "facts": facts}


def _row(subject: Party, measure: str, scope: str, value: object) -> Row:
    if isinstance(value, float):
        value = int(value) if value == int(value) else round(value, 1)
    return {"subject": subject.name, "measure": measure, "scope": scope, "value": value}


def _results(sheet: FactSheet, match: MatchFacts) -> Iterator[Row]:
    terms = match.terms
    scope = terms.match if match.rounds else occasion(match.meeting, terms.match)
    for team in match.teams:
        yield _row(team, "result", scope, match.result_for(team))
        yield _row(team, "opponent", scope, match.rival_of(team).name)
        if character.has_a_score(match) and (character.was_played_out(match) or not terms.after_a_score):
            yield _row(team, terms.score, scope, match.seen_by(team, match.outcome.score)[0])
        if not match.rounds:
            yield from (_row(team, terms.robot, scope, robot.name) for robot in match.robots_of(team))
    yield _row(
        match.winner or match.meeting.a, "decided by", scope, match.outcome.decided_by.replace("_", " ")
    )
    of_the_match = [key for key, of in sheet.vocabulary.endings.items() if of == "match"]
    for played in match.rounds:
        part = f"{terms.round} {played.number}" if terms.round else scope
        for team in match.teams if terms.round else ():
            yield _row(team, terms.score, part, match.seen_by(team, played.score)[0])
        if terms.turn:
            taker = match.teams[played.score.B > played.score.A]
            about = {f"{terms.turn}s": len(played.turns), **played.ending.details}
            yield from (
                _row(taker, key, part, value) for key, value in about.items() if key not in of_the_match
            )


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
    terms = match.terms
    for robot in match.robots:
        yield _row(robot, "team", terms.match, match.team_of(robot).name)
    for key in sheet.vocabulary.nouns_for:
        for party in (*match.robots, *(match.teams if key != POINTS and len(match.robots) > 2 else ())):
            yield _row(party, sheet.vocabulary.measure(key).label, terms.match, match.value(party, key))
    for incident in match.incidents:
        kind = sheet.vocabulary.incidents.get(incident.kind)
        if not (kind and kind.notable):
            continue
        when = match.time_of(incident).removeprefix("in ") if terms.turn else f"round {incident.round}"
        if incident.actor:
            yield _row(incident.actor, kind.label, when, incident.target.name if incident.target else "")
        elif incident.target:
            yield _row(incident.target, "did to itself", when, incident.kind.replace("_", " "))
