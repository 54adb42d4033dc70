"""What each of a robot's attacks does to each value of armour."""

from engine.canonical import Document
from engine.cfl.display.wording import SELF_DAMAGE, effect_of, label
from engine.cfl.figures import feet
from engine.cfl.fitting import Attack, Body, body_of
from engine.cfl.sim.tables import ALWAYS_CORNER, OVERHEADS, Tables
from engine.cfl.teams import Inspected

# An illegal sheet may claim any power, and its table must still be small.
_MOST_ROWS = 40
_COLUMNS = {"corner": "Corner", "flat": "Flat", "wheels": "Exposed wheels", "overhead": "Top"}


def effects_of(tables: Tables, inspected: Inspected) -> list[Document]:
    ruleset, found = tables.ruleset, []
    for number, part in enumerate(inspected.build.designs[: ruleset.building.most_different_parts], 1):
        body = body_of(ruleset, part)
        attacks = list(body.attacks.values())[: ruleset.arming.most_weapons]
        if not any(each.action == "ram" for each in attacks):
            attacks.append(body.ram)
        found += [{"part": number, **_table(tables, body, attack)} for attack in attacks]
    return found


def _table(tables: Tables, body: Body, attack: Attack) -> Document:
    """The last row stands for all thicker armour, and the last knockback for all greater traction."""
    scales = _scales(attack)
    thickest = max(1, min(attack.power + 1, _MOST_ROWS)) if scales else 0
    knockback = []
    for traction in range(_MOST_ROWS if attack.action in ("spinner", "ram") else 0):
        distance_in = tables.knockback_in(attack, body.speed, traction, 1)
        earns_control = distance_in >= tables.ruleset.bout.control_from_in
        knockback.append({"traction": traction, "feet": feet(distance_in), "control": earns_control})
        if not distance_in:
            break
    return {
        "weapon": attack.number,
        "kind": attack.kind,
        "label": label(attack.kind),
        "power": attack.power,
        "self_damage": SELF_DAMAGE[tables.self_damage(attack)].format(
            hit=tables.ruleset.self_damage.fatal_hit
        ),
        "columns": list(scales),
        "rows": [
            {"armour": armour, "cells": [_cell(tables, attack, scale, armour) for scale in scales.values()]}
            for armour in range(1, thickest + 1)
        ],
        "knockback": knockback,
    }


def _scales(attack: Attack) -> dict[str, str]:
    """By the heading of each column."""
    if attack.action in ("lifter", "flipper"):
        return {"Landing": "corner"} if attack.action == "flipper" else {}
    if attack.action in ALWAYS_CORNER:
        return {"Any panel": "corner", _COLUMNS["wheels"]: "wheels"}
    scales = ("overhead",) if attack.action in OVERHEADS else ("corner", "flat", "wheels")
    return {_COLUMNS[scale]: scale for scale in scales}


def _cell(tables: Tables, attack: Attack, scale: str, armour: int) -> Document:
    gap = attack.power - armour
    tier, opens_on = tables.tier(scale, gap), tables.opens_on(attack, scale, gap)
    closed, opened = (tables.ko_percent(attack, scale, tier, is_open=each) for each in (False, True))
    percent = closed or (opened if opens_on else 0)
    effect = effect_of(scale, tier, gap, attack.head, cuts=attack.cuts)
    if attack.action == "flipper":
        effect = "A hard landing" if percent else "A safe landing"
    elif attack.action == "claw" and opens_on == 1 and tier < 3:
        effect = "Pierced"
    return {
        "tier": tier,
        "points": 0 if attack.action == "flipper" else tables.points(tier),
        "effect": effect,
        "opens_on": opens_on or None,
        "ko_percent": percent,
        "ko_from_hit": tables.tiers[tier].rolls_from_hit if percent else None,
        "ko_needs_opening": bool(percent and not closed),
    }
