"""The lab's work beside `twl serve` and `twl worker`, in processes of its own that hold up no match."""

import os
import signal
import socket
import sys
from contextlib import AbstractContextManager, suppress

import psutil
from celery.signals import worker_shutting_down
from django.db import connection

from league.cli.companion import companion
from league.config.celery import app
from league.lab.conductor import conduct_waiting_runs, release_all, run_is_waiting
from league.lab.cores import LocalCores
from league.lab.processes import usable_cores
from league.lab.workers import QUEUE, WORKER_NAME


def conducting_in_background() -> AbstractContextManager[None]:
    """For a server without Redis. While no run is waiting there is no process."""
    release_all()
    return companion(f"{__name__}:conduct_on_local_cores", when=_run_is_waiting)


def lab_worker_in_background(concurrency: int | None) -> AbstractContextManager[None]:
    return companion(f"{__name__}:run_lab_worker", concurrency)


def conduct_on_local_cores() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    conduct_waiting_runs(LocalCores)


def run_lab_worker(concurrency: int | None) -> int:
    worker_shutting_down.connect(_stop_at_once)
    worker = app.Worker(
        hostname=f"{WORKER_NAME}-{os.getpid()}@{socket.gethostname()}",
        queues=[QUEUE],
        # A conductor holds one slot, in which it only waits for the others.
        concurrency=(concurrency or usable_cores()) + 1,
        loglevel="WARNING",
        quiet=True,
        without_gossip=True,
        without_mingle=True,
    )
    worker.start()
    return int(worker.exitcode or 0)


def _run_is_waiting() -> bool:
    try:
        return run_is_waiting()
    finally:
        connection.close_if_unusable_or_obsolete()


def _stop_at_once(**_: object) -> None:
    """Celery would wait for a whole run to end. What has been played is kept, and a sweep goes on from it."""
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            child.kill()
    os._exit(0)
