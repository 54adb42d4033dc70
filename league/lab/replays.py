"""A report's match as the replay viewer takes it. No frames are stored: it is played again when asked for."""

import zlib
from base64 import b64encode
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from engine.balance.report import TeamFile
from engine.balance.study import contender_in, replay
from engine.errors import Refused
from engine.sport import SIDES, Event, Side
from league.lab.matches import LabMatch
from league.lab.sources import Source
from league.ledger.refusals import Conflict
from league.teams.kits import kits_for

COLOURS: dict[Side, str] = {"A": "#2f8fd0", "B": "#e0a100"}


class Replayed(NamedTuple):
    """Each round's `frames` and `events` are compressed, since a few of these are kept in memory."""

    rounds: list[dict[str, Any]]
    frames: list[bytes]
    events: list[bytes]
    scene: dict[str, Any]


def play_again(source: Source, match: LabMatch) -> Replayed:
    try:
        setup, played = replay(source.rules, source.report, match.result)
    except Refused as refusal:
        raise Conflict(*refusal.problems) from None
    positions = count(1)
    return Replayed(
        rounds=[
            {
                "number": each.number,
                "overtime": each.overtime,
                "west": each.west,
                "ticks": each.ticks,
                "score": each.score._asdict(),
            }
            for each in played.rounds
        ],
        frames=[zlib.compress(each.frames) for each in played.rounds],
        events=[
            zlib.compress(
                to_json([{"position": next(positions), **event._asdict()} for event in each.events])
            )
            for each in played.rounds
        ],
        scene=source.rules.display.scene(setup, [each.score for each in played.rounds]),
    )


def team_file(source: Source, match: LabMatch, side: Side) -> TeamFile:
    return contender_in(source.report, *match.team(side)).team


def replay_of(
    source: Source, match: LabMatch, replayed: Replayed, address_of_round: Callable[[int], str]
) -> dict[str, Any]:
    teams = {}
    for side, kit in kits_for(*COLOURS.values()).items():
        name, policy = match.team(side)
        looks = {"code": name[:3].upper(), "colour": COLOURS[side], "kit": kit.on_dark}
        teams[side] = {"name": name, "policy": policy, **looks, "team": team_file(source, match, side)}
    return {
        "number": match.number,
        "group": match.group.key,
        "sport": source.sport.key,
        "teams": teams,
        "score": match.result["score"],
        "winner": match.result["winner"],
        "decision": "",
        "rounds": [each | {"url": address_of_round(each["number"])} for each in replayed.rounds],
        "scene": replayed.scene,
    }


def round_of(replayed: Replayed, number: int) -> dict[str, Any]:
    frames = b64encode(replayed.frames[number - 1]).decode()
    return {"number": number, "frames": frames, "events": _events(replayed, number)}


def names_in(source: Source, match: LabMatch) -> dict[str, str]:
    names: dict[str, str] = {}
    for side in SIDES:
        lineup = source.rules.read_team(team_file(source, match, side))
        names[side] = match.team(side)[0]
        names |= {f"{side}{slot}": robot.name for slot, robot in enumerate(lineup.robots, 1)}
    return names


def commentary_of(source: Source, match: LabMatch, replayed: Replayed, number: int) -> list[dict[str, Any]]:
    display, names = source.rules.display, names_in(source, match)
    return [
        row
        | {
            "clock": display.clock(row["tick"]),
            "sentence": display.describe(Event(*(row[field] for field in Event._fields)), names),
        }
        for row in _events(replayed, number)
    ]


def _events(replayed: Replayed, number: int) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = from_json(zlib.decompress(replayed.events[number - 1]))
    return rows
