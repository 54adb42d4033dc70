"""The robots that stood out, each for what it did best."""

from collections import Counter

from engine.dice import Dice
from narrative.dossier import Party
from narrative.facts.match import MatchFacts
from narrative.words import figure, pair, some, spelt, times
from narrative.writer.plan import Line, name, whose
from narrative.writer.view import View

_ASIDES = 2


def standouts(view: View, dice: Dice) -> list[Line]:
    match = view.match
    star = _sole_leader(match, "points", list(match.robots))
    asides = [
        line
        for line in (
            _nemesis(view),
            _heaviest_hitter(view, star),
            _survivor(view),
            _flat_battery(view),
            _punished(view),
            _exchange(view),
        )
        if line
    ]
    other_side = match.rival_of(star) if star else view.loser
    return [
        _star(view, star) if star else (),
        _best_of(view, other_side),
        *dice.sample(asides, 1 + dice.below(_ASIDES)),
    ]


def remarks(view: View, team: Party) -> list[str]:
    match = view.match
    best = max(match.robots_of(team), key=lambda robot: match.value(robot, "points"))
    if team == view.winner:
        found = [f"{name(best)} scored {figure(match.value(best, 'points'))} of our points"]
        return [*found, f"We took {some(match.value(team, 'zone_points'), 'point')} from the zones"]
    found = [f"We conceded {some(view.points[0], 'point')}"]
    if lost := match.value(team, "times_disabled"):
        found.append(f"We lost {some(lost, 'robot')}")
    if match.value(team, "hits") > match.value(view.winner, "hits"):
        found.append("We landed more hits than our opponents and still lost")
    return found


def _sole_leader(match: MatchFacts, measure: str, robots: list[Party]) -> Party | None:
    values = [match.value(robot, measure) for robot in robots]
    return robots[values.index(max(values))] if values.count(max(values)) == 1 and max(values) > 0 else None


def _star(view: View, star: Party) -> Line:
    match, who, team = view.match, name(star), view.match.team_of(star)
    points, zones, disables = (match.value(star, key) for key in ("points", "zone_points", "disables"))
    total, scored = match.value(team, "points"), some(points, "point")
    wordings = [
        f"{who} was the top scorer, with {scored}.",
        f"{who} scored {figure(points)} of {whose(team)} {figure(total)} points.",
        f"No robot scored more than {whose(star)} {scored}.",
    ]
    if disables >= 2:
        wordings += [
            f"{who} led the scoring with {scored} and {some(disables, 'disable')}.",
            f"{who} knocked out {some(disables, 'robot')} on its way to a match-high {scored}.",
        ]
    if points / 2 < zones < points:
        wordings += [
            f"{who} top-scored with {figure(points)}, and took {some(zones, 'point')} from the zones.",
            f"{who} gathered {some(zones, 'zone point')} and finished with a match-high {scored}.",
        ]
    if match.winner and team != match.winner:
        return [
            f"{who} scored a match-high {scored} in a losing cause.",
            f"{who} was the top scorer with {scored}, but finished on the losing side.",
        ]
    return wordings


def _best_of(view: View, team: Party) -> Line:
    best = _sole_leader(view.match, "points", view.match.robots_of(team))
    if best is None:
        return ()
    who, scored = name(best), some(view.match.value(best, "points"), "point")
    return [
        f"{who} led {name(team)} with {scored}.",
        f"{whose(team)} top scorer was {who}, on {scored}.",
        f"{who} contributed {scored} for {name(team)}.",
        f"For {name(team)}, {who} scored {scored}.",
    ]


def _nemesis(view: View) -> Line:
    pairs = Counter(
        (each.actor, each.target)
        for each in view.match.of_kind("disable")
        if each.actor and each.actor.kind == "robot"
    )
    for (attacker, victim), count in pairs.most_common(1):
        if attacker and victim and count == len(view.match.rounds) == len(view.takers) > 1:
            return [
                f"{name(attacker)} disabled {name(victim)} in every round.",
                f"{name(victim)} fell to {name(attacker)} in all {spelt(count)} rounds.",
            ]
        if attacker and victim and count > 1:
            return [
                f"{name(attacker)} knocked out {name(victim)} {times(count)}.",
                f"{name(victim)} was disabled {times(count)} by {name(attacker)}.",
            ]
    return ()


def _heaviest_hitter(view: View, star: Party | None) -> Line:
    hitter = _sole_leader(view.match, "damage", list(view.match.robots))
    if hitter is None:
        return ()
    who, damage, hits = (
        name(hitter),
        figure(round(view.match.value(hitter, "damage"))),
        some(view.match.value(hitter, "hits"), "hit"),
    )
    also = "also " * (hitter == star)
    return [
        f"{who} {also}dealt the most damage, {damage}.",
        f"{who} {also}landed {hits} and did {damage} damage, the most of any robot.",
    ]


def _survivor(view: View) -> Line:
    unscathed = [robot for robot in view.match.robots if not view.match.value(robot, "times_disabled")]
    if len(unscathed) != 1:
        return ()
    return [
        f"{name(unscathed[0])} was the only robot never to be disabled.",
        f"Only {name(unscathed[0])} survived every round.",
    ]


def _flat_battery(view: View) -> Line:
    for flat in view.match.of_kind("disable"):
        if flat.details["cause"] == "battery" and flat.target:
            return [
                f"{name(flat.target)} ran out of battery {view.time_of(flat)}.",
                f"{whose(flat.target)} battery ran flat in round {spelt(flat.round)}.",
            ]
    return ()


def _punished(view: View) -> Line:
    target = _sole_leader(view.match, "hits_taken", list(view.match.robots))
    if target is None:
        return ()
    hits = view.match.value(target, "hits_taken")
    return [
        f"{name(target)} took {some(hits, 'hit')}, more than any other robot.",
        f"No robot was hit more often than {name(target)}.",
    ]


def _exchange(view: View) -> Line:
    most, fewest = sorted(view.match.teams, key=lambda team: -view.match.value(team, "hits"))
    hits = view.match.value(most, "hits"), view.match.value(fewest, "hits")
    if hits[0] == hits[1]:
        return ()
    if most == view.loser and view.match.winner:
        return [
            f"{name(most)} actually landed more hits than {name(fewest)}, {figure(hits[0])} to {figure(hits[1])}."
        ]
    return [f"{name(most)} outhit {name(fewest)} {pair(*hits)}."]
