"""Torque as the registry lists it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from engine.canonical import Document
from engine.errors import Unreadable
from engine.shapes import Shape
from engine.shipping import Shipment
from engine.sport import DrillReport, Figure, Nouns, Revision, Rules
from engine.torque.headings import ruleset_heading
from engine.torque.rules import TorqueRules
from engine.torque.ruleset import Ruleset
from engine.torque.statistics import STATISTICS
from engine.torque.teams import FIGURES, Build, Tactics, Team

_SHIPMENT = Shipment(Path(__file__).parent / "rulesets", TorqueRules)
_NO_DRILLS = "Torque has no drills"


class Torque:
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
    shipped_rulesets = _SHIPMENT.names

    def shipped_rules(self, name: str) -> TorqueRules:
        return _SHIPMENT.rules(name)

    def shipped_revision(self, name: str) -> Revision:
        return _SHIPMENT.revision(name)

    def rules(self, value: object) -> TorqueRules:
        return TorqueRules(value)

    def input_schemas(self) -> Mapping[str, dict[str, Any]]:
        shapes: dict[str, type[Shape]] = {
            "build": Build,
            "tactics": Tactics,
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
