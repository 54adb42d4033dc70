"""The rulebook's headline figures, and its drawings of every drive, guard and weapon."""

from engine.canonical import Document
from engine.cfl.display.portrait import portrait_of
from engine.cfl.display.wording import DRIVE_LABELS, clock, label
from engine.cfl.ruleset import DRIVES
from engine.cfl.sheets import GUARDS
from engine.cfl.sim.tables import Tables
from engine.cfl.teams import Inspector

# Only ever drawn, so it need not be legal under every ruleset.
_MODEL = {"drive": "wheeled", "speed": 5, "traction": 5, "torque": 1, "weapon": 0, "armour": 8, "wheels": 4}


def primer_of(tables: Tables, inspect: Inspector) -> Document:
    ruleset = tables.ruleset
    bout, judging = ruleset.bout, ruleset.judging

    def plate(caption: str, **changes: object) -> Document:
        parts = portrait_of(tables, inspect(_MODEL | changes))["parts"]
        drawn = [{"at": part["at"], "pieces": part["pieces"]} for part in parts]
        return {"caption": caption, "portrait": {"parts": drawn}}

    kinds = sorted(ruleset.weapons, key=lambda kind: (ruleset.weapons[kind].action, kind))
    return {
        "headlines": {
            "stat_points": ruleset.drives.wheeled.stat_points,
            "classes": len(ruleset.classes),
            "exchanges": bout.exchanges,
            "length": clock(ruleset, bout.exchanges),
            "initiative_dice": bout.initiative_dice,
            "initiative_die": bout.initiative_die,
            "judges": judging.judges,
            "card": judging.card,
        },
        # By the key of the section that they illustrate.
        "plates": {
            "building": [
                *(plate(DRIVE_LABELS[drive], drive=drive) for drive in DRIVES),
                plate("Exposed wheels", exposed_wheels=True),
                *([plate("Multibot", parts=2)] if ruleset.building.most_parts > 1 else []),
                *(plate(label(kind), guard=2, guard_kind=kind) for kind in GUARDS),
            ],
            "weapons": [plate(label(kind), weapon=8, weapons=[{"kind": kind}]) for kind in kinds],
        },
    }
