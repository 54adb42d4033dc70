"""The Celery application. The broker holds only reminders: the schedule lives in the database."""

import sys

from celery import Celery
from celery.signals import setup_logging, worker_init
from django.conf import settings

from league.config import workers
from league.config.broker import broker_settings

app = Celery(
    "league",
    include=[f"league.{each}.tasks" for each in ("matchday", "garage", "live", "news", "lab", "desk")],
)
app.conf.update(
    **broker_settings(settings.REDIS_URL),
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_always_eager=not settings.REDIS_URL,
    task_ignore_result=True,
    # Frees a process that hangs. Its match went to another worker when the lease ran out.
    task_time_limit=600,
    worker_prefetch_multiplier=1,
    # Otherwise Celery connects anew for every task. See `workers.keep_the_connection`.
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
worker_init.connect(workers.shorten_the_farewell)
worker_init.connect(workers.keep_the_connection)
worker_init.connect(workers.limit_idle_transactions)
worker_init.connect(workers.leave_lost_tasks_to_the_sweep)


@setup_logging.connect
def keep_our_log(**_: object) -> None:
    """Celery replaces the log's handlers with its own, unless this signal has a receiver."""
