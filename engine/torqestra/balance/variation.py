"""Small random changes to a team, for searches."""

from copy import deepcopy
from functools import partial
from typing import Any

from engine.balance.report import TeamFile
from engine.balance.variation import legal_variant
from engine.dice import Dice
from engine.shapes import read
from engine.torqestra.builds import PANELS, SLOTS, has_launcher
from engine.torqestra.ruleset import Catalogue, Ruleset
from engine.torqestra.tactics import CHOICES
from engine.torqestra.teams import Team, lineup_problems

_MELEE_DISTANCES_M = (1.3, 1.6, 2, 3, 5, 8)
_LAUNCHER_DISTANCES_M = (2, 4, 6, 7.5, 9)
_RETREATS = (0, 0, 0.1, 0.2, 0.35)


def varied(ruleset: Ruleset, team: TeamFile, dice: Dice) -> TeamFile:
    return legal_variant(
        team, dice, lambda each: _change(ruleset.catalogue, each["robots"], dice), partial(is_legal, ruleset)
    )


def is_legal(ruleset: Ruleset, team: TeamFile) -> bool:
    return not any(lineup_problems(ruleset, read(Team, team).lineup()))


def _change(catalogue: Catalogue, robots: list[dict[str, Any]], dice: Dice) -> None:
    robot, other = dice.choice(robots), dice.choice(robots)
    match dice.choice(("part", "part", "part", "panel", "panel", "tactic", "tactic", "copy")):
        case "part":
            slot = dice.choice(SLOTS)
            robot["build"][slot] = dice.choice(sorted(catalogue.shelf(slot)))
            if slot == "weapon":
                robot["tactics"]["distance_m"] = _distance_m(catalogue, robot, dice)
        case "panel":
            robot["build"]["armour"][dice.choice(PANELS)] = dice.choice(sorted(catalogue.armour))
        case "tactic":
            choices: dict[str, Any] = {key: dice.choice(list(words)) for key, words in CHOICES.items()}
            choices |= {
                "distance_m": _distance_m(catalogue, robot, dice),
                "retreat_below": dice.choice(_RETREATS),
            }
            key = dice.choice(list(choices))
            robot["tactics"][key] = choices[key]
        case "copy":
            robot["build"] = deepcopy(other["build"])
            robot["tactics"]["distance_m"] = other["tactics"]["distance_m"]


def _distance_m(catalogue: Catalogue, robot: dict[str, Any], dice: Dice) -> float:
    return dice.choice(
        _LAUNCHER_DISTANCES_M if has_launcher(catalogue, robot["build"]) else _MELEE_DISTANCES_M
    )
