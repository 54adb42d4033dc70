"""Torqestra's computer coach."""

from engine.coaching import Brief, Plan, Style
from engine.torqestra.coach.habits import HABITS
from engine.torqestra.coach.planning import Planner
from engine.torqestra.ruleset import Ruleset
from engine.torqestra.sim.specs import Laws


class TorqestraCoach:
    """Implements `engine.coaching.Coach`."""

    def __init__(self, ruleset: Ruleset, laws: Laws) -> None:
        self._ruleset, self._laws = ruleset, laws

    def describe(self, style: Style) -> str:
        return HABITS[style].about

    def plan(self, brief: Brief) -> Plan:
        return Planner(self._ruleset, self._laws, brief).plan()
