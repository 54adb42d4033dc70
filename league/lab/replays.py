"""A report's match as the replay viewer takes it. No frames are stored: it is played again when asked for."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from engine.balance.report import TeamFile
from engine.balance.study import contender_in, replay
from engine.errors import Refused
from engine.sport import SIDES, Side
from league.lab.matches import LabMatch
from league.lab.sources import Source
from league.ledger.refusals import Conflict
from league.seasons import replay_rounds
from league.teams.kits import with_kits

COLOURS: dict[Side, str] = {"A": "#2f8fd0", "B": "#e0a100"}


class Replayed(NamedTuple):
    """Its rounds are packed, since a few of these are kept in memory."""

    rounds: list[replay_rounds.PackedRound]
    scene: dict[str, Any]


def play_again(source: Source, match: LabMatch) -> Replayed:
    try:
        setup, played = replay(source.rules, source.report, match.result)
    except Refused as refusal:
        raise Conflict(*refusal.problems) from None
    scene = source.rules.display.scene(setup, [each.score for each in played.rounds])
    return Replayed(list(replay_rounds.packed_rounds(played)), scene)


def team_file(source: Source, match: LabMatch, side: Side) -> TeamFile:
    return contender_in(source.report, *match.team(side)).team


def replay_of(
    source: Source, match: LabMatch, replayed: Replayed, address_of_round: Callable[[int], str]
) -> dict[str, Any]:
    teams = {}
    for side, colour in COLOURS.items():
        name, policy = match.team(side)
        looks = {"code": name[:3].upper(), "colour": colour}
        teams[side] = {"name": name, "policy": policy, **looks, "team": team_file(source, match, side)}
    return {
        "number": match.number,
        "group": match.group.key,
        "sport": source.sport.key,
        "teams": with_kits(teams),
        "score": match.result["score"],
        "winner": match.result["winner"],
        "decision": "",
        "rounds": [replay_rounds.link_to(each, address_of_round(each.number)) for each in replayed.rounds],
        "scene": replayed.scene,
    }


def round_of(replayed: Replayed, number: int) -> dict[str, Any]:
    played = replayed.rounds[number - 1]
    return replay_rounds.contents_of(number, played.frames, played.events)


def names_in(source: Source, match: LabMatch) -> dict[str, str]:
    lineups = {side: source.rules.read_team(team_file(source, match, side)) for side in SIDES}
    return replay_rounds.names_of([replace(lineups[side], name=match.team(side)[0]) for side in SIDES])


def commentary_of(source: Source, match: LabMatch, replayed: Replayed, number: int) -> list[dict[str, Any]]:
    return replay_rounds.commentary(source.rules, replayed.rounds[number - 1].events, names_in(source, match))
