"""Numbers in digits and in words, and how closely each way of saying one binds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from narrative.words import CARDINALS, ORDINALS

# How far "about" and "nearly" stretch.
ABOUT = 0.05
NEARLY = 0.1

_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SMALL = {word: value for value, word in enumerate(CARDINALS)}
_ROUND = {word: 10 * tens for tens, word in enumerate(_TENS, 2)}
_SCALES = (("thousand", 1000), ("hundred", 100))
_NTH = {word: value for value, word in enumerate(ORDINALS)} | {
    f"{word[:-1]}ieth": value for word, value in _ROUND.items()
}
_FIRST_WORDS = {"a", *_SMALL, *_ROUND, *_NTH}
_DIGITS = re.compile(r"[0-9][0-9,]{0,14}(?:\.([0-9]{1,6}))?")
_NTH_IN_DIGITS = re.compile(r"([0-9]{1,9})(?:st|nd|rd|th)")
_CLOCK = re.compile(r"([0-9]{1,3}):([0-9]{2})")


class Amount(NamedTuple):
    """A number as it was stated. With no `bound` it is exact, to the places that it gives."""

    value: float
    places: int = 0
    bound: str = ""

    def admits(self, actual: float) -> bool:
        match self.bound:
            case "over":
                return actual > self.value
            case "well_over":
                return actual > self.value * (1 + NEARLY)
            case "under":
                return actual < self.value
            case "at_least":
                return actual >= self.value
            case "at_most":
                return actual <= self.value
            case "nearly":
                return self.value * (1 - NEARLY) <= actual < self.value
            case "just_over":
                return self.value < actual <= self.value * (1 + NEARLY)
            case "about":
                return abs(actual - self.value) <= self.value * ABOUT
        # A little is not none, however it would round.
        return actual == 0 if self.value == 0 else round(abs(actual - self.value) * 10**self.places, 6) <= 0.5


NONE = Amount(0)
SOME = Amount(0, bound="over")


def number_at(words: Sequence[str], at: int) -> tuple[str, Amount | int, int] | None:
    """The kind, value and end of the longest number that starts here."""
    word = words[at]
    if not (word[:1].isdigit() or word in _FIRST_WORDS):
        return None
    if found := _DIGITS.fullmatch(word):
        return "cardinal", Amount(float(word.replace(",", "")), len(found[1] or "")), at + 1
    if found := _NTH_IN_DIGITS.fullmatch(word):
        return "ordinal", int(found[1]), at + 1
    if found := _CLOCK.fullmatch(word):
        return "clock", Amount(60 * int(found[1]) + int(found[2])), at + 1
    if word in _NTH:
        return "ordinal", _NTH[word], at + 1
    if spelt := _spelt(words, at, _SCALES):
        value, end = spelt
        if tuple(words[end : end + 3]) == ("and", "a", "half"):
            return "cardinal", Amount(value + 0.5, 1), end + 3
        return "cardinal", Amount(value), end
    return None


def _spelt(words: Sequence[str], at: int, scales: Sequence[tuple[str, int]]) -> tuple[int, int] | None:
    def word(place: int) -> str:
        return words[place] if place < len(words) else ""

    if not scales:
        if word(at) in _ROUND and 0 < _SMALL.get(word(at + 1), 0) < 10:
            return _ROUND[word(at)] + _SMALL[word(at + 1)], at + 2
        value = _ROUND.get(word(at), _SMALL.get(word(at)))
        return None if value is None else (value, at + 1)
    (name, size), smaller = scales[0], scales[1:]
    multiple = (1, at + 1) if (word(at), word(at + 1)) == ("a", name) else _spelt(words, at, smaller)
    if multiple is None or word(multiple[1]) != name:
        return multiple
    total, end = multiple[0] * size, multiple[1] + 1
    rest = _spelt(words, end + (word(end) == "and"), smaller)
    return (total + rest[0], rest[1]) if rest else (total, end)
