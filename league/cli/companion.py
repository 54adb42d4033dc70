"""Keeps a process of low priority beside a long-running command, and ends it with the command."""

import json
import logging
import os
import pkgutil
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

import psutil

from league.config.startup import start_django
from league.lab.processes import end_with_parent, give_way

logger = logging.getLogger(__name__)

_PAUSE_SECONDS = 1
_WATCH_SECONDS = 0.2
_GRACE_SECONDS = 3


@contextmanager
def companion(function: str, *arguments: object, when: Callable[[], bool] = lambda: True) -> Iterator[None]:
    """Starts it whenever it is wanted and not running.

    `function` is `module:name`, since the new process can import it only once Django has started.
    """
    stopping = Event()

    def keep_company() -> None:
        while not stopping.is_set():
            try:
                if when():
                    _watch_until(stopping, _start(function, *arguments))
            except Exception as error:
                logger.error("could not start %s: %s", function, error)
            stopping.wait(_PAUSE_SECONDS)

    keeper = Thread(target=keep_company, name="companion", daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stopping.set()
        keeper.join(2 * _GRACE_SECONDS)


def _start(*call: object) -> psutil.Process:
    """Celery forks meanwhile. Its forks would inherit `subprocess`'s pipe or `multiprocessing`'s child."""
    command = [sys.executable, "-P", "-m", __name__, json.dumps([os.getpid(), *call])]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    # A terminal interrupts every process, and only the parent should answer it.
    return psutil.Process(os.posix_spawn(sys.executable, command, environment, setsigmask=[signal.SIGINT]))


def _watch_until(stopping: Event, process: psutil.Process) -> None:
    while not stopping.wait(_WATCH_SECONDS):
        with suppress(psutil.TimeoutExpired):
            process.wait(0)
            return
    process.terminate()
    try:
        process.wait(_GRACE_SECONDS)
    except psutil.TimeoutExpired:
        process.kill()


def _enter(parent: int, function: str, *arguments: object) -> None:
    end_with_parent(parent)
    start_django()
    run = pkgutil.resolve_name(function)
    give_way()
    run(*arguments)


if __name__ == "__main__":
    _enter(*json.loads(sys.argv[1]))
