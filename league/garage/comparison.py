"""Two designs side by side."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine.sport import Entrant
from league.garage.bay import Bay


@dataclass(frozen=True)
class Row:
    section: str
    label: str
    a: Any
    b: Any
    unit: str = ""

    @property
    def differs(self) -> bool:
        return bool(self.a != self.b)

    @property
    def applies(self) -> bool:
        return self.a is not None or self.b is not None

    @property
    def change(self) -> float | None:
        """From `a` to `b`, if both are numbers. Pages show one decimal place, and it has to add up there."""
        numbers = isinstance(self.a, int | float) and isinstance(self.b, int | float)
        return round(round(self.b, 1) - round(self.a, 1), 1) if numbers else None


def choice_rows(bay: Bay, a: Entrant, b: Entrant) -> Iterator[Row]:
    """Every part and tactic that either has, in words."""
    for placed in bay.rules.display.editor.placed:
        values = [placed.in_words(each.build, each.tactics) for each in (a, b)]
        if any(values):
            yield Row(placed.section.label, placed.control.label, *values)


def figure_rows(bay: Bay, a: Entrant, b: Entrant) -> Iterator[Row]:
    first, second = (bay.rules.appraise_build(each.build).figures for each in (a, b))
    for figure in bay.sport.figures:
        yield Row("Figures", figure.label, first[figure.key], second[figure.key], figure.unit)


def changes_in_words(bay: Bay, before: Entrant, after: Entrant) -> list[str]:
    changes = []
    for placed in bay.rules.display.editor.placed:
        was, now = (placed.in_words(each.build, each.tactics) for each in (before, after))
        if was != now and placed.control.text_limit:
            changes.append(f"{placed.title}: {'removed' if not now else 'rewritten' if was else 'written'}")
        elif was != now:
            empty = placed.control.blank.lower() or "not set"
            changes.append(f"{placed.title}: {was or empty} → {now or empty}")
    return changes
