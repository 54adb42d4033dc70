"""Runs drills and compares what happens with what they expect."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from engine.canonical import Document
from engine.errors import Refused, Rejected, Unreadable
from engine.files import naming
from engine.match_document import round_document
from engine.shapes import read
from engine.spelling import quoted, suggestion
from engine.sport import DrillReport
from engine.torqestra.drills.shape import Drill, Expectations
from engine.torqestra.drills.staging import Script, stage
from engine.torqestra.frames import read_frames
from engine.torqestra.match import play_round
from engine.torqestra.rules import TorqestraRules
from engine.torqestra.sim.journal import EVENT_TYPES
from engine.torqestra.sim.state import World

RULEBOOK = Path(__file__).parent / "rulebook"
MAX_DRILLS = 200
MAX_TICKS_IN_FILE = 100_000
TOLERANCE = 0.01
# Without it, binary fractions would fail a difference of exactly the tolerance.
_ROUNDING = 1e-9


def rulebook_drills() -> list[Document]:
    """They expect the founding numbers."""
    return [drill for path in sorted(RULEBOOK.glob("*.json")) for drill in json.loads(path.read_bytes())]


def run_drills(
    value: object, rules_named: Callable[[str], TorqestraRules], most_ticks: int = MAX_TICKS_IN_FILE
) -> Iterator[DrillReport]:
    items = value if isinstance(value, list) else [value]
    if not 1 <= len(items) <= MAX_DRILLS:
        raise Unreadable(f"holds {len(items)} drills, and must hold from 1 to {MAX_DRILLS}")
    rules_named = cache(rules_named)
    staged: list[tuple[Drill, World]] = []
    rejections: list[Rejected] = []
    for number, item in enumerate(items, 1):
        try:
            with naming(f"drill {number}"):
                drill = read(Drill, item)
                _check_event_types(drill.expect)
                staged.append((drill, stage(rules_named(drill.ruleset), drill)))
        except Rejected as rejection:
            rejections.append(rejection)
    if rejections:
        kind = Refused if all(isinstance(each, Refused) for each in rejections) else Unreadable
        raise kind(*(problem for each in rejections for problem in each.problems))
    ticks = sum(world.last_tick for _, world in staged)
    if ticks > most_ticks:
        raise Unreadable(f"its drills add up to {ticks} ticks, over the limit of {most_ticks}")
    return (_run(number, drill, world) for number, (drill, world) in enumerate(staged, 1))


def _check_event_types(expect: Expectations) -> None:
    """A count of zero for a misspelt type could never fail."""
    for kind in (*expect.counts, *(event.type for event in expect.events)):
        if kind is not None and kind not in EVENT_TYPES:
            raise Unreadable(
                f"expect names an unknown event type {quoted(kind)}; {suggestion(kind, EVENT_TYPES)}"
            )


def _run(number: int, drill: Drill, world: World) -> DrillReport:
    with naming(f"drill {number}"):
        played = play_round(world, [Script(world, drill.orders)], number=1, overtime=False, frames=True)
    document = round_document(played, read_frames(played.frames))
    expect = drill.expect
    count = (expect.ticks is not None) + len(expect.frames) + len(expect.events) + len(expect.counts)
    return DrillReport(drill.name, document, count, tuple(_failures(expect, document)))


def _failures(expect: Expectations, played: dict[str, Any]) -> Iterator[str]:
    if expect.ticks is not None:
        yield from _mismatches("ticks", expect.ticks, played["ticks"])
    for frame in expect.frames:
        if frame.tick > played["ticks"]:
            yield f"tick {frame.tick}: there is no such frame, as the round ended at tick {played['ticks']}"
            continue
        for key, wanted in frame:
            if wanted is not None:
                yield from _mismatches(f"tick {frame.tick}: {key}", wanted, played["frames"][frame.tick][key])
    for event in expect.events:
        wanted = event.model_dump(exclude_unset=True)
        if all(any(_mismatches("event", wanted, actual)) for actual in played["events"]):
            yield f"no event matches {json.dumps(wanted, default=str)}"
    counts = Counter(event["type"] for event in played["events"])
    for kind, count in expect.counts.items():
        yield from _mismatches(f"the count of {kind}", count, counts[kind])


def _mismatches(place: str, wanted: Any, actual: Any) -> Iterator[str]:
    """An object need only have the keys that are wanted."""
    if isinstance(wanted, dict) and isinstance(actual, dict):
        for key, item in wanted.items():
            if key in actual:
                yield from _mismatches(f"{place}.{key}", item, actual[key])
            else:
                yield f"{place} has no {quoted(key)}; {suggestion(key, actual)}"
    elif isinstance(wanted, list) and isinstance(actual, list) and len(wanted) == len(actual):
        for number, pair in enumerate(zip(wanted, actual, strict=True), 1):
            yield from _mismatches(f"{place}[{number}]", *pair)
    elif not _equal(wanted, actual):
        yield f"{place} is {json.dumps(actual)}, expected {json.dumps(wanted, default=str)[:200]}"


def _equal(wanted: Any, actual: Any) -> bool:
    if type(wanted) in (int, float) and type(actual) in (int, float):
        return bool(actual - TOLERANCE - _ROUNDING <= wanted <= actual + TOLERANCE + _ROUNDING)
    return type(wanted) is type(actual) and bool(wanted == actual)
