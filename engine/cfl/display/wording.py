"""The words for kinds, effects and strategies."""

from engine.canonical import Document
from engine.cfl.ruleset import Ruleset

DRIVE_LABELS = {"wheeled": "Wheeled", "hover": "Hover", "walker": "Walker"}
DRIVE_NOTES = {
    "wheeled": "Wheels, tracks, shufflers or screws",
    "hover": "Floats on air or magnets",
    "walker": "Legs, none of which turns full circle",
}
ACTION_NOTES = {
    "ram": "Takes no weapon points: its power comes from speed and torque. It opens armour only with teeth.",
    "overhead_thwack": "Takes no weapon points: it has a ram's power, and strikes the top.",
    "thwack": "The whole robot spins, with its speed as its power. A blunt head stuns, and a sharp one cuts.",
    "spinner": "Strikes back when it is met head on, and must spin up after each hit.",
    "lifter": "Does no damage, but a lift earns the most control.",
    "flipper": "Earns control. A landing may knock out, and a throw may overturn.",
    "overhead": "Always strikes the top, past any guard.",
    "claw": "Treats everywhere as a corner, and pierces armour that its power matches.",
    "pneumatic_spike": "Treats everywhere as a corner, but may slip.",
    "piston_spike": "Does ordinary damage, and is quick to the initiative.",
    "ramming_bar": "Earns control and stalls spinners. It does damage only against a wall.",
    "self_righter": "Does not attack. It turns its robot back over.",
}
# By tier.
SURFACE_EFFECTS = {
    "corner": ("Sparks", "Scrapes", "Opens if repeated", "Torn open", "Severe damage", "Catastrophic damage"),
    "flat": ("No mark", "Scrapes", "Bends, and in time opens", "Cut", "A small opening", "A large opening"),
}
# By gap.
_OVERHEAD_EFFECTS = {
    "blunt": ("Small dents", "Warps in time", "Warps a little", "Warps clearly", "Warps heavily", "Caves in"),
    "sharp": (
        "Scratches",
        "Shallow holes",
        "Clean holes",
        "Holes and warps",
        "Holes, warps heavily",
        "Tears",
    ),
}
SELF_DAMAGE = {
    "none": "Negligible",
    "slows": "Spins up more slowly late in the bout",
    "weapon": "The weapon dies on hit {hit}",
    "drive": "The weapon and the drive die on hit {hit}",
}
_STANCE_WORDS = {
    "wait": "Waits, facing the opponent",
    "steady": "Fights steadily",
    "press": "Presses forward",
}
AIM_WORDS = {"corner": "a corner", "side": "the side", "wheels": "the wheels"}
_LABELS = {"y_drive": "Y-drive", "self_righter": "self-righter"}


def spoken(key: str | None) -> str:
    return _LABELS.get(key or "", (key or "").replace("_", " "))


def label(key: str | None) -> str:
    words = spoken(key)
    return words[:1].upper() + words[1:]


def clock(ruleset: Ruleset, tick: int) -> str:
    minutes, seconds = divmod(tick * ruleset.bout.exchange_s, 60)
    return f"{minutes}:{seconds:02}"


def effect_of(scale: str, tier: int, gap: int, head: str | None, *, cuts: bool = True) -> str:
    if scale == "overhead":
        effects = _OVERHEAD_EFFECTS[head or "blunt"]
        return "Bounces off" if gap < 0 else effects[min(gap, len(effects) - 1)]
    if scale == "wheels":
        return "Removes a wheel" if tier else "Scuffs"
    return SURFACE_EFFECTS[scale][tier] if cuts or tier < 2 else "Buckles"


def attack_in_words(order: str) -> str:
    if order in ("ram", "shove"):
        return f"{order}s"
    return "uses its main weapon" if order == "weapon" else f"uses {spoken(order)}"


def orders_in_words(orders: Document) -> str:
    stance, aim = (
        _STANCE_WORDS.get(orders["stance"], label(orders["stance"])),
        AIM_WORDS.get(orders["aim"], orders["aim"]),
    )
    return f"{stance}, aims at {aim} and {attack_in_words(orders['attack'])}."


def strategy_in_words(strategy: Document) -> dict[str, str]:
    notes = {"Notes": strategy["notes"]} if strategy["notes"] else {}
    return {"Every exchange": orders_in_words(strategy), **notes}
