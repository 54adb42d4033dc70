"""Small random changes to a robot, for searches."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from engine.balance.report import TeamFile
from engine.cfl.ruleset import DRIVES, Ruleset
from engine.cfl.sheets import STATS
from engine.cfl.strategy import AIMS, STANCES
from engine.dice import Dice

_MOST_CHANGES = 4
_MOST_POINTS_MOVED = 3
_TRIES = 200


def varied(ruleset: Ruleset, team: TeamFile, dice: Dice, is_legal: Callable[[TeamFile], bool]) -> TeamFile:
    for _ in range(_TRIES):
        changed = deepcopy(team)
        for _ in range(1 + dice.below(_MOST_CHANGES)):
            _change(ruleset, changed["robots"][0], dice)
        if changed != team and is_legal(changed):
            return changed
    return team


def _change(ruleset: Ruleset, robot: dict[str, Any], dice: Dice) -> None:
    part = dice.choice([robot["build"], *robot["build"].get("other_parts", ())])
    match dice.choice(("trade", "trade", "trade", "spend", "weapon", "drive", "fitting", "order")):
        case "trade":
            (gives, takes), points = dice.sample(STATS, 2), 1 + dice.below(_MOST_POINTS_MOVED)
            part[gives] -= points
            part[takes] += points
        case "spend":
            part[dice.choice(STATS)] += 1
        case "weapon":
            part["weapons"] = [{"kind": dice.choice(sorted(ruleset.weapons))}]
        case "drive":
            part["drive"] = dice.choice(DRIVES)
        case "fitting":
            part |= dice.choice(
                [
                    {"guard": dice.below(ruleset.building.most_guard_bonus + 1)},
                    {"wheels": 2 * (1 + dice.below(4))},
                    {"exposed_wheels": not part.get("exposed_wheels")},
                    {"invertible": not part.get("invertible")},
                ]
            )
        case "order":
            key, choices = dice.choice(
                (("stance", STANCES), ("aim", AIMS), ("attack", ("weapon", "ram", "shove")))
            )
            robot.setdefault("tactics", {})[key] = dice.choice(choices)
