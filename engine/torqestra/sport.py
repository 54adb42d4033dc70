"""Torqestra as the registry lists it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from engine.canonical import Document
from engine.files import rules_from
from engine.shapes import Shape
from engine.shipping import Shipment
from engine.sport import DrillReport, Figure, Nouns, Revision, Rules
from engine.torqestra.builds import Build
from engine.torqestra.drills.running import rulebook_drills, run_drills
from engine.torqestra.figures import FIGURES
from engine.torqestra.headings import ruleset_heading
from engine.torqestra.rules import TorqestraRules
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.sim import RUNNING_AS
from engine.torqestra.statistics import STATISTICS
from engine.torqestra.tactics import Tactics
from engine.torqestra.teams import Team

_SHIPMENT = Shipment(Path(__file__).parent / "rulesets", TorqestraRules)


class Torqestra:
    """Implements `engine.sport.Sport`."""

    key = "torqestra"
    name = "Torqestra"
    about = "Three robots a side, built within a shared allowance, fight over three zones."
    nouns = Nouns()
    statistics = STATISTICS
    figures = FIGURES
    running_as = RUNNING_AS
    default_ruleset = "preseason"
    shipped_rulesets = _SHIPMENT.names

    def shipped_rules(self, name: str) -> TorqestraRules:
        return _SHIPMENT.rules(name)

    def shipped_revision(self, name: str) -> Revision:
        return _SHIPMENT.revision(name)

    def rules(self, value: object) -> TorqestraRules:
        return TorqestraRules(value)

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
        return rulebook_drills()

    def run_drills_under(self, rules: Rules, value: object, *, most_ticks: int) -> Iterator[DrillReport]:
        own = rules if isinstance(rules, TorqestraRules) else self.rules(rules.document)
        return run_drills(value, lambda _: own, most_ticks)

    def run_drills(self, value: object, folder: Path) -> Iterator[DrillReport]:
        return run_drills(value, lambda name: self.rules(rules_from(self, name, folder).document))
