"""Faces, spells, hyper sets and styles in words."""

from typing import Any

from engine.canonical import Document
from engine.torque.cube import FACES, orbs_by_face
from engine.torque.laws import Laws
from engine.torque.referee import spell_name
from engine.torque.state import OFFENDER, PROTECTOR

READING_LABELS = {
    "move": "Move",
    "rage": "Rage",
    "attack": "Attack",
    "defence": "Defence",
    "moon": "Moon",
    "star": "Star",
    "moon_cost": "Moon cost",
    "star_cost": "Star cost",
}
HYPER_SET_WORDS = [
    {
        "set": OFFENDER,
        "label": "Offender",
        "bonus": "Half of the defence face is added to attack.",
        "talent": "It can teleport to the enemy, with no need to match positions.",
    },
    {
        "set": PROTECTOR,
        "label": "Protector",
        "bonus": "Half of the attack face is added to defence.",
        "talent": "Its strike restores as much of its own health as the damage that it does.",
    },
]
_EFFECTS = {
    "heal": "Restores {} health",
    "attack_up": "Adds {} to attack for this turn",
    "defence_up": "Adds {} to defence until the team's next turn",
    "fury": "Adds {} to rage",
    "blink": "The knight arrives, wherever it stands",
}


def spell_effect(laws: Laws, spell: str, level: int) -> str:
    return _EFFECTS[spell].format(laws.effect(spell, level))


def spell_order(spells: list[str]) -> str:
    return ", then ".join(map(spell_name, spells))


def faces_of(laws: Laws, role: str, cube: str) -> list[dict[str, Any]]:
    return [
        {"face": face, "reading": reading, "label": READING_LABELS[reading], "orbs": orbs}
        for face, reading, orbs in zip(FACES, laws.centres[role], orbs_by_face(cube), strict=True)
    ]


def style_in_words(laws: Laws, tactics: Document) -> dict[str, str]:
    sentences = {
        "attack_weight": ("Attack", "Gives each attack orb a weight of {}."),
        "defence_weight": ("Defence", "Gives each defence orb a weight of {}."),
        "offender_above": ("In hyper mode", "Chooses Offender above {} health, and otherwise Protector."),
        "heal_at": ("Healing", "Considers Heal when the knight has {} health or less."),
        "spells": ("Spells", "Considers {}."),
    }
    settled = {0: "Offender", laws.ruleset.knight.health: "Protector"}
    if always := settled.get(tactics.get("offender_above", -1)):
        sentences["offender_above"] = ("In hyper mode", f"Always chooses {always}.")
    choices = tactics | ({"spells": spell_order(tactics["spells"])} if "spells" in tactics else {})
    given = {when: text.format(choices[key]) for key, (when, text) in sentences.items() if key in choices}
    return given or {"Always": "Plays the standard style."}


def spell_conditions(laws: Laws) -> dict[str, str]:
    """When a computer wizard thinks that each spell applies."""
    return {
        "heal": "When the knight's health is down to the style's figure",
        "attack_up": "When the knight has arrived, and the highest level would let it wound",
        "defence_up": f"When the wizard has {laws.ruleset.computers.defence_up_mana} mana or more",
        "fury": f"Outside hyper mode, while rage is below {laws.ruleset.knight.hyper_rage}",
        "blink": "When the knight has not arrived",
    }
