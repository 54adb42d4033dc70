"""Takes up queued runs, one at a time, and sees each through to its report.

A lease keeps other conductors off. Every write is conditional on still holding it, which is also how a
conductor learns that its run was cancelled.
"""

import logging
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from engine.balance.jobs import Answer
from engine.canonical import digest_of
from engine.errors import Rejected
from engine.registry import sport_named
from engine.sport import Rules, Sport
from league.lab.models import ACTIVE, KeptAnswer, Run, RunStatus
from league.lab.packing import packed, unpacked
from league.lab.playing import PULSE_SECONDS, Players, WorkersGone, play_study

logger = logging.getLogger(__name__)

MOST_FALSE_STARTS = 5

Hire = Callable[[Sport, Rules], Players]


class _NoLongerOurs(Exception):
    """The run was cancelled, or its lease ran out and another conductor has it."""


def run_is_waiting() -> bool:
    return _next_if_free().exists()


def conduct_waiting_runs(hire: Hire) -> None:
    """Any number may be called at once. After an outage it returns, and a later sweep goes on."""
    while run := _claim():
        try:
            _conduct(run, hire)
        except _NoLongerOurs:
            continue
        except (WorkersGone, OperationalError, InterfaceError) as outage:
            logger.warning("run %d is interrupted: %s", run.pk, outage)
            return
        except Rejected as rejection:
            _end(run, RunStatus.FAILED, error=f"It failed: {rejection}.")
        except Exception as error:
            logger.exception("run %d failed", run.pk)
            _end(run, RunStatus.FAILED, error=f"It failed with {type(error).__name__}. The log says where.")
        finally:
            with suppress(OperationalError, InterfaceError):
                _held(run).update(holder=None, lease_ends_at=None)


def release_all() -> None:
    """For a server that conducts runs itself: any lease still held is one that an earlier server left."""
    Run.objects.filter(holder__isnull=False).update(holder=None, lease_ends_at=None)


def _next_if_free() -> QuerySet[Run]:
    """Only ever the head of the queue, so one run at most holds a worker's slot while it waits for others."""
    head = Run.objects.filter(status__in=ACTIVE).order_by("queued_at", "pk").values("pk")[:1]
    return Run.objects.filter(
        Q(lease_ends_at=None) | Q(lease_ends_at__lte=timezone.now()), pk__in=head, status__in=ACTIVE
    )


def _claim() -> Run | None:
    holder = uuid4()
    _next_if_free().update(
        status=RunStatus.RUNNING,
        holder=holder,
        lease_ends_at=_lease_end(),
        false_starts=F("false_starts") + 1,
    )
    return Run.objects.filter(holder=holder).first()


def _conduct(run: Run, hire: Hire) -> None:
    if run.false_starts > MOST_FALSE_STARTS:
        error = f"It was interrupted {MOST_FALSE_STARTS} times in a row before it had played a match."
        _end(run, RunStatus.FAILED, error=error)
        return
    sport = sport_named(run.sport)
    rules = sport.rules(run.ruleset_document)
    notebook = _Notebook(run, rules)
    with closing(hire(sport, rules)) as players:
        report = play_study(sport, rules, run.scope, players, notebook, notebook.note_progress)
    # The hunter may leave some of its budget.
    counts = {"matches_done": notebook.matches, "matches_expected": notebook.matches}
    with transaction.atomic():
        if _end(run, RunStatus.COMPLETE, report=packed(report), flag_count=len(report["flags"]), **counts):
            run.answers.all().delete()


class _Notebook:
    """It writes in batches, to leave the database to the league."""

    def __init__(self, run: Run, rules: Rules) -> None:
        self._run, self._engine = run, rules.lab.versions
        self._kept = dict(run.answers.values_list("key", "answer"))
        self._unsaved: list[KeptAnswer] = []
        self._saved_at = float("-inf")
        self.matches = 0

    def answer_to(self, key: str) -> Answer | None:
        kept = self._kept.get(self._for_this_engine(key))
        return None if kept is None else unpacked(kept)

    def keep(self, key: str, answer: Answer) -> None:
        self._unsaved.append(KeptAnswer(run=self._run, key=self._for_this_engine(key), answer=packed(answer)))

    def note_progress(self, step: str, matches: int) -> None:
        self.matches = matches
        if time.monotonic() - self._saved_at < PULSE_SECONDS:
            return
        # While it goes over what was kept, the bar stays where it was.
        news = {"step": step, "matches_done": matches, "false_starts": 0} if self._unsaved else {}
        with transaction.atomic():
            if not _held(self._run).update(lease_ends_at=_lease_end(), **news):
                raise _NoLongerOurs
            KeptAnswer.objects.bulk_create(self._unsaved, ignore_conflicts=True)
        self._unsaved, self._saved_at = [], time.monotonic()

    def _for_this_engine(self, key: str) -> str:
        """A run that is resumed after an upgrade plays again what the old engine played."""
        return digest_of([self._engine, key])


def _held(run: Run) -> QuerySet[Run]:
    return Run.objects.filter(pk=run.pk, holder=run.holder, status=RunStatus.RUNNING)


def _end(run: Run, status: RunStatus, **columns: Any) -> bool:
    ending = {"finished_at": timezone.now(), "step": "", "holder": None, "lease_ends_at": None}
    return bool(_held(run).update(status=status, **ending, **columns))


def _lease_end() -> datetime:
    return timezone.now() + timedelta(seconds=settings.TWL_LEASE_SECONDS)
