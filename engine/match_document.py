"""A played match of any sport as programs see it, and the checksum that vouches for it."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from pydantic_core import SchemaSerializer, core_schema

from engine.canonical import Document, canonical_json
from engine.sport import Event, Lineup, MatchSetup, PlayedMatch, PlayedRound, Rules

_TEXT = core_schema.nullable_schema(core_schema.str_schema())
_OBJECT = core_schema.dict_schema(core_schema.str_schema())
_EVENT = core_schema.tuple_schema([core_schema.int_schema(), _TEXT, _TEXT, _TEXT, _TEXT, _OBJECT, _OBJECT])
_EVENTS_WRITER = SchemaSerializer(core_schema.list_schema(_EVENT))

EventsJson = Callable[[Sequence[Event]], bytes]


def any_events_json(events: Sequence[Event]) -> bytes:
    return canonical_json(list(events)).encode()


def presorted_events_json(events: Sequence[Event]) -> bytes:
    """The same bytes several times as fast, if every key is already in order and every number is finite."""
    written = _EVENTS_WRITER.to_json(list(events))
    # The two encoders differ over fractions below 0.0001, which this one spells like 0.00001 or 1e-6.
    may_differ = b".0000" in written or b"-" in written
    return any_events_json(events) if may_differ else written


def match_checksum(
    identity: Document, rounds: Sequence[PlayedRound], events_json: EventsJson = any_events_json
) -> str:
    """SHA-256 over the identity and all of each round but its frames."""
    digest = hashlib.sha256()
    for part in _parts(identity, rounds, events_json):
        # With its length in front, no part can borrow bytes from its neighbour.
        digest.update(len(part).to_bytes(8, "big"))
        digest.update(part)
    return digest.hexdigest()


def _parts(identity: Document, rounds: Sequence[PlayedRound], events_json: EventsJson) -> Iterable[bytes]:
    yield canonical_json(identity).encode()
    for played in rounds:
        yield canonical_json(_round_header(played)).encode()
        yield played.commands
        yield events_json(played.events)


def match_document(
    rules: Rules, sport_key: str, setup: MatchSetup, played: PlayedMatch, *, frames: bool
) -> dict[str, Any]:
    return {
        "sport": sport_key,
        "teams": {"A": _team(setup.a), "B": _team(setup.b)},
        "score": played.outcome.score._asdict(),
        "winner": played.outcome.winner,
        "decided_by": played.outcome.decided_by,
        "checksum": played.checksum,
        "identity": played.identity,
        "ruleset": rules.document,
        "rounds": [
            round_document(each, rules.read_frames(each.frames) if frames else None) for each in played.rounds
        ],
    }


def round_document(played: PlayedRound, frames: Iterable[dict[str, Any]] | None) -> dict[str, Any]:
    document = {**_round_header(played), "events": [event._asdict() for event in played.events]}
    return document if frames is None else {**document, "frames": list(frames)}


def _round_header(played: PlayedRound) -> dict[str, Any]:
    return {
        "number": played.number,
        "overtime": played.overtime,
        "west": played.west,
        "ticks": played.ticks,
        "score": played.score._asdict(),
        "state_checksum": played.state_checksum,
    }


def _team(lineup: Lineup) -> dict[str, Any]:
    return {"name": lineup.name, "robots": [robot.name for robot in lineup.robots]}
