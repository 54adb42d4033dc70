"""Without workers, has coaches spar on other cores while this process plays and records the matches.

It is only a short cut. A plan follows from its brief, so the sweep would come to the same results.
"""

import os
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import groupby
from multiprocessing import get_context

from django.conf import settings
from django.utils import timezone

from engine.canonical import canonical_json
from engine.coaching import Plan
from league.coaches.services import Assignment, assignments_for, submit_plans
from league.coaches.staffing import Duty, duties_due
from league.demo import sparring_partner
from league.matchday.queries import awaits_results
from league.matchday.tasks import lock
from league.seasons.models import Season

# More would only wait for this process.
_MOST_PARTNERS = 2


@contextmanager
def sparring_partners() -> Iterator[Executor | None]:
    """None if workers do the sparring, or there is no core to spare. No process starts until it is needed."""
    spare_cores = min((os.cpu_count() or 1) - 1, _MOST_PARTNERS)
    if settings.REDIS_URL or not spare_cores:
        yield None
        return
    # A fork would copy the open database and other threads' locks.
    partners = ProcessPoolExecutor(spare_cores, get_context("spawn"), sparring_partner.start)
    try:
        yield partners
    finally:
        partners.shutdown(cancel_futures=True)


def play_coached_matches(season: Season, partners: Executor) -> None:
    """Those that are due. At the first thing out of the ordinary, it leaves the rest to the sweep."""
    due = duties_due(season=season, starts_at__lte=timezone.now())
    waiting = deque(list(duties) for _, duties in groupby(due, key=lambda duty: duty.match.id))
    sparring: deque[list[tuple[Assignment, Future[Plan]]]] = deque()
    while True:
        while waiting and not awaits_results(waiting[0][0].match):
            sparring.append(_begin(waiting.popleft(), partners))
        if not sparring or any(plan.exception() for _, plan in sparring[0]):
            return
        plans = [(assignment, plan.result()) for assignment, plan in sparring.popleft()]
        submit_plans(plans)
        lock.delay(plans[0][0].fixture.id)


def _begin(duties: list[Duty], partners: Executor) -> list[tuple[Assignment, Future[Plan]]]:
    assignments = assignments_for(duties)
    sport, ruleset = duties[0].match.sport, canonical_json(assignments[0].rules.document)
    return [
        (each, partners.submit(sparring_partner.plan, sport, ruleset, each.brief)) for each in assignments
    ]
