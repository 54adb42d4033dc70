from collections.abc import Iterable

from league.teams.models import TeamProfile


def profiles_of(team_ids: Iterable[int]) -> dict[int, TeamProfile]:
    return TeamProfile.objects.in_bulk(set(team_ids))
