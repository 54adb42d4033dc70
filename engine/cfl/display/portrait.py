"""A stat sheet as values for a drawing, and in words."""

from engine.canonical import Document
from engine.cfl.display.drawing import pieces_of, places_of
from engine.cfl.display.wording import DRIVE_LABELS, label, spoken
from engine.cfl.figures import attack_figures, body_figures
from engine.cfl.fitting import Attack, Body, body_of
from engine.cfl.ruleset import Ruleset
from engine.cfl.sheets import STATS, Part
from engine.cfl.sim.tables import Tables
from engine.cfl.teams import Inspected
from engine.spelling import counted, listed


def portrait_of(tables: Tables, inspected: Inspected) -> Document:
    ruleset, build = tables.ruleset, inspected.build
    designs = [*build.designs, *[build] * len(inspected.bodies)]
    parts = [_part(tables, part, body) for part, body in zip(designs, inspected.bodies, strict=False)]
    weapons = listed(dict.fromkeys(spoken(each.kind) for body in inspected.bodies for each in body.weapons))
    what = f"multibot of {len(parts)} parts" if len(parts) > 1 else f"{spoken(build.drive)} robot".strip()
    return {
        "weight_class": build.weight_class,
        "class_label": _class_label(ruleset, build.weight_class),
        "description": f"{label(what)}: {weapons or 'no weapon'}",
        "parts": [
            part | {"at": at, "pieces": pieces_of(part)}
            for part, at in zip(parts, places_of(len(parts)), strict=True)
        ],
    }


def _class_label(ruleset: Ruleset, key: str) -> str:
    return next((each.label for each in ruleset.classes if each.key == key), label(key))


def _part(tables: Tables, part: Part, body: Body) -> Document:
    ruleset = tables.ruleset
    guard = {
        "kind": part.guard_kind,
        "bonus": part.guard,
        "pieces": part.guard_pieces,
        "percent": part.guard_percent,
    }
    wheels = 2 * min(body.wheel_pairs, ruleset.building.most_wheels // 2)
    return {
        "drive": body.drive if body.drive in DRIVE_LABELS else "wheeled",
        "stats": {stat: max(0, getattr(part, stat) or 0) for stat in STATS},
        "wheels": wheels if ruleset.drive(part.drive).has_wheels else 0,
        "exposed_wheels": body.exposed_wheels,
        "invertible": body.invertible,
        "teeth": body.ram.cuts,
        "guard": guard if part.guard > 0 else None,
        "figures": body_figures(tables, part, body),
        "weapons": [
            {
                "number": each.number,
                "kind": each.kind,
                "label": label(each.kind),
                "action": each.action,
                "power": each.power,
                "head": each.head,
                "size": each.size,
                "full_body": ruleset.weapons[each.kind].full_body,
                "turret": each.turret,
                "figures": attack_figures(tables, part, body, each),
            }
            for each in body.weapons
        ],
    }


def sheet_in_words(ruleset: Ruleset, inspected: Inspected) -> dict[str, str]:
    build = inspected.build
    words = {"Class": _class_label(ruleset, build.weight_class)}
    if build.parts != 1:
        words["Parts"] = str(build.parts)
    for number, part in enumerate(build.designs, 1):
        for slot, text in _part_in_words(ruleset, part).items():
            words[slot if number == 1 else f"Part {number}: {slot.lower()}"] = text
    return words


def _part_in_words(ruleset: Ruleset, part: Part) -> dict[str, str]:
    body = body_of(ruleset, part)
    drive = [label(part.drive) or "None"]
    if part.drive and ruleset.drive(part.drive).has_wheels:
        drive.append(
            counted(max(2, part.wheels), "exposed wheel" if part.exposed_wheels else "covered wheel")
        )
    pieces = f" in {part.guard_pieces} pieces" if part.guard_pieces != 1 else ""
    return {
        "Weapons": "; ".join(map(_weapon_in_words, body.weapons)) or "None",
        "Drive": ", ".join([*drive, *["invertible"] * part.invertible]),
        "Stats": ", ".join(f"{stat} {getattr(part, stat) or 0}" for stat in STATS).capitalize(),
        "Guard": f"{label(part.guard_kind)} {part.guard:+}{pieces}" if part.guard else "None",
    }


def _weapon_in_words(attack: Attack) -> str:
    size = {"compact": "compact", "equal": "as wide as the body", "wide": "wide"}.get(attack.size or "")
    teeth = attack.action == "ram" and attack.cuts and "with teeth"
    details = (attack.head, size, teeth, attack.turret and "on a turret", f"power {attack.power}")
    return ", ".join([label(attack.kind), *(each for each in details if each)])
