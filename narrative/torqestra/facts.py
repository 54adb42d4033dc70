"""A Torqestra match's events as the incidents that a story can tell."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from engine.errors import Unreadable
from engine.sport import SIDES, Event
from engine.torqestra.rules import TorqestraRules
from engine.torqestra.statistics import Trail, tally
from narrative.dossier import Meeting, Party, Play
from narrative.facts.kinds import Incident
from narrative.facts.match import MatchFacts, Round, require_same_outcome
from narrative.torqestra.scoreboards import scoreboards
from narrative.torqestra.shares import Shares

# What an event's `cause` is, by its type.
_CAUSES = {
    "fire": "weapon",
    "hit": "weapon",
    "armour_depleted": "sector",
    "component_destroyed": "part",
    "disable": "cause",
    "round_end": "ending",
}
_IN_A_ZONE = ("zone_point", "zone_changed", "zone_contested")


def match_facts(meeting: Meeting, play: Play) -> MatchFacts:
    ruleset = cast(TorqestraRules, play.rules).ruleset
    trail: Trail = defaultdict(list)
    counted = tally(ruleset, play.rounds, trail)
    require_same_outcome(meeting, counted)
    parties = {"A": meeting.a, "B": meeting.b, **play.robots}
    if set(parties) != {*SIDES, *counted.robots}:
        raise Unreadable(f"each team has {ruleset.match.lineup_size} robots under its ruleset")
    by_round = _incidents(play.rounds, parties)
    told = [
        each
        for incidents in by_round
        for each in _with_wipeouts(incidents, parties, ruleset.match.lineup_size)
    ]
    rounds = []
    for number, incidents in enumerate(by_round, 1):
        overtime = number > ruleset.match.rounds
        limit = ruleset.ticks_in((ruleset.overtime if overtime else ruleset.match).round_s)
        ending = next(each for each in reversed(incidents) if each.kind == "round_end")
        fallen = [each.target for each in told if (each.kind, each.round) == ("wipeout", number)]
        ending = ending._replace(target=fallen[0] if len(fallen) == 1 else None)
        rounds.append(Round(number, overtime, counted.round_scores[number - 1], ending, limit))
    robots = list(play.robots.values())
    return MatchFacts(
        meeting,
        robots,
        rounds,
        told,
        Shares(play.rounds, by_round, trail, parties).of,
        ruleset.clock.ticks_per_second,
        keep_score=scoreboards,
    )


def _incidents(rounds: Sequence[Sequence[Event]], parties: Mapping[str, Party]) -> list[list[Incident]]:
    by_round: list[list[Incident]] = []
    weapons: dict[str | None, str] = {}
    position = 0
    for number, events in enumerate(rounds, 1):
        by_round.append([])
        for tick, kind, actor, target, cause, _, after in events:
            position += 1
            details = {_CAUSES[kind]: str(cause)} if kind in _CAUSES else {}
            if kind in _IN_A_ZONE:
                details["zone"] = str(target)
            elif kind == "hit":
                weapons[actor] = str(cause)
                details["sector"] = str(after.get("sector"))
            elif kind in ("disable", "component_destroyed", "armour_depleted") and actor in weapons:
                details["weapon"] = weapons[actor]
            if kind == "disable" and actor is None:
                # It counts for the other team, though no robot is credited.
                actor = "B" if str(target).startswith("A") else "A"
            by, on = parties.get(actor or ""), parties.get(target or "")
            by_round[-1].append(Incident(kind, position, number, tick, by, on, details))
    return by_round


def _with_wipeouts(
    incidents: Sequence[Incident], parties: Mapping[str, Party], size: int
) -> Iterator[Incident]:
    """A team's last disable of a round is also told as the fall of the whole team."""
    a, b = parties["A"], parties["B"]
    fallen = {a.id: 0, b.id: 0}
    for incident in incidents:
        yield incident
        if incident.kind == "disable" and incident.target:
            fallen[incident.target.team_id] += 1
            if fallen[incident.target.team_id] == size:
                actor, target = (b, a) if incident.target.team_id == a.id else (a, b)
                yield incident._replace(kind="wipeout", actor=actor, target=target, details={})
