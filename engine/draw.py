"""The seeded draw: the last resort when play cannot separate teams."""

from collections.abc import Iterable
from typing import TypeVar

from engine.canonical import sha256_hex

Candidate = TypeVar("Candidate", str, int)


def commitment_to(seed: str) -> str:
    """What is published before lineups lock, so that the seed cannot be chosen afterwards."""
    return sha256_hex(seed)


def draw_order(seed: str, occasion: str | int, candidates: Iterable[Candidate]) -> list[Candidate]:
    """The candidates, winner first. They are sides or team IDs: no name can influence a draw."""
    return sorted(candidates, key=lambda candidate: sha256_hex(f"{seed}:{occasion}:{candidate}"))
