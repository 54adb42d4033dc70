"""Keeps Python's garbage collector out of a match."""

import gc
from typing import final


@final
class CollectorPause:
    """No event is garbage during its match, yet making so many would set off one search after another."""

    def __init__(self) -> None:
        self._paused_here = False

    def __enter__(self) -> None:
        # If it is off already, perhaps for a match in another thread, it is not ours to start again.
        if gc.isenabled():
            self._paused_here = True
            gc.disable()

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if self._paused_here:
            gc.enable()
