"""Replay frames: a JSON list with the whole board after each step."""

import json
from collections.abc import Iterator
from typing import Any

from engine.canonical import Document, canonical_json
from engine.errors import Unreadable
from engine.torque.commands import Command
from engine.torque.laws import Laws
from engine.torque.state import SEATS, Camp, State, role_of


def meters_of(laws: Laws, camp: Camp) -> Document:
    """Attack and defence include every bonus."""
    return {
        "health": camp.health,
        "rage": camp.rage,
        "mana": camp.mana,
        "extra_mana": camp.extra_mana,
        "hyper": camp.hyper,
        "position": laws.position(camp),
        "attack": laws.attack(camp),
        "defence": laws.defence(camp),
        "arrived": camp.arrived,
    }


class Recorder:
    def __init__(self, laws: Laws, state: State) -> None:
        self._laws, self._state = laws, state
        self._frames: list[Document] = []
        self.record(None)

    def record(self, command: Command | None) -> None:
        state = self._state
        twisted = command is not None and command.verb == "twist"
        self._frames.append(
            {
                "tick": state.tick,
                "score": state.score._asdict(),
                "turn": state.turn,
                # The state looks ahead to the next turn as soon as one ends, and a frame does not.
                "side": self._frames[-1]["side"] if self._frames and not state.running else state.side,
                "twist": [command.actor, *command.words] if command and twisted else None,
                "cubes": {seat: state.camps[seat[0]].cubes[role_of(seat)] for seat in SEATS},
                "teams": {side: meters_of(self._laws, camp) for side, camp in state.camps.items()},
            }
        )

    def stream(self) -> bytes:
        return canonical_json(self._frames).encode()


def read_frames(stream: bytes) -> Iterator[dict[str, Any]]:
    try:
        frames: list[dict[str, Any]] = json.loads(bytes(stream))
        is_whole = bool(frames) and [frame["tick"] for frame in frames] == list(range(len(frames)))
    except (ValueError, LookupError, TypeError, RecursionError):
        is_whole = False
    if not is_whole:
        raise Unreadable("the replay frames are missing, cut short or of an unknown format")
    return iter(frames)
