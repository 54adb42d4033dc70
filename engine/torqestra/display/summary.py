from typing import Any

from engine.torqestra.ruleset import Ruleset


def summarise(ruleset: Ruleset, rounds: Any) -> dict[str, Any]:
    return {}
