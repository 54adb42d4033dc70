"""Stands in for Celery's beat when there is no Redis, and tasks run in the process that calls them."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from django.conf import settings
from django.db import connection

from league.config.celery import app
from league.matchday import leases


@contextmanager
def sweeping_in_background() -> Iterator[None]:
    leases.release_all()
    app.loader.import_default_modules()
    stopping = Event()

    def keep_sweeping() -> None:
        while not stopping.is_set():
            for entry in app.conf.beat_schedule.values():
                # A task that fails is logged and does not raise, so this loop outlives it.
                app.tasks[entry["task"]].delay()
            connection.close()
            stopping.wait(settings.TWL_SWEEP_SECONDS)

    # Nobody waits for it at exit: a match that is cut off is rolled back, and played again later.
    Thread(target=keep_sweeping, name="sweep", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()
