"""The lab's test robots, policies and exploits."""

import tomllib
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

from engine.balance.lab import Composition, Contender, Exploit, Policy
from engine.balance.report import TeamFile

_EXPLOIT_POLICY = "Press the corner"


@cache
def field_file() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def compositions() -> list[Composition]:
    return [
        Composition(name, each["style"], each["about"]) for name, each in field_file()["compositions"].items()
    ]


def policies(*, held_out: bool) -> list[Policy]:
    return [
        Policy(name, each["about"])
        for name, each in field_file()["held_out" if held_out else "policies"].items()
    ]


def team(composition: str, policy: str) -> TeamFile:
    return _team(composition, field_file()["compositions"][composition], policy)


def exploits() -> list[Exploit]:
    found = []
    for key, each in field_file()["exploits"].items():
        honest = field_file()["compositions"][each["honest"]]
        entries = ((each["title"], honest | each), (f"Honest {each['honest'].lower()}", honest))
        contenders = (
            Contender(name, _EXPLOIT_POLICY, _team(name, entry, _EXPLOIT_POLICY)) for name, entry in entries
        )
        found.append(Exploit(key, each["title"], each["method"], *contenders))
    return found


def _team(name: str, entry: dict[str, Any], policy: str) -> TeamFile:
    orders = {"attack": entry.get("attack", "weapon")} | (
        field_file()["policies"] | field_file()["held_out"]
    )[policy]
    tactics = {key: orders[key] for key in ("stance", "aim", "attack")}
    return {"name": name, "robots": [{"name": name, "build": deepcopy(entry["build"]), "tactics": tactics}]}
