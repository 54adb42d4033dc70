"""The moment at which the winner went ahead for the last time."""

from collections.abc import Collection

from narrative.facts import character
from narrative.facts.kinds import Incident
from narrative.facts.match import Scoreboard
from narrative.torqestra.scoring_storylines import LEAD_FOR_GOOD
from narrative.words import pair, some, spelt
from narrative.writer.plan import Line, name
from narrative.writer.view import View

# Points. Less than this in the opening seconds is no lead to speak of.
_SLIGHT_DEFICIT = 10


def turning_point(view: View, given: Collection[str]) -> tuple[int, Line]:
    turn = character.lead_for_good(view.match, view.winner) if view.won_in_regulation else None
    if turn is None:
        return 1, _first_blood(view)
    if turn.incident.round == 1:
        return 1, _early_lead(view, turn)
    w, time, incident = name(view.winner), view.time_of(turn.incident), turn.incident
    score = pair(*view.match.seen_by(view.winner, turn.overall))
    if incident.kind != "disable":
        wordings = [
            f"The turning point came {time}, when {w} went ahead {score} overall.",
            f"{w} took the overall lead for good {time}.",
            f"{w} moved in front for good {time}, {score} on aggregate.",
        ]
        return incident.round, () if LEAD_FOR_GOOD in given else wordings
    wordings = [f"The turning point came {time}, when {_told(incident)}."]
    if LEAD_FOR_GOOD not in given:
        wordings += [
            f"{w} took the lead for good {time}, when {_told(incident)}.",
            f"{_told(incident)} as {w} moved in front for good {time}.",
        ]
    return incident.round, wordings


def _early_lead(view: View, turn: Scoreboard) -> Line:
    """A match that was led from the first round on never turned."""
    (w, x), incident = view.names, turn.incident
    worst, blows = character.worst_deficit(view.match, view.winner), _first_blood(view)
    if worst is None:
        never_led = [f"{blow.removesuffix('.')}, and {x} never led." for blow in blows]
        return [*never_led, f"At no point did {x} lead."]
    if (
        blows
        and worst.points < _SLIGHT_DEFICIT
        and view.match.of_kind("disable")[0].moment == incident.moment
    ):
        return blows
    seconds = some(int(view.match.seconds(incident.tick)), "second")
    if incident.kind != "disable":
        return [
            f"{w} went in front for good {view.time_of(incident)}.",
            f"The match was {seconds} old when {w} took the lead for good.",
        ]
    return [
        f"{w} went in front for good {view.time_of(incident)}, when {_told(incident)}.",
        f"{_told(incident)} as {w} went ahead for good {view.time_of(incident)}.",
        f"{x} led by as many as {spelt(worst.points)}, but {w} went ahead for good {view.time_of(incident)}.",
    ]


def _first_blood(view: View) -> Line:
    disables = view.match.of_kind("disable")
    first = [each for each in disables if each.moment == disables[0].moment]
    if len(first) != 1 or not (attacker := first[0].actor) or not (victim := first[0].target):
        return ()
    time = view.time_of(first[0])
    if attacker.kind == "team" or first[0].details["cause"] == "battery":
        return [f"{_told(first[0])} {time}."]
    return [
        f"{name(attacker)} drew first blood {time}, disabling {name(victim)}.",
        f"{name(victim)} was the first robot to fall, {time}.",
    ]


def _told(disable: Incident) -> str:
    victim = name(disable.target) if disable.target else ""
    if disable.details["cause"] == "battery":
        return f"{victim} ran out of battery"
    if disable.actor is None or disable.actor.kind == "team":
        return f"{victim} was disabled"
    return f"{name(disable.actor)} disabled {victim}"
