"""Torqestra as the registry lists it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from engine.canonical import Document
from engine.files import rules_from
from engine.shipping import ShippedSport
from engine.sport import DrillReport, Figure, Nouns, Rules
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


class Torqestra(ShippedSport[TorqestraRules]):
    """Implements `engine.sport.Sport`."""

    key = "torqestra"
    name = "Torqestra"
    about = "Three robots a side, built within a shared allowance, fight over three zones."
    nouns = Nouns()
    statistics = STATISTICS
    figures = FIGURES
    running_as = RUNNING_AS
    default_ruleset = "preseason"

    def __init__(self) -> None:
        super().__init__(
            Path(__file__).parent / "rulesets",
            TorqestraRules,
            {"build": Build, "tactics": Tactics, "team": Team, "ruleset": Ruleset},
        )

    def ruleset_heading(self, key: str) -> Figure:
        return ruleset_heading(key)

    def rulebook_drills(self) -> Sequence[Document]:
        return rulebook_drills()

    def run_drills_under(self, rules: Rules, value: object, *, most_ticks: int) -> Iterator[DrillReport]:
        own = rules if isinstance(rules, TorqestraRules) else self.rules(rules.document)
        return run_drills(value, lambda _: own, most_ticks)

    def run_drills(self, value: object, folder: Path) -> Iterator[DrillReport]:
        return run_drills(value, lambda name: self.rules(rules_from(self, name, folder).document))
