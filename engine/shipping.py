"""What comes with a sport: its rulesets, where each came from, and the schemas of its inputs."""

import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from engine.canonical import Document
from engine.errors import Unreadable
from engine.files import read_file
from engine.shapes import Shape
from engine.spelling import quoted, suggestion
from engine.sport import DrillReport, Revision, Rules

OwnRules = TypeVar("OwnRules", bound=Rules)


class ShippedSport(Generic[OwnRules]):
    """The part of a `Sport` that is the same in each. It has no drills, unless it overrides those methods.

    `folder` has `lineage.toml`, ruleset files, and each ruleset's balance report under `evidence/`.
    `inputs` has the shapes of `build`, `tactics`, `team` and `ruleset`.
    """

    name: str

    def __init__(
        self, folder: Path, rules: Callable[[object], OwnRules], inputs: Mapping[str, type[Shape]]
    ) -> None:
        self._folder, self._make_rules, self._inputs = folder, rules, inputs
        self._lineage = tomllib.loads((folder / "lineage.toml").read_text(encoding="utf-8"))
        self._shipped: dict[str, OwnRules] = {}
        self.shipped_rulesets = tuple(self._lineage)

    def rules(self, value: object) -> OwnRules:
        return self._make_rules(value)

    def shipped_rules(self, name: str) -> OwnRules:
        if name not in self._shipped:
            self._shipped[name] = self.rules(self._document(name))
        return self._shipped[name]

    def shipped_revision(self, name: str) -> Revision:
        step = self._step(name)
        packed_report = (self._folder / "evidence" / f"{name}.json.gz").read_bytes()
        return Revision(step.get("parent"), step["why"], step.get("despite", ""), packed_report)

    def input_schemas(self) -> Mapping[str, dict[str, Any]]:
        return {name: shape.model_json_schema() for name, shape in self._inputs.items()}

    def rulebook_drills(self) -> Sequence[Document]:
        return ()

    def run_drills_under(self, rules: Rules, value: object, *, most_ticks: int) -> Iterator[DrillReport]:
        raise Unreadable(f"{self.name} has no drills")

    def run_drills(self, value: object, folder: Path) -> Iterator[DrillReport]:
        raise Unreadable(f"{self.name} has no drills")

    def _document(self, name: str) -> object:
        """A ruleset has a file of its own, or else is its parent with some changes."""
        step = self._step(name)
        if "changes" not in step:
            return read_file(self._folder / f"{name}.toml")
        return _overlaid(self.shipped_rules(step["parent"]).document, {**step["changes"], "name": name})

    def _step(self, name: str) -> Any:
        if name not in self._lineage:
            raise Unreadable(f"unknown ruleset {quoted(name)}; {suggestion(name, self.shipped_rulesets)}")
        return self._lineage[name]


def _overlaid(document: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return document | {
        key: _overlaid(document[key], change) if isinstance(change, dict) else change
        for key, change in changes.items()
    }
