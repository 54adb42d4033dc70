"""The calculator: what a build's parts mean on the field. These figures are for people, not for the tick."""

from decimal import Decimal
from typing import Any

from engine.canonical import Document
from engine.sport import Figure
from engine.torqestra.builds import Parts, cost_of, parts_of, slot_problems
from engine.torqestra.fitting import KJ_PER_KWH, handling_of
from engine.torqestra.ruleset import Ruleset

FIGURES = (
    Figure("mass_kg", "Mass", "kg"),
    Figure("credits", "Credits"),
    Figure("acceleration_m_s2", "Acceleration", "m/s²"),
    Figure("top_speed_m_s", "Top speed", "m/s"),
    Figure("turn_deg_s", "Turning", "°/s"),
    Figure("braking_m", "Braking distance", "m"),
    Figure("core_ip", "Core", "IP"),
    Figure("armour_ap", "Armour, all panels", "AP"),
    Figure("damage_du_s", "Damage rate", "DU/s"),
    Figure("power_headroom_kw", "Power headroom, flat out and firing", "kW"),
    Figure("firing_throttle_percent", "Most throttle while firing", "%"),
    Figure("time_to_overheat_s", "Time to overheat, flat out and firing", "s"),
    Figure("battery_life_s", "Battery life, flat out and firing", "s"),
)


def shown(value: Decimal | int | None) -> int | float | None:
    if value is None:
        return None
    return int(value) if value == int(value) else float(round(Decimal(value), 3))


def build_figures(ruleset: Ruleset, build: Document) -> dict[str, Any]:
    """A figure is null if it cannot be known for want of a part, or if the thing never happens."""
    mass_kg, credits = cost_of(ruleset.catalogue, build)
    figures: dict[str, Decimal | int | None] = {"mass_kg": mass_kg, "credits": credits}
    if not slot_problems(ruleset.catalogue, build):
        figures |= _performance(ruleset, parts_of(ruleset.catalogue, build))
    return {figure.key: shown(figures.get(figure.key)) for figure in FIGURES}


def _performance(ruleset: Ruleset, parts: Parts) -> dict[str, Decimal | int | None]:
    handling, weapon, heat = handling_of(ruleset, parts), parts.weapon, ruleset.heat
    idle_kw, peak_kw = ruleset.power.core_kw + parts.cooling.active_kw, parts.drive.peak_kw
    for_drive_kw = parts.battery.output_kw - idle_kw - weapon.firing_kw
    drive_kw = max(Decimal(0), min(peak_kw, parts.battery.output_kw - idle_kw))
    shots_per_second = 1 / weapon.cooldown_s if for_drive_kw >= 0 else Decimal(0)
    mean_kw = idle_kw + drive_kw + weapon.firing_kw * shots_per_second / ruleset.clock.ticks_per_second
    made_hu_s = heat.core_hu_s + drive_kw * heat.drive_hu_per_kj + weapon.shot_hu * shots_per_second
    net_hu_s = made_hu_s - parts.cooling.removal_hu_s
    return {
        **handling._asdict(),
        "braking_m": handling.top_speed_m_s**2 / (2 * handling.acceleration_m_s2),
        "core_ip": parts.chassis.core_ip,
        "armour_ap": sum(panel.armour_ap + parts.utility.extra_armour_ap for panel in parts.panels.values()),
        "damage_du_s": weapon.damage_du * shots_per_second,
        "power_headroom_kw": for_drive_kw - peak_kw,
        "firing_throttle_percent": min(100, int(100 * for_drive_kw / peak_kw)) if for_drive_kw >= 0 else None,
        "time_to_overheat_s": heat.overheat_at_hu / net_hu_s if net_hu_s > 0 else None,
        "battery_life_s": parts.battery.capacity_kwh * KJ_PER_KWH / mean_kw,
    }
