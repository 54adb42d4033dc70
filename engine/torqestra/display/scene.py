from typing import Any

from engine.torqestra.ruleset import Ruleset


def scene_of(ruleset: Ruleset, setup: Any) -> dict[str, Any]:
    return {}
