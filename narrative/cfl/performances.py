"""What the tallies say of each robot, and what a fictional coach points to."""

from collections.abc import Collection
from itertools import islice

from engine.cfl.ruleset import CATEGORIES
from engine.dice import Dice
from narrative.cfl.bout import Bout, exchange
from narrative.dossier import Party
from narrative.words import pair, some, spelt, times
from narrative.writer.plan import Line, name, parties, tag, whose
from narrative.writer.view import View

_ASIDES = 2
# Fewer exchanges than this make no pattern.
_FEWEST_EXCHANGES = 3
_FEWEST_FEET = 3


def standouts(view: View, given: Collection[str], dice: Dice) -> list[Line]:
    bout = Bout(view)
    asides = (_control, _handling, _counters, _knockback, _deciding_marks, _multibot)
    lines = (aside(bout, given) for aside in dice.sample(asides, len(asides)))
    return [_exchanges(bout), _damage(bout, given), *islice(filter(None, lines), 1 + dice.below(_ASIDES))]


def _leader(bout: Bout, measure: str) -> tuple[Party, float, float]:
    """The winner, if they are level."""
    own, theirs = bout.tallies(measure)
    return (bout.winner, own, theirs) if own >= theirs else (bout.loser, theirs, own)


def _exchanges(bout: Bout) -> Line:
    (robot, most, fewest), fought = _leader(bout, "exchanges_won"), bout.ending.tick
    who, share = name(robot), f"{spelt(most)} of the {spelt(fought)} exchanges"
    if fought < _FEWEST_EXCHANGES or not most:
        return ()
    if most == fewest:
        return [f"The two robots won {some(most, 'exchange')} each."]
    if most == fought:
        return [f"{who} won every exchange."]
    if robot == bout.loser:
        return [
            f"{who} won {share} and still lost.",
            f"{who} won {share} in a losing cause.",
            f"{who} had the better of the exchanges, {pair(most, fewest)}.",
            f"{who} took {share}, but it was not enough.",
        ]
    return [
        f"{who} won {share}.",
        f"{who} took {some(most, 'exchange')} to {whose(bout.loser)} {spelt(fewest)}.",
    ]


def _damage(bout: Bout, given: Collection[str]) -> Line:
    robot, most, least = _leader(bout, "damage")
    if tag(bout.winner, "damage") in given:
        return ()
    if not most:
        busier, landed, _ = _leader(bout, "hits")
        tried = [f"{name(busier)} landed {some(landed, 'hit')}, but neither robot did any damage."]
        return (
            tried if landed > 1 else ["Neither robot did any damage.", "Both robots came through unmarked."]
        )
    who, rival = name(robot), bout.rival(robot)
    hits = f"{who} landed {some(bout.match.value(robot, 'hits'), 'hit')} for {some(most, 'damage point')}"
    if most == least:
        return [f"Each robot scored {some(most, 'damage point')}."]
    if not least:
        return (
            [f"{hits}."]
            if tag(bout.winner, "hits") in given
            else [f"{hits}, while {name(rival)} did no damage.", f"{hits}, and took no damage."]
        )
    return [
        f"{hits}, to {whose(rival)} {spelt(least)}.",
        f"{who} led {pair(most, least)} on damage.",
        f"{who} did more damage, {pair(most, least)}.",
    ]


def _control(bout: Bout, given: Collection[str]) -> Line:
    robot, most, least = _leader(bout, "control")
    if most == least or tag(bout.winner, "control") in given or not bout.verdict:
        return ()
    return [
        f"{name(robot)} led {pair(most, least)} on control.",
        f"Control went {pair(most, least)} to {name(robot)}.",
    ]


def _handling(bout: Bout, given: Collection[str]) -> Line:
    verbs = {"flip": "flipped", "lift": "lifted", "shove": "shoved"}
    deeds = (bout.deeds(kind, robot) for kind in verbs for robot in (bout.winner, bout.loser))
    most = max(deeds, key=len)
    if len(most) < 2 or not (most[0].actor and most[0].target):
        return ()
    who, whom, verb, often = name(most[0].actor), name(most[0].target), verbs[most[0].kind], times(len(most))
    return [f"{who} {verb} {whom} {often}.", f"{whom} was {verb} {often} by {who}."]


def _counters(bout: Bout, given: Collection[str]) -> Line:
    robot, most, _ = _leader(bout, "counter_hits")
    return (
        [f"{name(robot)} hit back {times(most)}.", f"{name(robot)} landed {spelt(most)} counter-hits."]
        if most > 1
        else ()
    )


def _knockback(bout: Bout, given: Collection[str]) -> Line:
    blow = max(bout.match.of_kind("knockback"), key=lambda each: each.sizes, default=None)
    if blow is None or blow.sizes[0] < _FEWEST_FEET or blow.sizes[0] % 0.5:
        return ()
    return ["{} knocked {} back {} feet in {}.".format(*parties(blow), spelt(blow.sizes[0]), exchange(blow))]


def _deciding_marks(bout: Bout, given: Collection[str]) -> Line:
    """The category in which the judges gave the winner most."""
    if not bout.verdict:
        return ()
    category = max(CATEGORIES, key=lambda each: bout.tallies(f"{each}_marks")[0])
    own, theirs = bout.tallies(f"{category}_marks")
    return [
        f"{bout.names[0]} took {spelt(own)} of the {spelt(own + theirs)} marks for {category}.",
        f"{bout.names[0]} earned {spelt(own)} marks for {category}, to {whose(bout.loser)} {spelt(theirs)}.",
    ]


def _multibot(bout: Bout, given: Collection[str]) -> Line:
    entries = bout.match.of_kind("multibot")
    return [
        f"{name(each.actor)} is a {spelt(each.sizes[0])}-part multibot." for each in entries if each.actor
    ]


def remarks(view: View, given: Collection[str], team: Party) -> list[str]:
    bout, match = Bout(view), view.match
    rival = match.rival_of(team)

    def margin(measure: str) -> float:
        return match.value(team, measure) - match.value(rival, measure)

    if team == view.winner:
        points = {"damage": "We did more damage", "control": "We had the better control"}
        found = [remark for measure, remark in points.items() if margin(measure) > 0]
        found += ["We were the aggressor"] * (margin("aggression") > 0)
        return found + ["We got the knockout"] * bool(bout.finishing_blow)
    found = ["We lost the exchanges"] * (margin("exchanges_won") < 0) + ["We did more damage"] * (
        margin("damage") > 0
    )
    if taken := match.value(team, "hits_taken"):
        found.append(f"We took {some(taken, 'hit')}")
    return found + ["We went the distance"] * (bout.ending.details["ending"] == "time")
