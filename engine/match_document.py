"""A played match of any sport as programs see it, and the checksum that vouches for it."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any

from engine.canonical import Document, canonical_json
from engine.sport import Lineup, MatchSetup, PlayedMatch, PlayedRound, Rules


def match_checksum(identity: Document, rounds: Sequence[PlayedRound]) -> str:
    """SHA-256 over the identity and all of each round but its frames."""
    digest = hashlib.sha256()
    for part in _parts(identity, rounds):
        # With its length in front, no part can borrow bytes from its neighbour.
        digest.update(len(part).to_bytes(8, "big"))
        digest.update(part)
    return digest.hexdigest()


def _parts(identity: Document, rounds: Sequence[PlayedRound]) -> Iterable[bytes]:
    yield canonical_json(identity).encode()
    for played in rounds:
        yield canonical_json(_round_header(played)).encode()
        yield played.commands
        yield canonical_json(list(played.events)).encode()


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
