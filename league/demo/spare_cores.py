"""Without workers, has other cores spar and simulate while this process submits, locks and records.

It is only a short cut. Plans and matches are deterministic, so the sweep would come to the same results.
"""

import logging
import os
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from typing import Any

from django.conf import settings
from django.utils import timezone

from engine.canonical import canonical_json
from engine.coaching import Plan
from engine.sport import SIDES, PlayedMatch
from league.coaches.services import Assignment, assignments_for, submit_plans
from league.coaches.staffing import Duty, duties_due
from league.demo import engine_room
from league.matchday.queries import awaits_results, due_to_lock
from league.seasons.models import Match, Season, Stage
from league.seasons.services.lineups import lock_match
from league.seasons.services.results import record_result, setup_to_play

# More would only wait for this process.
_MOST_CORES = 2
_MOST_MATCHES_IN_HAND = 6

logger = logging.getLogger(__name__)


@contextmanager
def spare_cores() -> Iterator[Executor | None]:
    """None if there are workers, or no core to spare. No process starts until it is needed."""
    count = min((os.cpu_count() or 1) - 1, _MOST_CORES)
    if settings.REDIS_URL or not count:
        yield None
        return
    # A fork would copy the open database and other threads' locks.
    cores = ProcessPoolExecutor(count, get_context("spawn"), engine_room.start)
    try:
        yield cores
    finally:
        cores.shutdown(cancel_futures=True)


def play_league_matches(season: Season, cores: Executor, on_result: Callable[[], None]) -> None:
    """Those that are due. Whatever is left is the sweep's, which retries a failure and reports it."""
    try:
        _Relay(season, cores, on_result).run()
    except Exception as error:
        logger.warning("going on with one core after %s", type(error).__name__)


class _Relay:
    """Each match is handed over to be planned, comes back to be locked, and goes again to be played."""

    def __init__(self, season: Season, cores: Executor, on_result: Callable[[], None]) -> None:
        self._season, self._cores, self._on_result = season, cores, on_result
        self._rules = season.sport, canonical_json(season.fixtures.earliest("id").ruleset.document)
        self._in_hand: deque[tuple[Sequence[Future[Any]], Callable[..., None]]] = deque()

    def run(self) -> None:
        due = {"season": self._season, "stage": Stage.LEAGUE, "starts_at__lte": timezone.now()}
        duties: dict[int, list[Duty]] = defaultdict(list)
        for duty in duties_due(**due):
            duties[duty.match.id].append(duty)
        waiting = deque(due_to_lock(**due))
        while True:
            while waiting and self._has_room_for(duties[waiting[0]]):
                self._plan(waiting[0], duties[waiting.popleft()])
            if not self._in_hand:
                return
            futures, next_step = self._in_hand.popleft()
            next_step(*(future.result() for future in futures))

    def _has_room_for(self, duties: Sequence[Duty]) -> bool:
        return len(self._in_hand) < _MOST_MATCHES_IN_HAND and not (duties and awaits_results(duties[0].match))

    def _plan(self, match_id: int, duties: Sequence[Duty]) -> None:
        assignments = assignments_for(duties) if duties else []
        plans = [self._cores.submit(engine_room.plan, *self._rules, each.brief) for each in assignments]
        self._in_hand.append((plans, partial(self._lock, match_id, assignments)))

    def _lock(self, match_id: int, assignments: Sequence[Assignment], *plans: Plan) -> None:
        if plans:
            submit_plans(list(zip(assignments, plans, strict=True)))
        lock_match(match_id)
        match = Match.objects.select_related("fixture").get(pk=match_id)
        if len(match.lineup_ids) == len(SIDES):
            played = self._cores.submit(engine_room.play, *self._rules, setup_to_play(match))
            self._in_hand.append(([played], partial(self._record, match)))

    def _record(self, match: Match, played: PlayedMatch) -> None:
        record_result(match, played)
        self._on_result()
