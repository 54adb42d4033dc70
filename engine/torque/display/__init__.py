"""What Torque's pages and replay viewer are drawn from."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from engine.canonical import Document
from engine.editor import Editor
from engine.lineups import entrants_in
from engine.sport import Event, MatchSetup, PlayedRound, Score
from engine.torque.display import commentary, rulebook, summary, wording
from engine.torque.display.editor import editor_of
from engine.torque.display.portrait import portrait_of
from engine.torque.laws import Laws


class TorqueDisplay:
    """Implements `engine.sport.Display`."""

    def __init__(self, laws: Laws) -> None:
        self._laws = laws

    def describe(self, event: Event, names: Mapping[str, str]) -> str:
        return commentary.describe(self._laws, event, names)

    def clock(self, tick: int) -> str:
        return f"step {tick}"

    def summary(self, rounds: Sequence[PlayedRound]) -> dict[str, Any]:
        return summary.summarise(self._laws.ruleset, rounds)

    def heat_maps(self, rounds: Sequence[PlayedRound]) -> None:
        return None

    def event_labels(self) -> Mapping[str, str]:
        return commentary.EVENT_LABELS

    def tactics(self, tactics: Document) -> dict[str, str]:
        return wording.style_in_words(self._laws, tactics)

    def scene(self, setup: MatchSetup, round_scores: Sequence[Score]) -> dict[str, Any]:
        return {
            "teams": {"A": {"name": setup.a.name}, "B": {"name": setup.b.name}},
            "seats": {
                seat: {"name": player.name, **self.portrait(player.build)}
                for seat, player in entrants_in(setup).items()
            },
            "limits": summary.limits_of(self._laws.ruleset),
            "round_scores": [score._asdict() for score in round_scores],
        }

    def portrait(self, build: Document) -> dict[str, Any]:
        return portrait_of(self._laws, build)

    def parts(self, build: Document) -> dict[str, str]:
        return {"Role": build.get("role", "none").replace("_", " ").capitalize()}

    @cached_property
    def editor(self) -> Editor:
        return editor_of(self._laws)

    def rulebook(self) -> dict[str, Any]:
        return rulebook.rulebook_of(self._laws)
