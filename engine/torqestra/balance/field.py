"""The test teams: each composition under each policy."""

import tomllib
from pathlib import Path
from typing import Any

from engine.balance.lab import Composition, Policy
from engine.balance.report import TeamFile
from engine.torqestra.builds import PANELS, SLOTS, has_launcher
from engine.torqestra.ruleset import Catalogue

_COMPOSITIONS, _POLICIES = (
    tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
    for name in ("compositions.toml", "policies.toml")
)


def compositions() -> list[Composition]:
    return [Composition(name, each["style"], each["about"]) for name, each in _COMPOSITIONS.items()]


def policies(*, held_out: bool) -> list[Policy]:
    return [
        Policy(name, each["about"]) for name, each in _POLICIES["held_out" if held_out else "suite"].items()
    ]


def team(catalogue: Catalogue, composition: str, policy_name: str) -> TeamFile:
    policy = {**_POLICIES["suite"], **_POLICIES["held_out"]}[policy_name]
    robots = []
    for robot, zone in zip(_COMPOSITIONS[composition]["robots"], policy["zones"], strict=True):
        build: dict[str, Any] = dict(zip(SLOTS, robot["build"].split(), strict=True))
        build["armour"] = dict(zip(PANELS, robot["armour"].split(), strict=True))
        sheet = {"zone": zone, **policy["sheet"]}
        melee_m, launcher_m = sheet.pop("melee_m"), sheet.pop("launcher_m")
        sheet["distance_m"] = launcher_m if has_launcher(catalogue, build) else melee_m
        changes = {
            standing: dict(policy[standing]) for standing in ("leading", "trailing") if standing in policy
        }
        robots.append({"name": robot["name"], "build": build, "tactics": sheet | changes})
    return {"name": f"{composition} ({policy_name})", "robots": robots}
