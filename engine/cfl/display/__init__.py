"""What CFL's pages and bout viewer are drawn from."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from engine.canonical import Document
from engine.cfl.display import commentary, portrait, primer, rulebook, summary, wording
from engine.cfl.display.editor import editor_of
from engine.cfl.display.effects import effects_of
from engine.cfl.frames import ZONES
from engine.cfl.sim.tables import Tables
from engine.cfl.teams import Inspector
from engine.editor import Editor
from engine.lineups import entrants_in
from engine.sport import Event, MatchSetup, PlayedRound, Score


class CflDisplay:
    """Implements `engine.sport.Display`."""

    def __init__(self, tables: Tables, inspect: Inspector) -> None:
        self._tables, self._ruleset, self._inspect = tables, tables.ruleset, inspect

    def describe(self, event: Event, names: Mapping[str, str]) -> str:
        return commentary.describe(self._ruleset, event, names)

    def clock(self, tick: int) -> str:
        return wording.clock(self._ruleset, tick)

    def summary(self, rounds: Sequence[PlayedRound]) -> dict[str, Any]:
        return summary.summarise(self._ruleset, rounds)

    def heat_maps(self, rounds: Sequence[PlayedRound]) -> None:
        return None

    def event_labels(self) -> Mapping[str, str]:
        return commentary.EVENT_LABELS

    def tactics(self, tactics: Document) -> dict[str, str]:
        return wording.strategy_in_words(tactics)

    def scene(self, setup: MatchSetup, round_scores: Sequence[Score]) -> dict[str, Any]:
        robots = {
            name: {
                "name": robot.name,
                "side": name[0],
                "portrait": portrait.portrait_of(self._tables, self._inspect(robot.build)),
                "strategy": robot.tactics,
            }
            for name, robot in entrants_in(setup).items()
        }
        return {
            "teams": {"A": setup.a.name, "B": setup.b.name},
            "robots": robots,
            "rounds": [
                {"number": number, "score": each._asdict()} for number, each in enumerate(round_scores, 1)
            ],
            "exchanges": self._ruleset.bout.exchanges,
            "exchange_s": self._ruleset.bout.exchange_s,
            "card": self._ruleset.judging.card,
            "zones": list(ZONES),
            **summary.legend_of(self._ruleset),
        }

    def portrait(self, build: Document) -> dict[str, Any]:
        inspected = self._inspect(build)
        effects = effects_of(self._tables, inspected)
        return {**portrait.portrait_of(self._tables, inspected), "effects": effects}

    def parts(self, build: Document) -> dict[str, str]:
        return portrait.sheet_in_words(self._ruleset, self._inspect(build))

    @cached_property
    def editor(self) -> Editor:
        return editor_of(self._ruleset)

    def rulebook(self) -> dict[str, Any]:
        return rulebook.rulebook_of(self._tables) | self._primer

    @cached_property
    def _primer(self) -> Document:
        return primer.primer_of(self._tables, self._inspect)
