"""CFL as the registry lists it."""

from pathlib import Path

from engine.cfl.figures import FIGURES
from engine.cfl.headings import ruleset_heading
from engine.cfl.rules import CflRules
from engine.cfl.ruleset import Ruleset
from engine.cfl.sheets import Build
from engine.cfl.sim import RUNNING_AS
from engine.cfl.statistics import STATISTICS
from engine.cfl.strategy import Strategy
from engine.cfl.teams import Team
from engine.shipping import ShippedSport
from engine.sport import Figure, Nouns


class Cfl(ShippedSport[CflRules]):
    """Implements `engine.sport.Sport`."""

    key = "cfl"
    name = "CFL"
    about = "Two robots, each bought with five stats, fight to a knockout or the judges' decision."
    nouns = Nouns(
        match="bout", round="bout", tick="exchange", build="stat sheet", tactics="strategy", lineup="strategy"
    )
    statistics = STATISTICS
    figures = FIGURES
    running_as = RUNNING_AS
    default_ruleset = "cfl-founding"

    def __init__(self) -> None:
        super().__init__(
            Path(__file__).parent / "rulesets",
            CflRules,
            {"build": Build, "tactics": Strategy, "team": Team, "ruleset": Ruleset},
        )

    def ruleset_heading(self, key: str) -> Figure:
        return ruleset_heading(key)
