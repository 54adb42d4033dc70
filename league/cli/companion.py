"""Keeps a process of low priority beside a long-running command, and ends it with the command."""

import logging
import pkgutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import get_context
from multiprocessing.process import BaseProcess
from threading import Event, Thread

from league.config.startup import start_django
from league.lab.processes import deaf_to_ctrl_c, end_with_parent, give_way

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
                    process = get_context("spawn").Process(target=_enter, args=[function, *arguments])
                    _run_until(stopping, process)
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


def _run_until(stopping: Event, process: BaseProcess) -> None:
    with deaf_to_ctrl_c():
        process.start()
    while process.is_alive() and not stopping.wait(_WATCH_SECONDS):
        pass
    process.terminate()
    process.join(_GRACE_SECONDS)
    process.kill()
    process.join()


def _enter(function: str, *arguments: object) -> None:
    end_with_parent()
    start_django()
    run = pkgutil.resolve_name(function)
    give_way()
    run(*arguments)
