"""The state of both robots after each exchange, read from the events. It is stored as a JSON list."""

import json
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import groupby
from typing import Any

from engine.canonical import Document, canonical_json
from engine.cfl.ruleset import CATEGORIES
from engine.cfl.sim.bout import ROBOTS
from engine.errors import Unreadable
from engine.sport import SIDES, Event

ZONES = ("front", "corner", "side", "top", "wheels", "underside")


def frames_of(events: Sequence[Event]) -> Iterator[Document]:
    robots: Document = {}
    score = dict.fromkeys(SIDES, 0)
    for tick, happenings in groupby(events, key=lambda event: event.tick):
        for event in happenings:
            _apply(robots, event)
            if event.type == "bout_end":
                score = event.after["score"]
        yield {"tick": tick, "score": score, "robots": deepcopy(robots)}


def final_state(events: Sequence[Event]) -> Document:
    robots: Document = {}
    for event in events:
        _apply(robots, event)
    return robots


def write_frames(events: Sequence[Event]) -> bytes:
    return canonical_json(list(frames_of(events))).encode()


def read_frames(frames: bytes) -> Iterator[dict[str, Any]]:
    try:
        found = json.loads(bytes(frames) or b"[]")
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, list):
        raise Unreadable("the frames are damaged")
    return iter(found)


def _fresh_part() -> Document:
    zones = {zone: {"hits": 0, "damage": 0, "worst_tier": 0, "open": False} for zone in ZONES}
    return {"zones": zones, "wheels_lost": [0, 0], "stalled": [], "dead": [], "stopped_by": None}


def _apply(robots: Document, event: Event) -> None:
    after = event.after
    if event.type == "entrance":
        parts = [_fresh_part() for _ in range(after["parts"])]
        robots[str(event.actor)] = {**dict.fromkeys(CATEGORIES, 0), "part": 1, "parts": parts}
        return
    if event.type == "initiative":
        for side, name in zip(SIDES, ROBOTS, strict=True):
            robots[name]["part"] = after[side]["part"]
    if event.actor:
        robots[event.actor] |= {category: after[category] for category in CATEGORIES if category in after}
    own = robots[event.actor]["parts"][after["part"] - 1] if event.actor and "part" in after else {}
    struck = (
        robots[event.target]["parts"][after["target_part"] - 1]
        if event.target and "target_part" in after
        else {}
    )
    match event.type:
        case "hit" | "flip":
            zone = struck["zones"][after.get("zone", "underside")]
            zone["hits"] += 1
            zone["damage"] += after.get("damage", 0) - event.before.get("damage", 0)
            zone["worst_tier"] = max(zone["worst_tier"], after["tier"])
            if after.get("stalls"):
                own["stalled"] = sorted({*own["stalled"], after["weapon"]})
        case "stall":
            struck["stalled"] = sorted({*struck["stalled"], *after["weapons"]})
        case "spin_up" if after["ready"]:
            own["stalled"].remove(after["weapon"])
        case "weapon_dead":
            own["stalled"] = [each for each in own["stalled"] if each != after["weapon"]]
            own["dead"].append(after["weapon"])
        case "opening":
            struck["zones"][after["zone"]]["open"] = True
        case "wheel_lost":
            struck["wheels_lost"] = after["lost"]
        case "ko":
            struck["stopped_by"] = event.cause
