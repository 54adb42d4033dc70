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
    def change(self) -> float | None:
        """From `a` to `b`, if both are numbers. Pages show one decimal place, and it has to add up there."""
        numbers = isinstance(self.a, int | float) and isinstance(self.b, int | float)
        return round(round(self.b, 1) - round(self.a, 1), 1) if numbers else None


def choice_rows(bay: Bay, a: Entrant, b: Entrant) -> Iterator[Row]:
    """Every part and tactic that either has, in words."""
    for kind, sections in bay.rules.display.editor.sections.items():
        for section in sections:
            for control in section.controls:
                values = [control.in_words(getattr(each, kind)) for each in (a, b)]
                if any(values):
                    yield Row(section.label, control.label, *values)


def figure_rows(bay: Bay, a: Entrant, b: Entrant) -> Iterator[Row]:
    first, second = (bay.rules.appraise_build(each.build).figures for each in (a, b))
    for figure in bay.sport.figures:
        yield Row("Figures", figure.label, first[figure.key], second[figure.key], figure.unit)


def changes_in_words(bay: Bay, before: Entrant, after: Entrant) -> list[str]:
    later = {section.label for section in bay.rules.display.editor.tactics if section.optional}
    return [
        (f"{row.section}, {row.label.lower()}" if row.section in later else row.label)
        + f": {row.a or 'not set'} → {row.b or 'not set'}"
        for row in choice_rows(bay, before, after)
        if row.differs
    ]
