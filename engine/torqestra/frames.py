"""Reads the replay frames that `sim/recorder.py` writes."""

import json
from collections.abc import Iterator
from itertools import islice
from operator import add
from typing import Any

from engine.errors import Unreadable
from engine.torqestra.builds import PANELS
from engine.torqestra.sim.recorder import FORMAT

_DAMAGED = "the replay frames are missing, cut short or of an unknown format"
_MOST_BITS = 70
_MOST_CHANNELS = 10_000


def read_frames(stream: bytes) -> Iterator[dict[str, Any]]:
    first_line, _, body = bytes(stream).partition(b"\n")
    try:
        header = json.loads(first_line)
        if header["format"] != FORMAT:
            raise Unreadable(_DAMAGED)
        tick = -1
        for tick, row in enumerate(_rows(header, body)):
            yield _frame(header, tick, iter(row))
        if tick != header["ticks"]:
            raise Unreadable(_DAMAGED)
    except (ValueError, LookupError, TypeError, ArithmeticError, StopIteration, RecursionError):
        raise Unreadable(_DAMAGED) from None


def _numbers(body: bytes) -> Iterator[int]:
    number = shift = 0
    for byte in body:
        number |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            yield number
            number = shift = 0
        elif shift > _MOST_BITS:
            raise Unreadable(_DAMAGED)


def _rows(header: dict[str, Any], body: bytes) -> Iterator[list[int]]:
    robot_channels = len(header["robots"]) * len(header["robot_channels"])
    channels = 2 + robot_channels + len(header["zones"]) * len(header["zone_channels"])
    if channels > _MOST_CHANNELS:
        raise Unreadable(_DAMAGED)
    values = [0] * channels
    rates = values.copy()
    numbers, channel = _numbers(body), -1
    for gap in numbers:
        if gap == 0:
            values, channel = list(map(add, values, rates)), -1
            yield values
        else:
            channel += gap
            change = next(numbers, 0)
            rates[channel] += -(change + 1) // 2 if change % 2 else change // 2


def _frame(header: dict[str, Any], tick: int, row: Iterator[int]) -> dict[str, Any]:
    score = {"A": next(row), "B": next(row)}
    robots, projectiles, zones = {}, [], {}
    for name in header["robots"]:
        state = robots[name] = _take(header["robot_channels"], row)
        state["armour"] = {panel: state.pop(panel) for panel in PANELS}
        state["overheated"], state["disabled"] = bool(state["overheated"]), bool(state["disabled"])
        state["intent"] = header["intents"][state["intent"]]
        state["target"] = header["robots"][state["target"] - 1] if state["target"] else None
        projectile = {key: state.pop(f"projectile_{key}") for key in ("x_mm", "y_mm", "heading")}
        if state.pop("projectile"):
            projectiles.append({"shooter": name, **projectile})
    for name in header["zones"]:
        zone = zones[name] = _take(header["zone_channels"], row)
        held_by = header["zone_states"][zone.pop("state")]
        zone["holder"], zone["contested"] = held_by if held_by in score else None, held_by == "contested"
    return {"tick": tick, "score": score, "robots": robots, "projectiles": projectiles, "zones": zones}


def _take(channels: list[tuple[str, int]], row: Iterator[int]) -> dict[str, Any]:
    return {
        name: steps / per_unit if steps % per_unit else steps // per_unit
        for (name, per_unit), steps in zip(channels, islice(row, len(channels)), strict=True)
    }
