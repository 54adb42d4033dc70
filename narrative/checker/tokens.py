"""Splits text into words, numbers and marks, each in one spelling."""

import re
from functools import lru_cache
from typing import NamedTuple

from engine.spelling import keyword

DASH = "–"
QUOTE = '"'

_TOKEN = re.compile(
    r"""
      [0-9]{1,3}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?   # 1,200.5
    | [0-9]+:[0-5][0-9](?![0-9])                       # 1:05
    | [0-9]+(?:\.[0-9]+|st\b|nd\b|rd\b|th\b)?          # 12, 1.5, 3rd
    | [^\W0-9_]+?(?=n['’]t\b) | n['’]t\b | ['’]s\b
    | [^\W0-9_]+
    | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)
_HYPHENS = "-‐‑"
_MARKS = {"’": "'", "‘": "'", "“": QUOTE, "”": QUOTE} | dict.fromkeys(f"{_HYPHENS}—−", DASH)
_SPELLINGS = {"n't": "not", "teammate": "team mate", "teammates": "team mates"}


class Token(NamedTuple):
    # As it was typed, but for the shape of a mark.
    text: str
    word: str
    start: int
    end: int
    # How many line breaks come before it.
    breaks: int


def tokenise(text: str) -> list[Token]:
    tokens: list[Token] = []
    last_end = 0
    for found in _TOKEN.finditer(text):
        start, end = found.span()
        if found[0] in _HYPHENS and _joins_words(text[start - 1 : start], text[end : end + 1]):
            continue
        typed, word = _spellings(found[0])
        follows_a_number = bool(tokens) and tokens[-1].word[:1].isdigit()
        if (
            found[0] in f"{_HYPHENS}−"
            and text[end : end + 1].isdigit()
            and not text[start - 1 : start].strip()
            and not follows_a_number
        ):
            word = "minus"
        for each in _SPELLINGS.get(word, word).split():
            tokens.append(Token(typed, each, start, end, text.count("\n", last_end, start)))
            last_end = end
    return tokens


@lru_cache(maxsize=4096)
def _spellings(text: str) -> tuple[str, str]:
    typed = "".join(_MARKS.get(letter, letter) for letter in text)
    return typed, keyword(typed) if typed.isascii() and typed.isalpha() else typed.casefold()


def _joins_words(before: str, after: str) -> bool:
    """As in "top-scored" and "10-point", but not "40-30"."""
    return before.isalnum() and after.isalpha()
