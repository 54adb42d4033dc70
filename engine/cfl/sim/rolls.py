"""A bout's dice. They come from SHAKE-256 of the seed, so no Python version can change them."""

import hashlib
import struct
from collections.abc import Callable, Iterator
from itertools import chain, count

# Given the sides of a die, from 1 to 100, it gives the face.
Roll = Callable[[int], int]

_BLOCK = struct.Struct("<192I")


def _blocks(seed: str) -> Iterator[tuple[int, ...]]:
    for number in count():
        source = f"cfl:{number}:{seed}".encode(errors="surrogatepass")
        yield _BLOCK.unpack(hashlib.shake_256(source).digest(_BLOCK.size))


def seeded(seed: str, record: bytearray) -> Roll:
    """Each die adds two bytes to `record`: its sides and its face."""
    next_word, note = chain.from_iterable(_blocks(seed)).__next__, record.append

    def roll(sides: int) -> int:
        face = next_word() % sides + 1
        note(sides)
        note(face)
        return face

    return roll
