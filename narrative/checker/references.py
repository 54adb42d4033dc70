"""Whom, which rounds and what moment a phrase points to, before the facts are consulted."""

from dataclasses import dataclass
from typing import NamedTuple

from narrative.checker.numbers import Amount
from narrative.dossier import Party


@dataclass(frozen=True)
class Who:
    """`kind` is `named`, `list`, a pronoun, or a description such as `winner` or `robots`."""

    kind: str
    # All who have the name.
    bearers: tuple[Party, ...] = ()
    # The team, for robots; the first of a pair, for a list.
    of: "Who | None" = None
    also: "Who | None" = None
    # How many of them the claim is made of, if not each.
    count: Amount | None = None
    # How many the phrase says that there are.
    size: Amount | None = None
    # `mate`, `enemy` or `other`: what they are to the clause's subject.
    relation: str = ""
    # Who is left out: "anyone but Bolt".
    but: "Who | None" = None
    # `won` or `lost`, for "the beaten Owls".
    result: str = ""
    # Its place in the lineup, from 0, for "the Owls' knight".
    slot: int | None = None


@dataclass(frozen=True)
class Rounds:
    """`which` is `numbered`, or a description that `Setting.round_numbers` knows, such as `last`."""

    which: str
    # For `first` and `last`, one number: how many.
    numbers: tuple[int, ...] = ()
    # The claim is made of each, even if it is a total.
    each: bool = False
    # It is made of them all together.
    pooled: bool = False
    count: Amount | None = None
    size: Amount | None = None


class When(NamedTuple):
    """Seconds into a round, or `before` its `end` or before `time` would have run out."""

    seconds: Amount | None = None
    before: str = ""
    tick: int | None = None
    # `early`, `midway` or `late`: a third of the time that the round took.
    stretch: str = ""
    # The numbers of the turns that are meant. They count back from the last if `before` is `end`.
    turn: Amount | None = None


class Pair(NamedTuple):
    """Such as a score, in the order in which it was given."""

    first: Amount
    second: Amount
    # As in "2–0 on health", which cannot then be a count of games.
    has_its_unit: bool = False

    def admits(self, first: float, second: float) -> bool:
        return self.first.admits(first) and self.second.admits(second)
