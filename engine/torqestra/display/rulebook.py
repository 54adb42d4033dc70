from typing import Any

from engine.torqestra.ruleset import Ruleset


def rulebook_of(ruleset: Ruleset) -> dict[str, Any]:
    return {}
