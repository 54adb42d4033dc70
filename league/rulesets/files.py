"""A ruleset as a file that people edit, and that `--ruleset` reads."""

import re
from decimal import Decimal
from typing import Any

import tomli_w

from engine.sport import Rules

_FRACTION = re.compile(r"-?[0-9]+\.[0-9]+")


def as_toml(rules: Rules) -> str:
    return tomli_w.dumps(_with_fractions(rules.document) | {"name": rules.name})


def _with_fractions(value: Any) -> Any:
    """The stored form has them as text."""
    if isinstance(value, dict):
        return {key: _with_fractions(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_with_fractions, value))
    return Decimal(value) if isinstance(value, str) and _FRACTION.fullmatch(value) else value
