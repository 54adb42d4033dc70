"""Starting matches before their time, and trying a failed one again.

Both only make the work due in the database, where a sweep finds it. A request never talks to Redis, so a
Redis that is down can neither lose the work nor hold up the reply.
"""

import time
from collections.abc import Collection, Iterable

from django.conf import settings
from django.db.models import QuerySet

from league.ledger.log import Origin, ledger_locked
from league.ledger.refusals import Conflict
from league.matchday import leases, tasks
from league.office.matchweeks import Entrant, Report, reports_on
from league.rulings.services import bring_forward
from league.seasons.models import FixtureState

_SECONDS_IN_A_REQUEST = 5


def startable(matches: QuerySet[FixtureState], *, as_a_week: bool) -> list[Report]:
    """A match that a ruling has put back is no longer played with its week."""
    reports = reports_on(matches.order_by("pk"), if_played_now=True)
    return [each for each in reports if each.match.is_open and not (as_a_week and each.is_put_back)]


def at_risk(reports: Iterable[Report]) -> list[Entrant]:
    return [entrant for report in reports for entrant in report.entrants if entrant.may_forfeit]


def play_now(
    matches: QuerySet[FixtureState], origin: Origin, *, as_a_week: bool, accept_forfeits: bool
) -> list[int]:
    """Returns the IDs of those that were still to be played."""
    with ledger_locked():
        reports = startable(matches, as_a_week=as_a_week)
        early = [report for report in reports if report.can_start]
        if (teams := at_risk(early)) and not accept_forfeits:
            names = ", ".join(repr(team.name) for team in teams)
            raise Conflict(
                f"these teams have no lineup that is sure to play, and forfeits were not accepted: {names}"
            )
        bring_forward([report.match.pk for report in early], origin=origin)
    started = [report.match.pk for report in reports]
    _play_here_without_redis(started)
    return started


def retry(match_id: int) -> bool:
    """False if the match is not waiting after a failure, as after a second click."""
    if was_waiting := leases.put_back(match_id):
        _play_here_without_redis([match_id])
    return was_waiting


def _play_here_without_redis(match_ids: Collection[int]) -> None:
    """As many as a page can wait for. The server's own sweep plays the rest."""
    stop_at = time.monotonic() + _SECONDS_IN_A_REQUEST
    for match_id in () if settings.REDIS_URL else match_ids:
        if time.monotonic() < stop_at:
            tasks.lock.delay(match_id)
