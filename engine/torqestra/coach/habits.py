"""What each style of coach tries, and what it likes to see in sparring."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.coaching import Style
from engine.torqestra.coach.ring import Bout
from engine.torqestra.tactics import CHOICES


@dataclass(frozen=True)
class Habits:
    """Distances and retreats are spelt as a stored sheet spells them."""

    about: str
    # Points added to a sparring round's margin.
    bonus: Callable[[Bout], int]
    # How many of the zones a formation may go for.
    spreads: tuple[int, ...]
    priorities: tuple[str, ...]
    aims: tuple[str, ...]
    retreats: tuple[str, ...]
    melee_m: tuple[str, ...]
    launcher_m: tuple[str, ...]
    refits: tuple[str, ...]
    weeks_between_refits: int = 4
    saves_a_surprise: bool = False

    def worth(self, bouts: Sequence[Bout]) -> tuple[int, int]:
        """No style prefers a defeat to a win."""
        return sum(each.margin > 0 for each in bouts), sum(each.margin + self.bonus(each) for each in bouts)


HABITS = {
    Style.ATTACKING: Habits(
        about="Masses its robots, chases the weakest enemy and never orders a retreat. It prizes knockouts.",
        bonus=lambda bout: 25 * bout.enemies_down,
        spreads=(1, 2, 2),
        priorities=("weakest", "weakest", "nearest"),
        aims=("body",),
        retreats=("0",),
        melee_m=("2", "3", "5", "8"),
        launcher_m=("3", "4", "6"),
        refits=("cooling", "battery", "armour"),
    ),
    Style.POSITIONAL: Habits(
        about="Spreads out over the zones, stays on them and hunts whoever scores. It prizes points scored.",
        bonus=lambda bout: bout.score.A // 2,
        spreads=(2, 3, 3),
        priorities=("top_scorer", "top_scorer", "nearest"),
        aims=("body",),
        retreats=("0",),
        melee_m=("1.3", "1.6", "2"),
        launcher_m=("4", "6", "7.5"),
        refits=("utility", "battery", "armour"),
    ),
    Style.CAUTIOUS: Habits(
        about="Fights at full reach, aims at weapons and pulls hurt robots back. It hates to concede.",
        bonus=lambda bout: -bout.score.B // 2 - 15 * bout.friends_down,
        spreads=(2, 2, 3),
        priorities=("nearest", "weakest"),
        aims=("weapon", "body"),
        retreats=("0", "0.1", "0.2"),
        melee_m=("1.6", "2"),
        launcher_m=("7.5", "9"),
        refits=("armour", "armour", "utility", "cooling"),
    ),
    Style.INVENTIVE: Habits(
        about="Tries anything, refits twice as often as the others and saves a surprise for the last round.",
        bonus=lambda bout: 0,
        spreads=(1, 2, 2, 3),
        priorities=tuple(CHOICES["priority"]),
        aims=("body", "body", "weapon"),
        retreats=("0", "0", "0.1"),
        melee_m=("1.3", "2", "3", "5"),
        launcher_m=("2", "4", "6", "9"),
        refits=("drive", "battery", "cooling", "utility", "armour"),
        weeks_between_refits=2,
        saves_a_surprise=True,
    ),
}
