"""The rulesets that come with a sport, and where each came from."""

import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from engine.errors import Unreadable
from engine.files import read_file
from engine.spelling import quoted, suggestion
from engine.sport import Revision, Rules

OwnRules = TypeVar("OwnRules", bound=Rules)


class Shipment(Generic[OwnRules]):
    """A folder with `lineage.toml`, ruleset files, and each ruleset's balance report under `evidence/`."""

    def __init__(self, folder: Path, rules: Callable[[object], OwnRules]) -> None:
        self._folder, self._make_rules = folder, rules
        self._lineage = tomllib.loads((folder / "lineage.toml").read_text(encoding="utf-8"))
        self._rules: dict[str, OwnRules] = {}
        self.names = tuple(self._lineage)

    def rules(self, name: str) -> OwnRules:
        if name not in self._rules:
            self._rules[name] = self._make_rules(self._document(name))
        return self._rules[name]

    def revision(self, name: str) -> Revision:
        step = self._step(name)
        packed_report = (self._folder / "evidence" / f"{name}.json.gz").read_bytes()
        return Revision(step.get("parent"), step["why"], step.get("despite", ""), packed_report)

    def _document(self, name: str) -> object:
        """A ruleset has a file of its own, or else is its parent with some changes."""
        step = self._step(name)
        if "changes" not in step:
            return read_file(self._folder / f"{name}.toml")
        return _overlaid(self.rules(step["parent"]).document, {**step["changes"], "name": name})

    def _step(self, name: str) -> Any:
        if name not in self._lineage:
            raise Unreadable(f"unknown ruleset {quoted(name)}; {suggestion(name, self.names)}")
        return self._lineage[name]


def _overlaid(document: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return document | {
        key: _overlaid(document[key], change) if isinstance(change, dict) else change
        for key, change in changes.items()
    }
