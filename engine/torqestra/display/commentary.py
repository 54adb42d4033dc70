from typing import Any

from engine.torqestra.ruleset import Ruleset


def describe(ruleset: Ruleset, event: Any, names: Any) -> str:
    return str(event.type)


def clock(ruleset: Ruleset, tick: int) -> str:
    return str(tick)
