"""Rounds as the replay viewer takes them, whether of a league match, a spar or a study."""

import zlib
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from engine.sport import SIDES, Event, Lineup, PlayedMatch, Rules, Score


class PackedRound(NamedTuple):
    """A round that is kept outside the records. `frames` and `events` are compressed with zlib."""

    number: int
    overtime: bool
    west: str
    ticks: int
    score_a: int
    score_b: int
    frames: bytes
    events: bytes


def packed_rounds(played: PlayedMatch) -> Iterator[PackedRound]:
    positions = count(1)
    for each in played.rounds:
        rows = [{"position": next(positions), **event._asdict()} for event in each.events]
        frames, events = zlib.compress(each.frames), zlib.compress(to_json(rows))
        yield PackedRound(each.number, each.overtime, each.west, each.ticks, *each.score, frames, events)


def link_to(played: Any, url: str) -> dict[str, Any]:
    """`played` is a packed round, or a row with the same columns."""
    return {
        "number": played.number,
        "overtime": played.overtime,
        "west": played.west,
        "ticks": played.ticks,
        "score": Score(played.score_a, played.score_b)._asdict(),
        "url": url,
    }


def contents_of(number: int, frames: bytes | memoryview, events: bytes | memoryview) -> dict[str, Any]:
    return {"number": number, "frames": b64encode(frames).decode(), "events": event_rows(events)}


def event_rows(events: bytes | memoryview) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = from_json(zlib.decompress(events))
    return rows


def event_in(row: Mapping[str, Any]) -> Event:
    return Event(*(row[field] for field in Event._fields))


def names_of(lineups: Sequence[Lineup]) -> dict[str, str]:
    """By side and by robot, from `A` and `A1`."""
    names: dict[str, str] = {}
    for side, lineup in zip(SIDES, lineups, strict=True):
        names[side] = lineup.name
        names |= {f"{side}{slot}": robot.name for slot, robot in enumerate(lineup.robots, 1)}
    return names


def commentary(rules: Rules, events: bytes | memoryview, names: dict[str, str]) -> list[dict[str, Any]]:
    display = rules.display
    return [
        row | {"clock": display.clock(row["tick"]), "sentence": display.describe(event_in(row), names)}
        for row in event_rows(events)
    ]
