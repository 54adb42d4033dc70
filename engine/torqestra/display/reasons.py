"""The viewer's explanations: why a robot has stopped, and why a hit did what it did."""

from typing import TypedDict

from engine.torqestra.display.wording import exact, percent
from engine.torqestra.ruleset import Ruleset


class Reason(TypedDict):
    """`choice` is the line of the tactics sheet that lies behind it, if one does."""

    label: str
    text: str
    choice: str | None


def _reason(label: str, text: str, choice: str | None = None) -> Reason:
    return {"label": label, "text": text, "choice": choice}


INTENTS = {
    "idle": _reason("Ready", "It is waiting for the round to start."),
    "advancing": _reason("Advancing", "It is on its way to a zone.", "zone"),
    "holding": _reason("Holding position", "Its tactics keep it in the zone, where it scores.", "zone"),
    "contesting": _reason(
        "Contesting", "Its tactics keep it in the zone, so that the other team cannot score there.", "zone"
    ),
    "standing_off": _reason(
        "Standing off", "Its tactics keep it at a distance until an enemy enters the zone.", "distance_m"
    ),
    "chasing": _reason("Chasing", "It is closing on its target.", "priority"),
    "flanking": _reason("Flanking", "Something is in its line of attack, so it is going round.", "priority"),
    "attacking": _reason("Attacking", "It is as close as it needs to be, and stands to fight.", "distance_m"),
    "cooling": _reason("Cooling down", "It is too hot to attack, so it waits."),
    "opening_range": _reason("Opening range", "Too hot to fire, it uses the wait to get away.", "distance_m"),
    "evading": _reason("Evading", "It cannot attack, so it keeps to the far side of the zone."),
    "retreating": _reason(
        "Retreating", "Its core is low, so its tactics send it back to its spawn.", "retreat_below"
    ),
    "sheltering": _reason(
        "Sheltering", "Its core is low, so its tactics hold it at its spawn.", "retreat_below"
    ),
    "unsticking": _reason("Working free", "It was stuck, and is looking for a way out."),
    "stranded": _reason("Stranded", "It has no drive."),
}


def conditions(ruleset: Ruleset) -> dict[str, Reason]:
    """The first three are keyed by the cause of a disable."""
    limit, heat = f"{exact(ruleset.combat.immobilised_limit_s)} s", ruleset.heat
    wreck = "The wreck blocks robots and shots until the round ends."
    return {
        "core": _reason("Core destroyed", f"Its core has no integrity left. {wreck}"),
        "battery": _reason("Battery flat", f"It has used all of its energy. {wreck}"),
        "immobilised": _reason("Counted out", f"It went {limit} without a drive. {wreck}"),
        "no_drive": _reason(
            "Drive destroyed", f"It cannot move, turn or hold a zone, and is counted out after {limit}."
        ),
        "overheated": _reason(
            "Overheated",
            f"Its heat reached {exact(heat.overheat_at_hu)} HU. Until that is below "
            f"{exact(heat.recover_below_hu)} HU it cannot attack, and has "
            f"{percent(heat.overheated_speed_factor)} of its top speed.",
        ),
        "no_weapon": _reason("Weapon destroyed", "It cannot attack for the rest of the round."),
    }


def sectors(ruleset: Ruleset) -> dict[str, str]:
    combat = ruleset.combat
    return {
        "front": f"It arrived within {exact(combat.front_half_arc_deg)}° of the nose.",
        "right": "It arrived on the robot's own right.",
        "rear": f"It arrived within {exact(combat.rear_half_arc_deg)}° of the tail.",
        "left": "It arrived on the robot's own left.",
    }


def routes(ruleset: Ruleset) -> dict[str, dict[str, str]]:
    """Why damage that gets through a sector goes to a component: by sector, and then by component."""
    share = percent(ruleset.combat.weapon_aim_factor)
    aimed = {"weapon": f"The attack was aimed at the weapon, which leaves it {share} of its force."}
    end = {"core": "The core lies behind the front and rear armour.", **aimed}
    side = {
        "drive": "The drive lies behind the side armour.",
        "core": "With the drive already destroyed, a side hit goes on to the core.",
        **aimed,
    }
    return {"front": end, "right": side, "rear": end, "left": side}
