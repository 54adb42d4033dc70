"""A strategy: three choices that the resolver follows, and notes that only people read."""

import unicodedata
from collections.abc import Iterator
from typing import Annotated

from pydantic import BeforeValidator, StringConstraints

from engine.canonical import Document
from engine.cfl.ruleset import Ruleset
from engine.shapes import Shape, Word
from engine.spelling import quoted, suggestion

STANCES = ("wait", "steady", "press")
AIMS = ("corner", "side", "wheels")
_LONGEST_READABLE_NOTES = 20_000


def _paragraphs(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = value.replace("\r\n", "\n").replace("\r", "\n").strip()
    for character in text[:_LONGEST_READABLE_NOTES]:
        if character not in "\n\t" and unicodedata.category(character) in ("Cc", "Cs"):
            raise ValueError(f"must not contain the character U+{ord(character):04X}")
    return text


class Strategy(Shape):
    stance: Word = "steady"
    aim: Word = "corner"
    attack: Word = "weapon"
    notes: Annotated[
        str, StringConstraints(strict=True, max_length=_LONGEST_READABLE_NOTES), BeforeValidator(_paragraphs)
    ] = ""


def weapon_key(number: int) -> str:
    return "weapon" if number == 1 else f"weapon_{number}"


def attacks_of(ruleset: Ruleset) -> tuple[str, ...]:
    return (*map(weapon_key, range(1, ruleset.arming.most_weapons + 1)), "ram", "shove")


def orders_in(strategy: Document) -> Document:
    """All of it that can bear on a bout."""
    return {"aim": strategy["aim"], "attack": strategy["attack"], "stance": strategy["stance"]}


def strategy_problems(ruleset: Ruleset, strategy: Document) -> Iterator[str]:
    for key, choices in (("stance", STANCES), ("aim", AIMS), ("attack", attacks_of(ruleset))):
        if strategy[key] not in choices:
            yield f"unknown {key} {quoted(strategy[key])}; {suggestion(strategy[key], choices)}"
    if (length := len(strategy["notes"])) > (most := ruleset.season.notes_characters):
        yield f"the notes have {length} characters, and the most is {most}"
