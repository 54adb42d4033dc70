"""A robot's tactics for one round, in the engine's units."""

from typing import Final, final

from mypy_extensions import i64

NEAREST: Final = 0
WEAKEST: Final = 1
TOP_SCORER: Final = 2


@final
class Orders:
    """`zone` counts from the team's left. The robot retreats with fewer core points than `retreat_below`."""

    def __init__(self, *, zone: i64, priority: i64, distance_mm: i64, retreat_below: i64, aim: i64) -> None:
        self.zone: Final = zone
        self.priority: Final = priority
        self.distance_mm: Final = distance_mm
        self.retreat_below: Final = retreat_below
        self.aim: Final = aim
