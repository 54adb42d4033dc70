"""Calls for what happens on the floor: the first point, lost parts, heat and disables."""

from collections.abc import Iterator

from narrative.dossier import Party
from narrative.facts.kinds import Incident
from narrative.torqestra.storylines import is_friendly
from narrative.writer.plan import Cue, Line, name, parties, whose
from narrative.writer.view import View


def calls(view: View) -> Iterator[Cue]:
    match = view.match
    openers = {board.incident.round: board for board in reversed(match.scoreboards)}
    for incident, score, _ in openers.values():
        if incident.kind == "zone_point" and incident.actor and not all(score):
            who, zone = name(incident.actor), f"the {incident.details['zone']} zone"
            yield Cue(
                *incident.moment,
                [f"{who} open the scoring.", f"{who} score in {zone}.", f"{who} get on the board in {zone}."],
            )
    # A part that goes with its robot is told as the disable.
    fatal = {(each.moment, each.target) for each in match.of_kind("disable")}
    told: set[tuple[str, int, Party | None]] = set()
    for incident in match.incidents:
        if incident.kind not in _CALLS or (incident.kind == "hit" and not is_friendly(incident)):
            continue
        if incident.kind == "component_destroyed" and (incident.moment, incident.target) in fatal:
            continue
        # The same thing happening to a robot again in a round is not news.
        news = (incident.kind, incident.round, incident.target or incident.actor)
        if news not in told:
            told.add(news)
            yield Cue(*incident.moment, _CALLS[incident.kind](incident))


def _friendly_hit(hit: Incident) -> Line:
    return ["{} hits team-mate {}!".format(*parties(hit))]


def _disable(disable: Incident) -> Line:
    (attacker, victim), cause = parties(disable), disable.details["cause"]
    if cause == "battery":
        return [f"{victim} runs out of battery.", f"{victim} runs flat."]
    if cause == "immobilised":
        return [f"{victim} is counted out."]
    if disable.actor is None or disable.actor.kind == "team":
        return [f"{victim} is disabled."]
    weapon = disable.details.get("weapon")
    wordings = [
        f"{attacker} knocks out {victim}!",
        f"{attacker} finishes {victim} off.",
        f"{victim} falls to {attacker}.",
        f"{attacker} puts {victim} out of action!",
    ]
    return [*wordings, f"{attacker} disables {victim} with its {weapon}."] if weapon else wordings


def _part(loss: Incident) -> Line:
    (attacker, victim), part = parties(loss), loss.details["part"]
    owner = whose(loss.target) if loss.target else ""
    return [
        f"{attacker} wrecks {owner} {part}.",
        f"{victim} loses its {part} to {attacker}.",
        f"{attacker} smashes {owner} {part}!",
    ]


def _overheat(incident: Incident) -> Line:
    robot, _ = parties(incident)
    return [f"{robot} overheats.", f"{robot} runs too hot.", f"{robot} boils over."]


def _wipeout(incident: Incident) -> Line:
    winners, fallen = parties(incident)
    return [f"{fallen} are wiped out.", f"{winners} wipe out {fallen}."]


_CALLS = {
    "hit": _friendly_hit,
    "disable": _disable,
    "component_destroyed": _part,
    "overheat_started": _overheat,
    "wipeout": _wipeout,
}
