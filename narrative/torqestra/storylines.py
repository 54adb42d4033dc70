"""Stories that only Torqestra has."""

from collections.abc import Iterator

from narrative.facts.kinds import POINTS, Incident
from narrative.words import figure, pair, some, spelt, times
from narrative.writer.plan import Story, name, tag, whose
from narrative.writer.view import View

# A team is cooked if it loses, and is overheated for this long and this many times as long as the winner.
COOKED_SECONDS = 15
COOKED_RATIO = 2
# Of the winner's points.
ONE_ROBOT_SHARE = 0.6


def zones_over_the_fight(view: View) -> Iterator[Story]:
    teams = (view.winner, view.loser)
    zones, disables = ([view.match.value(team, key) for team in teams] for key in ("zone_points", "disables"))
    if not view.won_in_regulation or zones[0] <= zones[1] or disables[0] >= disables[1]:
        return
    (w, x), score, when = view.names, view.score, view.when
    headline = [
        f"{w} lose the fight but beat {x}",
        f"{x} win the fight but lose to {w}",
        f"{w} win on zones against {x}",
    ]
    lead = [
        f"{x} won the fight{when}, but {w} won the zones and took the match {score}.",
        f"{w} lost the fight but won the zones, and beat {x} {score}{when}.",
    ]
    fight = f"{x} recorded {some(disables[1], 'disable')} to {whose(view.winner)} {spelt(disables[0])}"
    sequel = [
        f"{fight}, but were outscored {pair(*zones)} on zone points.",
        f"{w} trailed {pair(*disables)} on disables, yet led {pair(*zones)} on zone points.",
    ]
    detail = [*sequel, f"{x} led {pair(*disables[::-1])} on disables, but {w} won the zones {pair(*zones)}."]
    gives = tuple(tag(team, key) for team in teams for key in ("zone_points", "disables"))
    interest = min(75, 18 + 12 * (disables[1] - disables[0]))
    yield Story("won_on_zones", interest, headline, lead, detail, sequel, gives)


def cooked(view: View) -> Iterator[Story]:
    match = view.match
    cool, hot = (match.value(team, "overheated_time") for team in (view.winner, view.loser))
    if not view.won_in_regulation or hot < max(COOKED_SECONDS, COOKED_RATIO * cool):
        return
    hottest = max(match.robots_of(view.loser), key=lambda robot: match.value(robot, "overheated_time"))
    (w, x), who, how_often = view.names, name(hottest), times(match.value(hottest, "overheats"))
    spent = f"spent {some(round(hot), 'second')} overheated"
    headline = [f"{who} overheats as {x} lose to {w}", f"{x} run too hot and lose to {w}"]
    lead = [f"{x} {spent} and lost {view.score} to {w}{view.when}."]
    detail = [
        f"{x} {spent}, with {who} running too hot {how_often}.",
        f"Heat was a problem for {x}, who {spent}.",
    ]
    yield Story("cooked", min(65, 15 + hot / 2), headline, lead, detail, [f"{who} ran too hot {how_often}."])


def is_friendly(hit: Incident) -> bool:
    return bool(hit.actor and hit.target and hit.actor.team_id == hit.target.team_id)


def friendly_fire(view: View) -> Iterator[Story]:
    hits = list(filter(is_friendly, view.match.of_kind("hit")))
    if not hits or not (culprit := hits[0].actor) or not (victim := hits[0].target):
        return
    count = sum((hit.actor, hit.target) == (culprit, victim) for hit in hits)
    who, mate = name(culprit), f"team-mate {name(victim)}"
    detail = [
        f"{who} hit {mate} {times(count)}.",
        f"There was friendly fire: {who} hit {mate} {view.time_of(hits[0])}.",
    ]
    yield Story("friendly_fire", min(66, 30 + 4 * len(hits)), [f"{who} hits {mate}"], detail=detail)


def mutual_elimination(view: View) -> Iterator[Story]:
    rounds = [incident.round for incident in view.match.of_kind("wipeout")]
    if number := next((each for each in rounds if rounds.count(each) > 1), None):
        (w, x), when = view.names, f"in round {spelt(number)}"
        detail = [f"Both teams were wiped out {when}.", f"No robot survived round {spelt(number)}."]
        yield Story("mutual_elimination", 64, [f"{w} and {x} wipe each other out {when}"], detail=detail)


def one_robot_show(view: View) -> Iterator[Story]:
    match = view.match
    star = max(match.robots_of(view.winner), key=lambda robot: match.value(robot, POINTS))
    points = match.value(star, POINTS)
    if not view.won_in_regulation or points < ONE_ROBOT_SHARE * view.points[0]:
        return
    (w, x), who, scored = view.names, name(star), some(points, "point")
    headline = [f"{who} scores {figure(points)} as {w} beat {x}", f"{who} piles up {scored} against {x}"]
    lead = [
        f"{who} scored {scored} as {w} beat {x} {view.score}{view.when}.",
        f"{w} beat {x} {view.score}{view.when}, with {who} scoring {scored}.",
    ]
    yield Story("one_robot_show", 55 * points / view.points[0], headline, lead, gives=(tag(star, POINTS),))
