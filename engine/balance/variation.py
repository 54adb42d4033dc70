"""Varies a team at random until it is both new and legal."""

from collections.abc import Callable
from copy import deepcopy

from engine.balance.report import TeamFile
from engine.dice import Dice

_MOST_CHANGES = 4
_TRIES = 200


def legal_variant(
    team: TeamFile, dice: Dice, change: Callable[[TeamFile], None], is_legal: Callable[[TeamFile], bool]
) -> TeamFile:
    """Several changes at once, since at a limit one part can only be had by giving up another.

    `change` alters a team in place. If no variant is found, it gives the team as it was.
    """
    for _ in range(_TRIES):
        changed = deepcopy(team)
        for _ in range(1 + dice.below(_MOST_CHANGES)):
            change(changed)
        if changed != team and is_legal(changed):
            return changed
    return team
