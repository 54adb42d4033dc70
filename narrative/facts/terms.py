"""What a sport calls things, and the shape of its matches."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.spelling import listed


class Terms(NamedTuple):
    """Nouns are singular. The defaults are the words in which the shared grammar is written."""

    robot: str = "robot"
    match: str = "match"
    # Empty if a match is not divided.
    round: str = "round"
    # A numbered part of a round. Empty if play runs on.
    turn: str = ""
    # As it follows "in" or "needed".
    overtime: str = "overtime"
    # Where a beaten team goes back to.
    workshop: str = "workshop"
    # What a score counts, and what must follow one if a reader would otherwise take it for points scored.
    score: str = "points"
    after_a_score: str = ""
    # A side's first robot can be said to win or lose for it.
    has_protagonists: bool = False
    # A lead is not carried into the next round, and "2–0" may count the rounds won.
    starts_rounds_afresh: bool = False

    @property
    def matches(self) -> str:
        return f"{self.match}es" if self.match.endswith("ch") else f"{self.match}s"

    def in_rounds(self, numbers: Sequence[int]) -> str:
        if not (numbers and self.round):
            return f"in the {self.match}"
        return f"in {self.round}{'s' * (len(numbers) > 1)} {listed(map(str, numbers))}"
