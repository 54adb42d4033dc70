"""The rulesets that come with the platform, and where each came from."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from engine.files import read_file
from engine.sport import Revision
from engine.torqestra.rules import TorqestraRules

_FOLDER = Path(__file__).parent / "rulesets"
_LINEAGE = tomllib.loads((_FOLDER / "lineage.toml").read_text(encoding="utf-8"))

SHIPPED = tuple(_LINEAGE)


@cache
def shipped_rules(name: str) -> TorqestraRules:
    """A ruleset has a file of its own, or else is its parent with some changes."""
    step = _LINEAGE[name]
    if "changes" not in step:
        return TorqestraRules(read_file(_FOLDER / f"{name}.toml"))
    return TorqestraRules(
        _overlaid(shipped_rules(step["parent"]).document, {**step["changes"], "name": name})
    )


@cache
def shipped_revision(name: str) -> Revision:
    step = _LINEAGE[name]
    packed_report = (_FOLDER / "evidence" / f"{name}.json.gz").read_bytes()
    return Revision(step.get("parent"), step["why"], step.get("despite", ""), packed_report)


def _overlaid(document: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return document | {
        key: _overlaid(document[key], change) if isinstance(change, dict) else change
        for key, change in changes.items()
    }
