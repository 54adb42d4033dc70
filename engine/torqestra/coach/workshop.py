"""Changing parts, and making robots legal with as few changes as will do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from engine.canonical import Document
from engine.coaching import Robots
from engine.errors import Refused
from engine.sport import Entrant
from engine.torqestra.builds import PANELS, SLOTS, build_problems, cost_of
from engine.torqestra.ruleset import Catalogue, Ruleset
from engine.torqestra.starters import starters_for
from engine.torqestra.tactics import tactics_problems

# These make a robot what it is, so a repair changes them last.
_CHARACTER = ("chassis", "drive", "weapon")
_FITTINGS = (*(slot for slot in SLOTS if slot not in _CHARACTER), "armour")
_PLAIN_SHEET = {
    "zone": "centre",
    "priority": "nearest",
    "distance_m": "2",
    "retreat_below": "0",
    "aim": "body",
}
_MOST_CHANGES_A_ROBOT = 2 * (len(SLOTS) + len(PANELS))


def with_robot(robots: Robots, slot: int, robot: Entrant) -> Robots:
    return (*robots[:slot], robot, *robots[slot + 1 :])


def refits(catalogue: Catalogue, robots: Robots, slots: Sequence[str]) -> Iterator[Robots]:
    """Every lineup, legal or not, that differs by one part in one of those slots."""
    for place, robot in enumerate(robots):
        build = robot.build
        for slot in slots:
            for part in sorted(catalogue.shelf(slot)):
                fittings = (
                    [build["armour"] | {panel: part} for panel in PANELS] if slot == "armour" else [part]
                )
                for fitting in fittings:
                    if fitting != build.get(slot):
                        yield with_robot(robots, place, replace(robot, build=build | {slot: fitting}))


def is_legal(ruleset: Ruleset, robots: Robots) -> bool:
    return not _faults(ruleset, robots)


def opening_sheet(ruleset: Ruleset, tactics: Document) -> Document:
    """Without its changes for later rounds, and with a plain choice for any that is missing or illegal."""
    sheet = {key: tactics.get(key, plain) for key, plain in _PLAIN_SHEET.items()}
    return {
        key: _PLAIN_SHEET[key] if any(tactics_problems(ruleset, _PLAIN_SHEET | {key: choice})) else choice
        for key, choice in sheet.items()
    }


def repaired(ruleset: Ruleset, robots: Robots) -> Robots:
    """The same robots with legal builds: if theirs are past mending, then with the starter set's."""
    if mended := _mended(ruleset, robots):
        return mended
    starters = zip(robots, starters_for(ruleset), strict=False)
    if mended := _mended(ruleset, tuple(replace(robot, build=starter.build) for robot, starter in starters)):
        return mended
    raise Refused(f"the coach found no legal lineup under the ruleset {ruleset.name!r}")


def _mended(ruleset: Ruleset, robots: Robots) -> Robots | None:
    for _ in range(_MOST_CHANGES_A_ROBOT * len(robots)):
        if is_legal(ruleset, robots):
            return robots
        if not (
            better := _nearer_legal(ruleset, robots, _FITTINGS) or _nearer_legal(ruleset, robots, _CHARACTER)
        ):
            break
        robots = better
    return None


def _nearer_legal(ruleset: Ruleset, robots: Robots, slots: Sequence[str]) -> Robots | None:
    """The change that mends most and, of those that mend as much, gives up least."""

    def merit(candidate: Robots) -> tuple[Decimal, int]:
        return _faults(ruleset, candidate), -sum(
            cost_of(ruleset.catalogue, each.build)[1] for each in candidate
        )

    best = min(refits(ruleset.catalogue, robots, slots), key=merit, default=robots)
    return best if _faults(ruleset, best) < _faults(ruleset, robots) else None


def _faults(ruleset: Ruleset, robots: Robots) -> Decimal:
    """Zero if the builds are legal, and otherwise the larger the further from it they are."""
    limits, costs = ruleset.limits, [cost_of(ruleset.catalogue, robot.build) for robot in robots]
    over_by: list[Decimal | int] = [
        sum(mass_kg for mass_kg, _ in costs) - limits.team_mass_kg,
        sum(credits for _, credits in costs) - limits.team_credits,
    ]
    problems = 0
    for robot, (mass_kg, credits) in zip(robots, costs, strict=True):
        own: list[Decimal | int] = [mass_kg - limits.robot_mass_kg, credits - limits.robot_credits]
        over_by += own
        problems += len(build_problems(ruleset, robot.build)) - sum(amount > 0 for amount in own)
    # An empty slot weighs nothing, so filling it must count for more than any part's mass and price.
    return Decimal(100_000 * problems) + sum(max(0, amount) for amount in over_by)
