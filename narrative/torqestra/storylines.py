"""Stories that only Torqestra has, and the moment at which a match turned."""

from collections.abc import Iterator

from narrative.facts import character
from narrative.facts.kinds import Incident
from narrative.words import figure, pair, some, spelt, times
from narrative.writer.plan import Line, Story, name, whose
from narrative.writer.storylines import won_in_regulation
from narrative.writer.view import View

# A team is cooked if it loses, and is overheated for this long and this many times as long as the winner.
COOKED_SECONDS = 15
COOKED_RATIO = 2
# Of the winner's points.
ONE_ROBOT_SHARE = 0.6


def zones_over_the_fight(view: View) -> Iterator[Story]:
    teams = (view.winner, view.loser)
    zones, disables = ([view.match.value(team, key) for team in teams] for key in ("zone_points", "disables"))
    if not won_in_regulation(view) or zones[0] <= zones[1] or disables[0] >= disables[1]:
        return
    w, x = view.names
    headline = [
        f"{w} lose the fight but beat {x}",
        f"{x} win the fight and lose the match",
        f"{w} win on zones against {x}",
    ]
    lead = [
        f"{x} won the fight{view.when}, but {w} won the zones and took the match {view.score}.",
        f"{w} recorded fewer disables than {x} and still won {view.score}{view.when}.",
    ]
    detail = [
        f"{x} recorded {some(disables[1], 'disable')} to {whose(view.winner)} {spelt(disables[0])}, but {w} led {pair(*zones)} on zone points.",
        f"{w} trailed {pair(*disables)} on disables, yet scored {figure(zones[0])} zone points to {whose(view.loser)} {figure(zones[1])}.",
    ]
    yield Story("won_on_zones", 45 + 4 * (disables[1] - disables[0]), headline, lead, detail)


def cooked(view: View) -> Iterator[Story]:
    match = view.match
    cool, hot = (match.value(team, "overheated_time") for team in (view.winner, view.loser))
    if not won_in_regulation(view) or hot < max(COOKED_SECONDS, COOKED_RATIO * cool):
        return
    (w, x), hottest = (
        view.names,
        max(match.robots_of(view.loser), key=lambda robot: match.value(robot, "overheated_time")),
    )
    how_often, how_long = (
        times(match.value(hottest, "overheats")),
        some(round(match.value(hottest, "overheated_time")), "second"),
    )
    headline = [f"{name(hottest)} overheats as {x} lose to {w}", f"{x} run too hot and lose to {w}"]
    lead = [f"{x} spent {some(round(hot), 'second')} overheated and lost {view.score} to {w}{view.when}."]
    detail = [
        f"{name(hottest)} overheated {how_often} and spent {how_long} overheated.",
        f"{whose(view.loser)} {name(hottest)} ran too hot {how_often}.",
    ]
    yield Story("cooked", min(65, 15 + hot / 2), headline, lead, detail)


def friendly_fire(view: View) -> Iterator[Story]:
    hits = [
        hit
        for hit in view.match.of_kind("hit")
        if hit.actor and hit.target and hit.actor.team_id == hit.target.team_id
    ]
    if not hits or not (culprit := hits[0].actor) or not (victim := hits[0].target):
        return
    count = sum((hit.actor, hit.target) == (culprit, victim) for hit in hits)
    blunder = f"team-mate {name(victim)}" if view.match.rival_of(victim).name != victim.name else name(victim)
    detail = [
        f"{name(culprit)} hit {blunder} {times(count)}.",
        f"There was friendly fire: {name(culprit)} hit {name(victim)} {view.time_of(hits[0])}.",
    ]
    yield Story("friendly_fire", min(66, 30 + 4 * len(hits)), [f"{name(culprit)} hits {blunder}"], (), detail)


def mutual_elimination(view: View) -> Iterator[Story]:
    rounds = [incident.round for incident in view.match.of_kind("wipeout")]
    if number := next((each for each in rounds if rounds.count(each) > 1), None):
        (w, x), when = view.names, f"in round {spelt(number)}"
        detail = [f"Both teams were wiped out {when}.", f"No robot survived round {spelt(number)}."]
        yield Story("mutual_elimination", 64, [f"{w} and {x} wipe each other out {when}"], (), detail)


def one_robot_show(view: View) -> Iterator[Story]:
    match = view.match
    star = max(match.robots_of(view.winner), key=lambda robot: match.value(robot, "points"))
    points = match.value(star, "points")
    if not won_in_regulation(view) or points < ONE_ROBOT_SHARE * view.points[0]:
        return
    w, x = view.names
    headline = [
        f"{name(star)} scores {figure(points)} as {w} beat {x}",
        f"{name(star)} piles up {figure(points)} points against {x}",
    ]
    lead = [f"{name(star)} scored {figure(points)} points as {w} beat {x} {view.score}{view.when}."]
    yield Story("one_robot_show", 55 * points / view.points[0], headline, lead)


def turning_point(view: View) -> Line:
    """Where the winner went ahead for the last time."""
    match = view.match
    turn = character.lead_for_good(match, view.winner) if match.winner else None
    if turn is None:
        disables = match.of_kind("disable")
        return [f"{told(disables[-1])} {view.time_of(disables[-1])}."] if disables else ()
    w, time, score = (
        name(view.winner),
        view.time_of(turn.incident),
        pair(*match.seen_by(view.winner, turn.overall)),
    )
    if turn.incident.kind == "disable":
        return [
            f"{w} took the lead for good {time}, when {told(turn.incident)}.",
            f"{time}, {told(turn.incident)} and {w} went ahead for good, {score}.",
            f"The turning point came {time}, when {told(turn.incident)}.",
        ]
    if turn.incident.round > 1:
        return [
            f"{w} took the lead for good {time}, {score}.",
            f"The turning point came {time}, when {w} went ahead {score} overall.",
        ]
    wordings = [f"{w} went in front for good {time}."]
    if character.worst_deficit(match, view.winner) is None:
        wordings += [f"{name(view.loser)} never led.", f"At no point did {name(view.loser)} lead."]
    first = match.of_kind("disable")[:2]
    if (
        first
        and first[0].actor
        and first[0].actor.kind == "robot"
        and first[0].target
        and (len(first) < 2 or first[1].moment != first[0].moment)
    ):
        blow = f"{name(first[0].actor)} drew first blood {view.time_of(first[0])}, disabling {name(first[0].target)}."
        return [f"{wording} {blow}" for wording in wordings]
    return wordings


def told(disable: Incident) -> str:
    victim = name(disable.target) if disable.target else ""
    if disable.details["cause"] == "battery":
        return f"{victim} ran out of battery"
    if disable.actor is None or disable.actor.kind == "team":
        return f"{victim} was disabled"
    return f"{name(disable.actor)} disabled {victim}"
