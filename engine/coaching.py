"""What the league needs from a sport's computer coach."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol

from engine.sport import Entrant, Score

Robots = tuple[Entrant, ...]


class Style(StrEnum):
    """A temperament, which each sport turns into choices of its own."""

    ATTACKING = "attacking"
    POSITIONAL = "positional"
    CAUTIOUS = "cautious"
    INVENTIVE = "inventive"

    @property
    def label(self) -> str:
        return self.capitalize()


@dataclass(frozen=True)
class Brief:
    """All that a coach is told. The same brief under the same rules gives the same plan."""

    style: Style
    # The lineup as it stands, in slot order, then the reserves. Any of them may be illegal.
    roster: Robots
    # What the opponent has fielded, the latest first, perhaps under other rules.
    rival_lineups: Sequence[Robots]
    week: int
    seed: str
    # The most trials that it may play. A trial is the sport's shortest telling contest, such as a round.
    budget: int


class Finding(NamedTuple):
    """A choice, and the trials behind it: without it and with it. Side A is the coach's own."""

    subject: str
    text: str
    before: Score | None = None
    after: Score | None = None


@dataclass(frozen=True)
class Plan:
    """A legal lineup from the roster, in slot order and in stored form."""

    robots: Robots
    findings: Sequence[Finding]
    trials: int


class Coach(Protocol):
    def describe(self, style: Style) -> str:
        """For spectators: how a coach of that style plays this sport."""

    def plan(self, brief: Brief) -> Plan:
        """With a budget of 0 it only makes the lineup legal. Raises `Refused` if it cannot."""
