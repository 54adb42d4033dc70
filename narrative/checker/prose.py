"""Cuts a text into paragraphs and sentences, and lays each sentence out for the matcher."""

import re
import unicodedata
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from narrative.checker.names import Name, Names
from narrative.checker.numbers import number_at
from narrative.checker.tokens import QUOTE, Token, tokenise
from narrative.verdicts import Mention

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n\s*")
_STOPS = (".", "!", "?")


class Atom(NamedTuple):
    """A number or a name, from word `start` to `end`."""

    kind: str
    value: Hashable
    start: int
    end: int


class Layout(NamedTuple):
    """A word that is part of a name is None, so that no pattern can use it."""

    words: tuple[str | None, ...]
    atoms: tuple[Atom, ...]


@dataclass(frozen=True)
class Passage:
    """A run of a paragraph's tokens, with the names in it. Their places count from its first token."""

    paragraph: str
    tokens: Sequence[Token]
    names: Sequence[Name]

    @property
    def text(self) -> str:
        return self._text_to(self.tokens[-1].end)

    def cut(self, places: Sequence[int]) -> list["Passage"]:
        """Before each of these tokens, none of which is inside a name."""
        starting = {name.start: name for name in self.names}
        return [
            Passage(
                self.paragraph,
                self.tokens[start:end],
                [
                    name._replace(start=name.start - start, end=name.end - start)
                    for at in range(start, end)
                    if (name := starting.get(at))
                ],
            )
            for start, end in pairwise([0, *places, len(self.tokens)])
            if end > start
        ]

    def lines(self) -> list["Passage"]:
        inside = {at for name in self.names for at in range(name.start + 1, name.end)}
        return self.cut(
            [
                at
                for at, token in enumerate(self.tokens)
                if at and token.breaks and at not in inside and not token.text.islower()
            ]
        )

    def mentions(self) -> tuple[Mention, ...]:
        return tuple(
            Mention(
                len(self._text_to(self.tokens[name.start].start + 1)) - 1,
                len(self._text_to(self.tokens[name.end - 1].end)),
                name.bearers[0],
            )
            for name in self.names
            if name.bearers
        )

    def layout(self) -> Layout:
        hidden = {at for name in self.names if name.distinct for at in range(name.start, name.end)}
        words = tuple(None if at in hidden else token.word for at, token in enumerate(self.tokens))
        return Layout(
            words, (*_numbers(words), *(atom for name in self.names for atom in _bearers(name, words)))
        )

    def _text_to(self, end: int) -> str:
        return " ".join(self.paragraph[self.tokens[0].start : end].split())


def paragraphs(text: str) -> list[str]:
    lines = unicodedata.normalize("NFC", text).splitlines()
    return [paragraph for paragraph in _BLANK_LINE.split("\n".join(lines)) if paragraph.strip()]


def sentences(paragraph: str, names: Names) -> list[Passage]:
    tokens = tokenise(paragraph)
    whole = Passage(paragraph, tokens, list(names.find(tokens)))
    return whole.cut(list(_ends(whole)))


def _ends(passage: Passage) -> Iterator[int]:
    """A full stop in a name or between quotation marks ends nothing."""
    in_a_name = {at for name in passage.names for at in range(name.start, name.end)}
    marks = [None if at in in_a_name else token.word for at, token in enumerate(passage.tokens)]
    quoting = False
    for at, mark in enumerate(marks):
        if (
            passage.tokens[at].breaks
            and at
            and marks[at - 1] in _STOPS
            and quoting
            and QUOTE not in marks[at : at + 80]
        ):
            # A quotation that is never closed does not swallow the lines after it.
            quoting = False
            yield at
        if mark == QUOTE:
            quoting = not quoting
        elif mark in _STOPS and not quoting and marks[at + 1 : at + 2] not in (["."], ["!"], ["?"]):
            yield at + 1


def _numbers(words: Sequence[str | None]) -> Iterator[Atom]:
    """Only the longest at each place, so that "twenty one" is never also "one"."""
    spelt, at = [word or "" for word in words], 0
    while at < len(words):
        kind, value, end = number_at(spelt, at) or ("", None, at + 1)
        if kind:
            yield Atom(kind, value, at, end)
        at = end


def _bearers(name: Name, words: Sequence[str | None]) -> Iterator[Atom]:
    teams = tuple(party for party in name.bearers if party.kind == "team")
    robots = tuple(party for party in name.bearers if party.kind == "robot")
    if teams:
        yield Atom("member_name" if name.singular else "team_name", teams, name.start, name.end)
    # A name that a team also has means the robot only after that of the robot's own team.
    if robots and (not teams or (name.start and words[name.start - 1] in ("'s", "'"))):
        yield Atom("robot_name", robots, name.start, name.end)
    if not name.bearers:
        yield Atom("season_name", "yes", name.start, name.end)
