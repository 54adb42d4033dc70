"""The Celery application. The broker holds only reminders: the schedule lives in the database."""

import sys

from billiard import pool
from celery import Celery
from celery.signals import setup_logging, task_postrun, task_prerun, worker_init
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, close_old_connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from kombu.transport.virtual import Channel

app = Celery(
    "league",
    include=[f"league.{each}.tasks" for each in ("matchday", "garage", "live", "news", "lab", "desk")],
)
app.conf.update(
    broker_url=settings.REDIS_URL or "memory://localhost",
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_always_eager=not settings.REDIS_URL,
    task_ignore_result=True,
    # Frees a process that hangs. Its match went to another worker when the lease ran out.
    task_time_limit=600,
    worker_prefetch_multiplier=1,
    # Otherwise Celery connects anew for every task. See `keep_the_connection`.
    CELERY_DB_REUSE_MAX=sys.maxsize,
    # This scheduler keeps no file, so any number of beats can run side by side.
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        task: {
            "task": task,
            "schedule": settings.TWL_SWEEP_SECONDS,
            # A sweep that waited behind a backlog would only queue that backlog again.
            "options": {"expires": 2 * settings.TWL_SWEEP_SECONDS},
        }
        for task in (
            "live.sweep",
            "matchday.sweep",
            "news.sweep",
            "garage.remind",
            "desk.announce",
            "lab.sweep",
        )
    },
)


@setup_logging.connect
def keep_our_log(**_: object) -> None:
    """Celery replaces the log's handlers with its own, unless this signal has a receiver."""


@worker_init.connect
def shorten_the_farewell(**_: object) -> None:
    """A stopping worker never reads the reply to a task that it has only just handed over.

    Its process would wait 300 tenths of a second for that. No task has a result, so ten are plenty.
    """
    vars(pool)["GUARANTEE_MESSAGE_CONSUMPTION_RETRY_LIMIT"] = 10


@worker_init.connect
def keep_the_connection(**_: object) -> None:
    """A new PostgreSQL process reads its catalogue afresh, and would do so under the ledger's lock.

    Django checks a kept connection around each task as it does around a request, and replaces a broken one.
    """
    settings.DATABASES[DEFAULT_DB_ALIAS]["CONN_MAX_AGE"] = None
    task_prerun.connect(_check_the_connection)
    task_postrun.connect(_check_the_connection)


def _check_the_connection(**_: object) -> None:
    close_old_connections()


@worker_init.connect
def limit_idle_transactions(**_: object) -> None:
    """A worker that stalls inside one would keep its row locks, and every other worker would end up there."""
    connection_created.connect(_set_the_idle_limit)


def _set_the_idle_limit(connection: BaseDatabaseWrapper, **_: object) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            milliseconds = 1 + int(1000 * settings.TWL_LEASE_SECONDS)
            cursor.execute(f"SET idle_in_transaction_session_timeout = {milliseconds}")


@worker_init.connect
def leave_lost_tasks_to_the_sweep(**_: object) -> None:
    """Kombu would put a held task back through the very connection that it has lost, and kill the worker."""
    Channel.do_restore = False
