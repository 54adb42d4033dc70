"""Lineups and sheets worth sparring with, in a coach's style."""

from dataclasses import replace

from engine.canonical import Document
from engine.coaching import Robots
from engine.dice import Dice
from engine.sport import Entrant
from engine.torqestra.builds import has_launcher
from engine.torqestra.coach.habits import Habits
from engine.torqestra.coach.workshop import is_legal, refits, with_robot
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.tactics import CHOICES, tactics_problems

# By slot: slot 1 spawns on its team's right.
_ZONES = tuple(reversed(CHOICES["zone"]))
_REFITS_CONSIDERED = 12


class Ideas:
    """Each is legal. Where there is nothing to offer, it is the lineup that was given."""

    def __init__(self, ruleset: Ruleset, habits: Habits, dice: Dice) -> None:
        self._ruleset, self._habits, self._dice = ruleset, habits, dice

    def substitution(self, robots: Robots, roster: Robots) -> Robots:
        """A reserve takes a slot over, and its zone. With no reserve that fits, two robots change places."""
        playing = {robot.name for robot in robots}
        changes = [
            with_robot(robots, slot, _sent_to(reserve, robot.tactics["zone"]))
            for reserve in roster
            if reserve.name not in playing
            for slot, robot in enumerate(robots)
        ]
        return self._first_legal(self._dice.sample(changes, len(changes))) or self._exchange(robots)

    def refit(self, robots: Robots) -> Robots:
        """At a limit one part can only be had by giving up another, so a second change may pay for it."""
        catalogue, slots = self._ruleset.catalogue, self._habits.refits
        if not (changes := list(refits(catalogue, robots, slots))):
            return robots
        first = self._dice.choice(changes)
        second = self._dice.sample(list(refits(catalogue, first, slots)), _REFITS_CONSIDERED)
        return self._first_legal([first, *second]) or robots

    def tactics(self, robots: Robots) -> Robots:
        """A new formation, and every other time a new way of fighting as well."""
        zones = self._formation(len(robots))
        placed = tuple(_sent_to(robot, zone) for robot, zone in zip(robots, zones, strict=True))
        return placed if placed != robots and self._dice.below(2) else self._drilled(placed)

    def _formation(self, size: int) -> list[str]:
        """No two robots cross on their way out."""
        held = self._dice.sample(_ZONES, min(size, self._dice.choice(self._habits.spreads)))
        doubled = [self._dice.choice(held) for _ in range(size - len(held))]
        return sorted([*held, *doubled], key=_ZONES.index)

    def _drilled(self, robots: Robots) -> Robots:
        habits, choice = self._habits, self._dice.choice
        orders = {
            "priority": choice(habits.priorities),
            "aim": choice(habits.aims),
            "retreat_below": choice(habits.retreats),
        }
        melee_m, launcher_m = choice(habits.melee_m), choice(habits.launcher_m)

        def sheet(robot: Entrant) -> Document:
            distance_m = launcher_m if has_launcher(self._ruleset.catalogue, robot.build) else melee_m
            changed = robot.tactics | orders | {"distance_m": distance_m}
            return robot.tactics if any(tactics_problems(self._ruleset, changed)) else changed

        return tuple(replace(robot, tactics=sheet(robot)) for robot in robots)

    def _exchange(self, robots: Robots) -> Robots:
        order = self._dice.sample(robots, len(robots))
        return tuple(_sent_to(new, old.tactics["zone"]) for new, old in zip(order, robots, strict=True))

    def _first_legal(self, lineups: list[Robots]) -> Robots | None:
        return next((each for each in lineups if is_legal(self._ruleset, each)), None)


def _sent_to(robot: Entrant, zone: str) -> Entrant:
    return replace(robot, tactics=robot.tactics | {"zone": zone})
