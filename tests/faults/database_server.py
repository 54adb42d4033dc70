"""A private PostgreSQL that waits for its disk, and can be stopped and started on the same port."""

import os
import signal

from servers.loopback import free_port
from servers.postgres import Postgres
from servers.supervisor import Supervisor

from tests.league.processes import wait_until

FAST, IMMEDIATE = signal.SIGINT, signal.SIGQUIT


class _Keeper(Supervisor):
    """Keeps hold of the one server that it starts."""

    server = None

    def start(self, program, *, is_ready, **more):
        def note(process):
            self.server = process
            return is_ready(process)

        super().start(program, is_ready=note, **more)


class DatabaseServer:
    def __init__(self, folder, logs):
        self._folder, self._logs, self._port = folder, logs, free_port()
        self._keeper = _Keeper(logs)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self._keeper.__exit__()

    @property
    def pid(self):
        return self._keeper.server.pid

    @property
    def is_running(self):
        return self._keeper.server.status() is None

    def start(self):
        self._keeper = _Keeper(self._logs)
        self.url = Postgres().start(self._keeper, self._folder, durable=True, port=self._port)

    def stop(self, mode):
        """An immediate stop writes no checkpoint, so the next start is a recovery from a crash."""
        if self.is_running:
            os.kill(self.pid, mode)
        wait_until(lambda: not self.is_running, "PostgreSQL to stop")
