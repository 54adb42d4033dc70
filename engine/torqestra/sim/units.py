"""How many of the engine's whole steps make one of the rulebook's units."""

from typing import Final

from mypy_extensions import i64

MM_PER_M: Final = 1_000
UM_PER_MM: Final = 1_000
UM_PER_M: Final = 1_000_000
MDEG_PER_DEGREE: Final = 1_000
MJ_PER_J: Final = 1_000
NHU_PER_HU: Final = 1_000_000_000
# Damage, armour and integrity share one scale, and their steps are called points.
POINTS_PER_DU: Final = 10_000
PERCENT: Final = 100
# One to five robots can share a zone point with nothing left over.
SHARES_PER_POINT: Final = 60


def in_units(steps: i64, steps_per_unit: i64) -> object:
    """A value as events and frames show it. It prints as the exact decimal, and never returns to the tick."""
    if steps % steps_per_unit == 0:
        return steps // steps_per_unit
    return float(steps) / float(steps_per_unit)
