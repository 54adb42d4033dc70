"""What the league needs from a sport that people can play against a clock.

The sport judges and the league keeps time. Play is a series of phases, each with a time limit: the league
stamps an order with the milliseconds since its phase began, and says when a limit has passed.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from engine.canonical import Document
from engine.editor import Option
from engine.sport import MatchSetup, PlayedMatch, Side


class Seat(NamedTuple):
    """`key` is as events have it: `A1` and so on."""

    key: str
    side: Side
    label: str


@dataclass(frozen=True)
class Seating:
    """Who plays, and on what terms. Computers take the seats that are not among `people`."""

    people: tuple[str, ...]
    # Of the computers. Empty is the ruleset's own.
    level: str = ""
    # One round, in place of a whole match.
    single_round: bool = False
    # People are held to the computers' allowance of moves.
    handicapped: bool = False


class Phase(NamedTuple):
    """`number` grows with each new phase of a match. A `waiting` one ends early when its side is ready."""

    number: int
    kind: Literal["waiting", "running", "over"]
    side: Side | None
    limit_ms: int


class Step(NamedTuple):
    """Where play stands after something has been applied, and the lines that this adds to its log.

    Computers have done all that they can by then. A position's size does not grow with the log.
    """

    position: Document
    lines: Sequence[str]


class Live(Protocol):
    """No method changes the position that it is given. Enough time-outs end any match."""

    @property
    def seats(self) -> Sequence[Seat]: ...

    @property
    def levels(self) -> Sequence[Option]:
        """Of the computers, weakest first."""

    def begin(self, setup: MatchSetup, seating: Seating) -> Step:
        """Raises `Refused` if the lineups or the seating are not allowed."""

    def obey(self, position: Document, seat: str, order: object, elapsed_ms: int) -> Step:
        """Raises `Unreadable` for what is no order, and `Refused` for one that the rules do not allow."""

    def time_out(self, position: Document) -> Step:
        """The phase's limit has passed."""

    def phase(self, position: Document) -> Phase: ...

    def view(self, position: Document) -> dict[str, Any]:
        """What the sport's board draws. It is all public: never the seed, nor what is still to come."""

    def played(self, setup: MatchSetup, seating: Seating, lines: Sequence[str]) -> PlayedMatch:
        """The match of a finished log, with frames. `Rules.resimulate` gives it again from its commands."""
