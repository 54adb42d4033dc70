"""What the balance lab needs from a sport."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from engine.balance.report import Measure, TeamFile
from engine.dice import Dice
from engine.sport import MatchSetup, Outcome, PlayedMatch

# Whole numbers read from one match's events, which add up over many.
Counts = Mapping[str, int]


class Contender(NamedTuple):
    """A name and a policy identify it within a report. `pilot` names a lab-only pilot, or is empty."""

    name: str
    policy: str
    team: TeamFile
    pilot: str = ""


class Composition(NamedTuple):
    name: str
    style: str
    about: str


class Policy(NamedTuple):
    name: str
    about: str


class Observation(NamedTuple):
    outcome: Outcome
    ticks: int
    counts: Counts


class Exploit(NamedTuple):
    """`honest` is what the exploiter's results are judged against."""

    key: str
    title: str
    method: str
    exploiter: Contender
    honest: Contender


class Proof(NamedTuple):
    """Whether the events show that an exploit was carried out, and the figures that say so."""

    achieved: bool
    evidence: list[Measure]


class Lab(Protocol):
    """A sport's test teams, and its reading of their matches, under one ruleset."""

    @property
    def versions(self) -> dict[str, int]:
        """Those of the engine. A report's matches play the same again only while they hold."""

    @property
    def mirrored(self) -> bool:
        """Whether exchanging the sides gives the same match the other way round. With dice it does not."""

    def compositions(self) -> Sequence[Composition]: ...

    def policies(self, *, held_out: bool) -> Sequence[Policy]: ...

    def team(self, composition: str, policy: str) -> TeamFile: ...

    def observe(self, pairs: Iterable[tuple[Contender, Contender]]) -> list[Observation]:
        """Play each pair, the first as side A. No seed may rest on a team's name: the hunter changes it."""

    def replay(self, a: Contender, b: Contender) -> tuple[MatchSetup, PlayedMatch]:
        """The match that `observe` plays, with frames."""

    def measures(self, totals: Counts, matches: int) -> list[Measure]:
        """The sport's own measures of a suite, from the sum of its matches' counts."""

    def renumbered(self, contender: Contender) -> Sequence[Contender]:
        """The same team with its robots in each other order, and nothing but their IDs changed."""

    def parts(self, team: TeamFile) -> Sequence[set[tuple[str, str]]]:
        """For each robot, the slot and name of the components that it carries."""

    def exploits(self) -> Sequence[Exploit]: ...

    def proof(self, exploit: str, totals: Counts, honest_totals: Counts) -> Proof: ...

    def varied(self, team: TeamFile, dice: Dice) -> TeamFile:
        """A legal team that differs a little from a legal one."""
