"""Finds what a replay is made from, or says why there is none."""

from collections.abc import Sequence

from rest_framework.exceptions import NotFound

from league.seasons.models import FixtureState, Round


def rounds_of(match: FixtureState) -> list[Round]:
    """Without their commands and frames. A match that has none is refused, so its lineups stay sealed."""
    if match.is_open:
        raise NotFound(f"Match {match.pk} has not been played yet. Its replay comes with its result.")
    if not match.was_played:
        raise NotFound(f"Match {match.pk} was {match.status}, so nothing was played and there is no replay.")
    return list(Round.objects.filter(match_id=match.pk).defer("commands", "frames").order_by("number"))


def round_numbered(rounds: Sequence[Round], number: int) -> Round:
    if not 1 <= number <= len(rounds):
        raise NotFound(f"This match has no round {number}. Its last is round {len(rounds)}.")
    return rounds[number - 1]
