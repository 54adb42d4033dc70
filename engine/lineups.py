"""What every sport asks of a lineup, whatever its robots are."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice

from engine.errors import Refused
from engine.sport import SIDES, Entrant, Lineup, MatchSetup

MAX_ROBOTS_IN_FILE = 100


def slot_problems(
    lineup: Lineup, size: int, problems_of: Callable[[Entrant], Iterable[str]], noun: str = "robot"
) -> Iterator[str]:
    """The wrong number of robots, each one's own problems, and any that is listed twice."""
    if len(lineup.robots) != size:
        yield f"a lineup has exactly {size} {noun}{'s' * (size != 1)}, not {len(lineup.robots)}"
    slots_by_name: dict[str, int] = {}
    for slot, robot in enumerate(lineup.robots, 1):
        problems = list(problems_of(robot))
        first_slot = slots_by_name.setdefault(unicodedata.normalize("NFC", robot.name.casefold()), slot)
        if first_slot != slot:
            problems.append(f"duplicate {noun}, already in slot {first_slot}")
        yield from (f"{noun} {slot} ({robot.name}): {problem}" for problem in problems)


def require_legal(setup: MatchSetup, problems_of: Callable[[Lineup], Iterable[str]]) -> None:
    problems = [
        f"side {side} ({lineup.name}): {problem}"
        for side, lineup in zip(SIDES, (setup.a, setup.b), strict=True)
        for problem in problems_of(lineup)
    ]
    if problems:
        raise Refused(*problems)


def roster_of(designs: Sequence[Entrant], size: int) -> tuple[Entrant, ...]:
    """If there are too few designs they come round again, with a number after each name."""
    return tuple(
        each if place < len(designs) else replace(each, name=f"{each.name} {place // len(designs) + 1}")
        for place, each in enumerate(islice(cycle(designs), size))
    )


def entrants_in(setup: MatchSetup) -> dict[str, Entrant]:
    """By side and slot: `A1` and so on."""
    return {
        f"{side}{slot}": robot
        for side, lineup in zip(SIDES, (setup.a, setup.b), strict=True)
        for slot, robot in enumerate(lineup.robots, 1)
    }
