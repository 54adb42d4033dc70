"""A team file, and whether the lineup in it may take the field."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field

from engine.canonical import Document
from engine.lineups import MAX_ROBOTS_IN_FILE, slot_problems
from engine.shapes import Name, Shape
from engine.sport import Entrant, Lineup
from engine.torqestra.builds import Build, build_problems, cost_of, limit_problems, once_per_build
from engine.torqestra.figures import build_figures, shown
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.tactics import Tactics, tactics_problems


class TeamRobot(Shape):
    name: Name
    build: Build
    tactics: Tactics


class Team(Shape):
    name: Name
    robots: Annotated[list[TeamRobot], Field(max_length=MAX_ROBOTS_IN_FILE)]

    def lineup(self) -> Lineup:
        entrants = (
            Entrant(robot.name, robot.build.stored(), robot.tactics.stored()) for robot in self.robots
        )
        return Lineup(self.name, tuple(entrants))


def lineup_problems(ruleset: Ruleset, lineup: Lineup) -> Iterator[str]:
    def own_problems(robot: Entrant) -> list[str]:
        return [*_build_problems(ruleset, robot.build), *tactics_problems(ruleset, robot.tactics)]

    yield from slot_problems(lineup, ruleset.match.lineup_size, own_problems)
    limits = ruleset.limits
    for problem in limit_problems(_team_cost(ruleset, lineup), limits.team_mass_kg, limits.team_credits):
        yield f"team {problem}"


def lineup_figures(ruleset: Ruleset, lineup: Lineup) -> dict[str, Any]:
    mass_kg, credits = _team_cost(ruleset, lineup)
    robots = [{"name": robot.name, **build_figures(ruleset, robot.build)} for robot in lineup.robots]
    return {"mass_kg": shown(mass_kg), "credits": credits, "robots": robots}


@once_per_build
def _build_problems(ruleset: Ruleset, build: Document) -> tuple[str, ...]:
    return tuple(build_problems(ruleset, build))


@once_per_build
def _build_cost(ruleset: Ruleset, build: Document) -> tuple[Decimal, int]:
    return cost_of(ruleset.catalogue, build)


def _team_cost(ruleset: Ruleset, lineup: Lineup) -> tuple[Decimal, int]:
    costs = [_build_cost(ruleset, robot.build) for robot in lineup.robots]
    return sum((mass_kg for mass_kg, _ in costs), Decimal(0)), sum(credits for _, credits in costs)
