"""A team file, and all that is worked out once about each stat sheet."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from engine.canonical import Document, digest_of
from engine.cfl.fitting import Body, bodies_of
from engine.cfl.legality import sheet_problems
from engine.cfl.ruleset import Ruleset
from engine.cfl.sheets import Build
from engine.cfl.strategy import Strategy
from engine.lineups import MAX_ROBOTS_IN_FILE
from engine.shapes import Name, Shape, read
from engine.sport import Entrant, Lineup

_SHEETS_REMEMBERED = 512


class TeamRobot(Shape):
    name: Name
    build: Build
    tactics: Strategy = Field(default_factory=Strategy)


class Team(Shape):
    name: Name
    robots: Annotated[list[TeamRobot], Field(max_length=MAX_ROBOTS_IN_FILE)]

    def lineup(self) -> Lineup:
        entrants = (Entrant(each.name, each.build.stored(), each.tactics.stored()) for each in self.robots)
        return Lineup(self.name, tuple(entrants))


@dataclass(frozen=True)
class Inspected:
    build: Build
    problems: tuple[str, ...]
    bodies: tuple[Body, ...]
    digest: str


class Inspector:
    """The same sheets fight bout after bout, so it remembers its answers."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._known: dict[str, Inspected] = {}

    def __call__(self, document: Document) -> Inspected:
        key = repr(document)
        if (found := self._known.get(key)) is None:
            if len(self._known) >= _SHEETS_REMEMBERED:
                self._known.clear()
            build = read(Build, document)
            problems = tuple(sheet_problems(self._ruleset, build))
            found = Inspected(build, problems, bodies_of(self._ruleset, build), digest_of(build.stored()))
            self._known[key] = found
        return found
