"""Leagues that last for one measurement, each in its own database on throwaway servers."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit
from uuid import uuid4

import psutil
import psycopg
from psycopg.sql import SQL, Identifier
from redis import Redis

from engine.errors import Refused, Unreadable
from league.bench.scratch import environment_of

_POSTGRESQL, _REDIS = "TEST_DATABASE_URL", "TEST_REDIS_URL"
_PATIENCE_SECONDS = 600
_BYTES_PER_KIB = 1024


class Run(NamedTuple):
    printed: str
    # With the database's, which a busy machine disturbs less than it does wall time.
    cpu_seconds: float
    peak_bytes: int


def has_servers() -> bool:
    return all(os.environ.get(name) for name in (_POSTGRESQL, _REDIS))


class ScratchLeague(ExitStack):
    """Leaving it stops what it started, and drops its database."""

    def __init__(self, copy_of: "ScratchLeague | None" = None) -> None:
        super().__init__()
        if not has_servers():
            raise Unreadable(
                f"this needs throwaway servers at {_POSTGRESQL} and {_REDIS}; `make bench` starts them"
            )
        self.name = f"twl_bench_{uuid4().hex}"
        self._template = copy_of.name if copy_of else "template1"
        self._url = urlsplit(os.environ[_POSTGRESQL])._replace(path=f"/{self.name}").geturl()
        self._running: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> Self:
        name, template = Identifier(self.name), Identifier(self._template)
        server = self.enter_context(psycopg.connect(os.environ[_POSTGRESQL], autocommit=True))
        server.execute(SQL("CREATE DATABASE {} TEMPLATE {}").format(name, template))
        self.callback(server.execute, SQL("DROP DATABASE {} WITH (FORCE)").format(name))
        self._server_process_id = server.info.backend_pid
        self.home = self.enter_context(TemporaryDirectory(prefix="twl-bench-"))
        with Redis.from_url(os.environ[_REDIS]) as redis:
            redis.flushdb()
        return self

    def run(self, *arguments: object, with_redis: bool = False) -> Run:
        """A module with its arguments, to its end."""
        with TemporaryFile("w+") as printed, TemporaryFile("w+") as errors:
            before = self.database_seconds()
            process = self._open(arguments, with_redis, stdout=printed, stderr=errors)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = usage.ru_utime + usage.ru_stime + self.database_seconds() - before
            process.returncode = os.waitstatus_to_exitcode(status)
            printed.seek(0), errors.seek(0)
            if process.returncode:
                last_line = (errors.read() or printed.read()).strip().rpartition(os.linesep)[2]
                raise Refused(f"scale could not be measured: {last_line}")
            return Run(printed.read(), seconds, usage.ru_maxrss * _BYTES_PER_KIB)

    def start(self, *arguments: object) -> None:
        process = self._open(arguments, True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self._running.append(process)
        self.callback(process.wait)
        self.callback(process.terminate)

    def row(self, query: str) -> tuple[Any, ...]:
        with psycopg.connect(self._url, autocommit=True) as connection:
            found = connection.execute(query.encode())
            return (found.fetchone() or ()) if found.description else ()

    def load(self, backup: Path) -> None:
        """`twl restore_backup` would also verify it, which takes as long as playing it did."""
        subprocess.run(
            ["pg_restore", "--no-owner", "--no-privileges", f"--dbname={self._url}", backup], check=True
        )

    def database_seconds(self) -> float:
        """The server's CPU time so far, or zero if it is on another machine."""
        seconds = 0.0
        with suppress(psutil.Error):
            master = psutil.Process(self._server_process_id).parent()
            for process in (master, *master.children()) if master and "postgres" in master.name() else ():
                with suppress(psutil.Error):
                    seconds += sum(process.cpu_times()[:4])
        return seconds

    def wait_until(self, holds: Callable[[], object], *, every: float = 0.5) -> None:
        give_up_at = time.monotonic() + _PATIENCE_SECONDS
        while not holds():
            if time.monotonic() > give_up_at or any(each.poll() is not None for each in self._running):
                raise Refused("scale could not be measured: a worker or the server has stopped or stalled")
            time.sleep(every)

    def _open(
        self, arguments: tuple[object, ...], with_redis: bool, **streams: Any
    ) -> subprocess.Popen[bytes]:
        redis_url = os.environ[_REDIS] if with_redis else ""
        environment = environment_of(self.home, database_url=self._url, redis_url=redis_url)
        return subprocess.Popen([sys.executable, "-m", *map(str, arguments)], env=environment, **streams)
