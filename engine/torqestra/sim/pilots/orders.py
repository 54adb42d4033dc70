"""A robot's tactics for one round, in the engine's units."""

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

NEAREST: Final = 0
WEAKEST: Final = 1
TOP_SCORER: Final = 2


@final
@dataclass
class Orders:
    """`zone` counts from the team's left. The robot retreats with fewer core points than `retreat_below`."""

    zone: i64
    priority: i64
    distance_mm: i64
    retreat_below: i64
    aim: i64
