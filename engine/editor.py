"""How a sport describes its builds and tactics to the league's editor, which knows no sport."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from engine.canonical import Document


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    cost: str = ""
    effect: str = ""
    portrait: dict[str, Any] | None = None


@dataclass(frozen=True)
class Control:
    """One value of a build or a tactics sheet, at `path` within it. With no options, it is a number."""

    path: tuple[str, ...]
    label: str
    options: tuple[Option, ...] = ()
    unit: str = ""
    help: str = ""

    def value_in(self, document: Document) -> str:
        """Empty if the document leaves it out."""
        *parents, key = self.path
        for parent in parents:
            document = document.get(parent, {})
        return str(document.get(key, ""))

    def in_words(self, document: Document) -> str:
        value = self.value_in(document)
        labels = {option.value: option.label for option in self.options}
        return labels.get(value, f"{value} {self.unit}".strip()) if value else ""


@dataclass(frozen=True)
class Section:
    """An `optional` one holds changes to an earlier section, so any of its controls may be left empty."""

    label: str
    controls: tuple[Control, ...]
    help: str = ""
    optional: bool = False


@dataclass(frozen=True)
class Allowance:
    """A limit on one of the sport's figures, for a robot and for a lineup. None is no limit."""

    figure: str
    per_robot: int | float | None
    per_lineup: int | float | None


@dataclass(frozen=True)
class Editor:
    build: tuple[Section, ...]
    tactics: tuple[Section, ...]
    allowances: tuple[Allowance, ...]

    @property
    def sections(self) -> Mapping[str, tuple[Section, ...]]:
        """By the document that they edit."""
        return {"build": self.build, "tactics": self.tactics}


def document_from(values: Iterable[tuple[Control, str]]) -> Document:
    """What was entered, in the shape that a team file has it. An empty value is left out."""
    document: Document = {}
    for control, value in values:
        if value:
            *parents, key = control.path
            within = document
            for parent in parents:
                within = within.setdefault(parent, {})
            within[key] = value
    return document
