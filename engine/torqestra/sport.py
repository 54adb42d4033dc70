"""Torqestra as the registry lists it."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from engine.errors import Unreadable
from engine.files import read_file, rules_from
from engine.shapes import Shape
from engine.spelling import quoted, suggestion
from engine.sport import DrillReport
from engine.torqestra.builds import Build
from engine.torqestra.drills.running import run_drills
from engine.torqestra.figures import FIGURES
from engine.torqestra.rules import TorqestraRules
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.sim import RUNNING_AS
from engine.torqestra.statistics import STATISTICS
from engine.torqestra.tactics import Tactics
from engine.torqestra.teams import Team

_RULESETS = Path(__file__).parent / "rulesets"


class Torqestra:
    """Implements `engine.sport.Sport`."""

    key = "torqestra"
    name = "Torqestra"
    statistics = STATISTICS
    figures = FIGURES
    running_as = RUNNING_AS
    forfeit_score = 60
    default_ruleset = "founding"
    shipped_rulesets = tuple(sorted(path.stem for path in _RULESETS.glob("*.toml")))

    def shipped_rules(self, name: str) -> TorqestraRules:
        if name not in self.shipped_rulesets:
            raise Unreadable(f"unknown ruleset {quoted(name)}; {suggestion(name, self.shipped_rulesets)}")
        return _shipped_rules(name)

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

    def run_drills(self, value: object, folder: Path) -> Iterator[DrillReport]:
        return run_drills(value, lambda name: self.rules(rules_from(self, name, folder).document))


@cache
def _shipped_rules(name: str) -> TorqestraRules:
    return TorqestraRules(read_file(_RULESETS / f"{name}.toml"))
