"""What the lab's child processes share: they stay out of the way, and never outlive their parent."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from threading import Thread

# It leaves the lab about a tenth of a core that a league match wants.
_NICENESS = 10
_WATCH_SECONDS = 0.2


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def give_way() -> None:
    """Its children inherit the low priority."""
    os.nice(_NICENESS)


def end_with_parent(parent: int) -> None:
    """It watches the parent's ID and not a pipe, which the parent's forks would hold open."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(_WATCH_SECONDS)
        os._exit(1)

    Thread(target=watch, daemon=True).start()


@contextmanager
def deaf_to_ctrl_c() -> Iterator[None]:
    """For starting children. A terminal interrupts them all, and only the parent should answer it."""
    # Starting the tracker unblocks the signal, so that must come first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
