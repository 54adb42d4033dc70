"""The running score, as points accrue."""

from engine.sport import Score
from narrative.facts.kinds import POINTS
from narrative.facts.match import MatchFacts, Scoreboard


def scoreboards(match: MatchFacts) -> list[Scoreboard]:
    """Points of one tick come together: neither side leads between them."""
    awards = sorted(
        (incident.position, incident, round(points), side)
        for side, team in enumerate(match.teams)
        for incident, points in match.shares(team, POINTS)
    )
    boards: list[Scoreboard] = []
    overall, by_round = [0, 0], {each.number: [0, 0] for each in match.rounds}
    moment, weightiest = (0, 0), 0
    for _, incident, points, side in awards:
        in_round = by_round[incident.round]
        in_round[side] += points
        overall[side] += 0 if match.rounds[incident.round - 1].overtime else points
        if incident.moment == moment:
            earlier = boards.pop().incident
            incident = incident if points > weightiest else earlier
            points = max(points, weightiest)
        moment, weightiest = incident.moment, points
        boards.append(Scoreboard(incident, Score(*in_round), Score(*overall)))
    return boards
