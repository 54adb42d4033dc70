"""How a sport describes its builds and tactics to the league's editor, which knows no sport."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.canonical import Document

# Keys, and places in lists from 0.
Steps = tuple[str | int, ...]


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    cost: str = ""
    effect: str = ""
    portrait: dict[str, Any] | None = None


@dataclass(frozen=True)
class Condition:
    """Holds while the build has one of `values` at `path`, spelt as `value_at` spells it."""

    path: Steps
    values: tuple[str, ...]

    def holds_for(self, build: Document) -> bool:
        return value_at(build, self.path) in self.values


@dataclass(frozen=True)
class Control:
    """One value of a build or a tactics sheet, at `path` within it.

    It is a choice if it has options, free text if it has a `text_limit`, and otherwise a number. Given a
    `blank`, it may be left empty, and that is what empty is called.
    """

    path: Steps
    label: str
    options: tuple[Option, ...] = ()
    unit: str = ""
    help: str = ""
    text_limit: int = 0
    blank: str = ""
    only_if: Condition | None = None
    # Where this fails the value is still shown and kept, but it has no effect, so scouts ignore it.
    matters_if: Condition | None = None

    def matters_for(self, build: Document) -> bool:
        return self.matters_if is None or self.matters_if.holds_for(build)

    @property
    def is_listed(self) -> bool:
        """It belongs to an item of a list."""
        return any(isinstance(step, int) for step in self.path)

    def value_in(self, document: Document) -> str:
        return value_at(document, self.path)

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
    only_if: Condition | None = None


@dataclass(frozen=True)
class Allowance:
    """A limit on one of the sport's figures, for a robot and for a lineup. None is no limit.

    A robot's limit that depends on its build is the key of the figure that gives it.
    """

    figure: str
    per_robot: int | float | str | None
    per_lineup: int | float | None


@dataclass(frozen=True)
class Placed:
    """A control with its surroundings. `kind` is the document that it edits, and `title` is its own alone."""

    kind: str
    section: Section
    control: Control
    title: str

    @property
    def conditions(self) -> list[Condition]:
        return [each for each in (self.section.only_if, self.control.only_if) if each]

    def in_words(self, build: Document, tactics: Document) -> str:
        """Empty if it does not apply to that build."""
        applies = all(condition.holds_for(build) for condition in self.conditions)
        return self.control.in_words(build if self.kind == "build" else tactics) if applies else ""


@dataclass(frozen=True)
class Editor:
    build: tuple[Section, ...]
    tactics: tuple[Section, ...]
    allowances: tuple[Allowance, ...]

    @property
    def sections(self) -> Mapping[str, tuple[Section, ...]]:
        """By the document that they edit."""
        return {"build": self.build, "tactics": self.tactics}

    @cached_property
    def placed(self) -> Sequence[Placed]:
        """Every control. The title names the section of a later change, or of a label that a list repeats."""
        listed = [(kind, section) for kind, sections in self.sections.items() for section in sections]
        uses = Counter(
            each.label for _, section in listed if not section.optional for each in section.controls
        )
        return [
            Placed(
                kind,
                section,
                control,
                f"{section.label}, {control.label.lower()}"
                if section.optional or (control.is_listed and uses[control.label] > 1)
                else control.label,
            )
            for kind, section in listed
            for control in section.controls
        ]


def value_at(document: Document, path: Steps) -> str:
    """As a form holds it: empty if the document leaves it out, and `true` or `false` for a switch."""
    value: Any = document
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value)


def document_from(values: Iterable[tuple[Control, str]]) -> Document:
    """What was entered, in the shape that a team file has it. An empty value is left out."""
    tree: dict[Any, Any] = {}
    for control, value in values:
        if value:
            *parents, key = control.path
            within = tree
            for parent in parents:
                within = within.setdefault(parent, {})
            within[key] = value
    return {key: _with_lists(branch) for key, branch in tree.items()}


def place_of(path: Steps, filled: Collection[Steps]) -> str:
    """As a problem with `document_from` names it, such as `weapons[2].power`, if those paths have values."""
    place = ""
    for depth, step in enumerate(path):
        if isinstance(step, int):
            items = {each[depth] for each in filled if len(each) > depth and each[:depth] == path[:depth]}
            place += f"[{sorted(items).index(step) + 1}]" if step in items else "[]"
        else:
            place += f".{step}"
    return place.removeprefix(".")


def _with_lists(branch: Any) -> Any:
    """Numbered items become a list, which closes up over any that were left empty."""
    if not isinstance(branch, dict):
        return branch
    if all(isinstance(key, int) for key in branch):
        return [_with_lists(branch[place]) for place in sorted(branch)]
    return {key: _with_lists(each) for key, each in branch.items()}
