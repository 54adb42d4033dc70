"""How users' words are compared, and how they are shown back in messages."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from decimal import Decimal
from difflib import get_close_matches

_SHOWN_CHARACTERS = 40
_SEPARATORS = re.compile(r"[\s_-]+")
_OTHER_SPELLINGS = {"center": "centre", "armor": "armour"}


def keyword(text: str) -> str:
    """`Reserve Armor` and `reserve_armour` are the same word."""
    parts = _SEPARATORS.split(unicodedata.normalize("NFKC", text).strip().lower())
    return "_".join(_OTHER_SPELLINGS.get(part, part) for part in parts)


def quoted(text: str) -> str:
    """Short, and safe to print whatever it holds."""
    return repr(text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}…")


def suggestion(word: str, choices: Collection[str]) -> str:
    by_keyword = {keyword(choice): choice for choice in choices}
    nearest = get_close_matches(keyword(word[:_SHOWN_CHARACTERS]), by_keyword, n=1)
    if nearest:
        return f"did you mean {by_keyword[nearest[0]]!r}?"
    return f"choose from {', '.join(choices)}"


def plain(number: Decimal | int) -> str:
    """The shortest decimal, with no exponent."""
    return f"{(Decimal(number) + 0).normalize():f}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: Iterable[str]) -> str:
    *others, last = list(items) or [""]
    return f"{', '.join(others)} and {last}" if others else last
