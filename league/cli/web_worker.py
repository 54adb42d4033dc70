"""The application as `serve` runs it, in a child process that never outlives the command."""

import os
from multiprocessing import parent_process
from multiprocessing.process import BaseProcess
from threading import Thread

from league.config.wsgi import application

__all__ = ["application"]


def _exit_after(parent: BaseProcess) -> None:
    parent.join()
    os._exit(1)


if parent := parent_process():
    Thread(target=_exit_after, args=[parent], daemon=True).start()
