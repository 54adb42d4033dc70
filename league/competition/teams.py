"""How a competition knows its teams: by any hashable key, such as an ID or a name."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import TypeVar

from engine.errors import Refused

TeamKey = TypeVar("TeamKey", bound=Hashable)


def require_distinct(teams: Iterable[Hashable]) -> None:
    repeated = [team for team, count in Counter(teams).items() if count > 1]
    if repeated:
        raise Refused(*(f"team {team!r} is listed more than once" for team in repeated))
