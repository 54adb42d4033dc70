"""The computers' search: the best of all 3,502 sequences of up to three twists.

Each facelet has one long integer with a byte for each sequence, which holds what an orb there would be worth
afterwards. Adding the integers of a cube's orbs therefore reads the cube under every sequence at once.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from engine.torque.cube import DESTINATIONS, FACELETS, MOST_ORBS, ORB, TWISTS

LONGEST = 3
# Opposite faces commute, so only one order of each pair is kept.
_NEVER_AFTER = {"U": "U", "R": "R", "F": "F", "D": "DU", "L": "LR", "B": "BF"}
# Two readings share a byte, as `major * _BASE + minor`.
_BASE = MOST_ORBS + 1

Twists = tuple[str, ...]
Faces = tuple[int, ...]


class Goal(NamedTuple):
    """`ranks` gives each byte its place among the scores, from 0 for the best."""

    lanes: tuple[int, ...]
    ranks: bytes


@cache
def sequences(longest: int = LONGEST) -> tuple[Twists, ...]:
    """In the order that breaks ties."""
    if longest == 0:
        return ((),)
    shorter = sequences(longest - 1)
    return shorter + tuple(
        (*start, twist)
        for start in shorter
        if len(start) == longest - 1
        for twist in TWISTS
        if not start or twist[0] not in _NEVER_AFTER[start[-1][0]]
    )


def goal_of(major: Faces, minor: Faces, score: Callable[[int, int], int]) -> Goal:
    """`score` is given the orbs on the `major` faces, two at most, and those on the `minor`, one at most."""
    scores = [score(*divmod(byte, _BASE)) for byte in range((MOST_ORBS * len(major) + 1) * _BASE)]
    order = sorted(set(scores), reverse=True)
    return Goal(_lanes(major, minor), bytes(map(order.index, scores)).ljust(256, b"\xff"))


def best_sequence(cube: str, goal: Goal, longest: int) -> Twists:
    total = sum([lane for lane, sticker in zip(goal.lanes, cube, strict=True) if sticker == ORB])
    ranks = total.to_bytes(len(sequences()), "little").translate(goal.ranks)
    allowed = sequences(longest)
    places: Iterator[int] = (ranks.find(rank, 0, len(allowed)) for rank in range(ranks[0]))
    return allowed[next((place for place in places if place >= 0), 0)]


@lru_cache(maxsize=32)
def _lanes(major: Faces, minor: Faces) -> tuple[int, ...]:
    worth = bytes(_BASE * (place // 9 in major) + (place // 9 in minor) for place in range(256))
    return tuple(int.from_bytes(journeys.translate(worth), "little") for journeys in _journeys())


@cache
def _journeys() -> list[bytes]:
    """For each facelet, where each sequence takes it."""
    tables = {twist: places.ljust(256) for twist, places in DESTINATIONS.items()}
    reached: dict[Twists, bytes] = {(): bytes(range(FACELETS))}
    for sequence in sequences()[1:]:
        reached[sequence] = reached[sequence[:-1]].translate(tables[sequence[-1]])
    rows = b"".join(reached.values())
    return [rows[facelet::FACELETS] for facelet in range(FACELETS)]
