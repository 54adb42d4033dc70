"""Any task may run twice, late, or not at all. All but the sweep go to the lab's own queue and processes."""

from functools import partial
from typing import Any

from django.conf import settings

from engine.balance.jobs import Job
from league.config.celery import app
from league.lab.conductor import conduct_waiting_runs, run_is_waiting
from league.lab.workers import PLAY_TASK, QUEUE, Workers, has_backlog, serve_job

_DAY_SECONDS = 24 * 60 * 60


@app.task(name="lab.sweep")
def sweep() -> None:
    # Without Redis the task would run here and now, ahead of the next match: `twl serve` sees to runs itself.
    # With no worker for the lab, every sweep would add to its queue.
    if settings.REDIS_URL and run_is_waiting() and not has_backlog(settings.REDIS_URL):
        conduct.delay()


@app.task(name="lab.conduct", queue=QUEUE, time_limit=_DAY_SECONDS)
def conduct() -> None:
    conduct_waiting_runs(partial(Workers, settings.REDIS_URL))


@app.task(name=PLAY_TASK, queue=QUEUE)
def play(order: dict[str, Any], key: str, job: Job) -> None:
    serve_job(settings.REDIS_URL, order, key, job)
