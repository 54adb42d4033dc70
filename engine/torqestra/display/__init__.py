"""What Torqestra's pages and replay viewer are drawn from."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.canonical import Document
from engine.sport import Event, MatchSetup, PlayedRound
from engine.torqestra.display import commentary, portrait, rulebook, scene, summary
from engine.torqestra.ruleset import Ruleset


class TorqestraDisplay:
    """Implements `engine.sport.Display`."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset

    def describe(self, event: Event, names: Mapping[str, str]) -> str:
        return commentary.describe(self._ruleset, event, names)

    def clock(self, tick: int) -> str:
        return commentary.clock(self._ruleset, tick)

    def summary(self, rounds: Sequence[PlayedRound]) -> dict[str, Any]:
        return summary.summarise(self._ruleset, rounds)

    def scene(self, setup: MatchSetup) -> dict[str, Any]:
        return scene.scene_of(self._ruleset, setup)

    def portrait(self, build: Document) -> dict[str, Any]:
        return portrait.portrait_of(self._ruleset, build)

    def parts(self, build: Document) -> dict[str, str]:
        return portrait.parts_in_words(build)

    def rulebook(self) -> dict[str, Any]:
        return rulebook.rulebook_of(self._ruleset)
