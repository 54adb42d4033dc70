"""CFL as the registry lists it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from engine.canonical import Document
from engine.cfl.figures import FIGURES
from engine.cfl.headings import ruleset_heading
from engine.cfl.rules import CflRules
from engine.cfl.ruleset import Ruleset
from engine.cfl.sheets import Build
from engine.cfl.sim import RUNNING_AS
from engine.cfl.statistics import STATISTICS
from engine.cfl.strategy import Strategy
from engine.cfl.teams import Team
from engine.errors import Unreadable
from engine.shapes import Shape
from engine.shipping import Shipment
from engine.sport import DrillReport, Figure, Nouns, Revision, Rules

_SHIPMENT = Shipment(Path(__file__).parent / "rulesets", CflRules)
_NO_DRILLS = "CFL has no drills"


class Cfl:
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
    shipped_rulesets = _SHIPMENT.names

    def shipped_rules(self, name: str) -> CflRules:
        return _SHIPMENT.rules(name)

    def shipped_revision(self, name: str) -> Revision:
        return _SHIPMENT.revision(name)

    def rules(self, value: object) -> CflRules:
        return CflRules(value)

    def input_schemas(self) -> Mapping[str, dict[str, Any]]:
        shapes: dict[str, type[Shape]] = {
            "build": Build,
            "tactics": Strategy,
            "team": Team,
            "ruleset": Ruleset,
        }
        return {name: shape.model_json_schema() for name, shape in shapes.items()}

    def ruleset_heading(self, key: str) -> Figure:
        return ruleset_heading(key)

    def rulebook_drills(self) -> Sequence[Document]:
        return ()

    def run_drills_under(self, rules: Rules, value: object, *, most_ticks: int) -> Iterator[DrillReport]:
        raise Unreadable(_NO_DRILLS)

    def run_drills(self, value: object, folder: Path) -> Iterator[DrillReport]:
        raise Unreadable(_NO_DRILLS)
