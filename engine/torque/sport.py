"""Torque as the registry lists it."""

from pathlib import Path

from engine.shipping import ShippedSport
from engine.sport import Figure, Nouns
from engine.torque.headings import ruleset_heading
from engine.torque.rules import TorqueRules
from engine.torque.ruleset import Ruleset
from engine.torque.statistics import STATISTICS
from engine.torque.teams import FIGURES, Build, Tactics, Team


class Torque(ShippedSport[TorqueRules]):
    """Implements `engine.sport.Sport`."""

    key = "torque"
    name = "Torque"
    about = (
        "A knight and a wizard a side twist puzzle cubes to chase, strike and cast, until one knight falls."
    )
    nouns = Nouns(
        robot="player",
        match="fixture",
        round="game",
        tick="step",
        build="role",
        tactics="style",
        overtime="replay",
    )
    statistics = STATISTICS
    figures = FIGURES
    running_as = "interpreted, as it has nothing to compile"
    default_ruleset = "torque-founding"

    def __init__(self) -> None:
        super().__init__(
            Path(__file__).parent / "rulesets",
            TorqueRules,
            {"build": Build, "tactics": Tactics, "team": Team, "ruleset": Ruleset},
        )

    def ruleset_heading(self, key: str) -> Figure:
        return ruleset_heading(key)
