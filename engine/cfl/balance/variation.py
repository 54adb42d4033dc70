"""Small random changes to a robot, for searches."""

from collections.abc import Callable
from typing import Any

from engine.balance.report import TeamFile
from engine.balance.variation import legal_variant
from engine.cfl.ruleset import DRIVES, Ruleset
from engine.cfl.sheets import STATS
from engine.cfl.strategy import AIMS, STANCES
from engine.dice import Dice

_MOST_POINTS_MOVED = 3


def varied(ruleset: Ruleset, team: TeamFile, dice: Dice, is_legal: Callable[[TeamFile], bool]) -> TeamFile:
    return legal_variant(team, dice, lambda each: _change(ruleset, each["robots"][0], dice), is_legal)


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
