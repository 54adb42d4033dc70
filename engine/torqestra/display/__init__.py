"""What Torqestra's pages and replay viewer are drawn from."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from engine.canonical import Document
from engine.editor import Editor
from engine.sport import Event, MatchSetup, PlayedRound, Score
from engine.torqestra.display import commentary, heat_maps, portrait, rulebook, scene, summary, wording
from engine.torqestra.display.editor import editor_of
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

    def heat_maps(self, rounds: Sequence[PlayedRound]) -> dict[str, Any]:
        return heat_maps.heat_maps_of(self._ruleset, rounds)

    def event_labels(self) -> Mapping[str, str]:
        return commentary.EVENT_LABELS

    def tactics(self, tactics: Document) -> dict[str, str]:
        return wording.tactics_in_words(tactics)

    def scene(self, setup: MatchSetup, round_scores: Sequence[Score]) -> dict[str, Any]:
        return scene.scene_of(self._ruleset, setup, round_scores)

    def portrait(self, build: Document) -> dict[str, Any]:
        return portrait.portrait_of(self._ruleset, build)

    def parts(self, build: Document) -> dict[str, str]:
        return portrait.parts_in_words(build)

    @cached_property
    def editor(self) -> Editor:
        return editor_of(self._ruleset)

    def rulebook(self) -> dict[str, Any]:
        return rulebook.rulebook_of(self._ruleset)
