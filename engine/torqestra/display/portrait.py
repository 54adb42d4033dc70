from typing import Any

from engine.torqestra.ruleset import Ruleset


def portrait_of(ruleset: Ruleset, build: Any) -> dict[str, Any]:
    return {}


def parts_in_words(build: Any) -> dict[str, str]:
    return {}
