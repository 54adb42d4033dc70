"""The robots that stood out, each for what it did best."""

from collections import Counter
from collections.abc import Collection
from itertools import islice

from engine.dice import Dice
from narrative.dossier import Party
from narrative.facts.kinds import POINTS
from narrative.facts.match import MatchFacts
from narrative.words import figure, pair, some, spelt, times
from narrative.writer.plan import Line, name, tag, whose
from narrative.writer.view import View

_ASIDES = 2
_CLEARLY_MORE = 1.2


def standouts(view: View, given: Collection[str], dice: Dice) -> list[Line]:
    match = view.match
    star = _sole_leader(match, POINTS, list(match.robots))
    asides = (_nemesis, _heaviest_hitter, _survivor, _flat_battery, _punished, _exchange)
    # Each has a statistic to add up, so only as many are tried as are needed.
    lines = (aside(view) for aside in dice.sample(asides, len(asides)))
    chosen = list(islice(filter(None, lines), 1 + dice.below(_ASIDES)))
    sides = [match.rival_of(star)] if star else match.teams
    # The winners' best is always named; the losers' only when there is room.
    named = [team for team in sides if team == view.winner or len(chosen) < _ASIDES]
    return [
        _star(view, given, star) if star else (),
        *(_best_of(view, given, team) for team in named),
        *chosen,
    ]


def _sole_leader(match: MatchFacts, measure: str, robots: list[Party]) -> Party | None:
    values = [match.value(robot, measure) for robot in robots]
    return robots[values.index(max(values))] if values.count(max(values)) == 1 and max(values) > 0 else None


def _star(view: View, given: Collection[str], star: Party) -> Line:
    match, who, team = view.match, name(star), view.match.team_of(star)
    points, zones, disables = (match.value(star, key) for key in (POINTS, "zone_points", "disables"))
    scored, owner = some(points, "point"), whose(team)
    knockouts = some(disables, "disable") if disables > 1 and tag(star, "disables") not in given else ""
    if tag(star, POINTS) in given:
        return [f"{who} finished with {knockouts}."] if knockouts else ()
    if match.winner and team != match.winner:
        return [
            f"{who} scored a match-high {scored} in a losing cause.",
            f"{who} was the top scorer with {scored}, but finished on the losing side.",
            f"{who} scored a match-high {scored} for {name(team)} in defeat.",
            f"Spare a thought for {who}, who top-scored with {scored} and still lost.",
        ]
    wordings = [
        f"{who} top-scored for {name(team)} with {scored}.",
        f"Nobody scored more than {who}, with {scored} for {name(team)}.",
    ]
    if points == int(points):
        wordings.append(
            f"{who} scored {figure(points)} of {owner} {figure(match.value(team, POINTS))} points."
        )
    if knockouts:
        wordings += [
            f"{who} led {name(team)} with {scored} and {knockouts}.",
            f"{who} recorded {knockouts} on its way to a match-high {scored} for {name(team)}.",
        ]
    if points / 2 < zones < points:
        wordings.append(f"{who} scored {scored} for {name(team)}, {figure(zones)} of them from the zones.")
    return wordings


def _best_of(view: View, given: Collection[str], team: Party) -> Line:
    best = _sole_leader(view.match, POINTS, view.match.robots_of(team))
    if best is None or tag(best, POINTS) in given:
        return ()
    who, scored = name(best), some(view.match.value(best, POINTS), "point")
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


def _heaviest_hitter(view: View) -> Line:
    hitter = _sole_leader(view.match, "damage", list(view.match.robots))
    if hitter is None:
        return ()
    damage = f"{figure(round(view.match.value(hitter, 'damage')))} units of damage"
    who = name(hitter)
    return [
        f"{who} dealt {damage}, more than any other robot.",
        f"{who} landed {some(view.match.value(hitter, 'hits'), 'hit')} for a match-high {damage}.",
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
        f"{name(target)} was hit {times(hits)}, the most of any robot.",
    ]


def _exchange(view: View) -> Line:
    most, fewest = sorted(view.match.teams, key=lambda team: -view.match.value(team, "hits"))
    hits = view.match.value(most, "hits"), view.match.value(fewest, "hits")
    if hits[0] <= _CLEARLY_MORE * hits[1]:
        return ()
    outhit = f"{name(most)} outhit {name(fewest)} {pair(*hits)}"
    if most == view.loser and view.won_in_regulation:
        return [f"{outhit} and still lost.", f"{outhit}, for all the good it did them."]
    return [f"{outhit}."]
