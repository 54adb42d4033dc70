from collections.abc import Iterable, Mapping
from typing import Any

from engine.sport import Side
from league.teams.kits import with_kits
from league.teams.models import TeamProfile


def profiles_of(team_ids: Iterable[int]) -> dict[int, TeamProfile]:
    return TeamProfile.objects.in_bulk(set(team_ids))


def teams_for_viewer(sides: Mapping[Side, tuple[int, str]]) -> dict[Side, dict[str, Any]]:
    """From each side's ID and the name that it plays under, with the looks that it has today."""
    profiles = profiles_of(pk for pk, _ in sides.values())
    return with_kits(
        {
            side: {"id": pk, "name": name, "code": profiles[pk].code, "colour": profiles[pk].colour}
            for side, (pk, name) in sides.items()
        }
    )
