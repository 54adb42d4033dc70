"""What people call the values of a ruleset. Each key ends in its unit."""

from engine.headings import heading_of
from engine.sport import Figure

# A longer ending comes before any that it ends with.
_UNITS = {
    "_hu_per_kj": "HU/kJ",
    "_m_s2": "m/s²",
    "_m_s": "m/s",
    "_deg_s": "°/s",
    "_hu_s": "HU/s",
    "_kwh": "kWh",
    "_kw": "kW",
    "_kg": "kg",
    "_deg": "°",
    "_hu": "HU",
    "_ip": "IP",
    "_ap": "AP",
    "_du": "DU",
    "_m": "m",
    "_s": "s",
}
_LABELS = {
    "round_s": "Round length",
    "core_kw": "Core power",
    "core_hu_s": "Core heat",
    "core_ip": "Core integrity",
    "drive_hu_per_kj": "Drive heat",
    "turn_deg_s": "Turn rate",
    "max_turn_deg_s": "Max turn rate",
    "peak_kw": "Peak power",
    "removal_hu_s": "Heat removal",
    "active_kw": "Running power",
    "projectile_m_s": "Projectile speed",
    "firing_kw": "Firing power",
    "shot_hu": "Heat per shot",
}


def ruleset_heading(key: str) -> Figure:
    return heading_of(key, _LABELS, _UNITS)
