"""A league that lasts for one measurement, on SQLite."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from engine.errors import Refused


@contextmanager
def scratch_league(subject: str) -> Iterator[Callable[..., str]]:
    """Gives a function that runs a module, with its arguments, in that league and returns what it printed."""
    with TemporaryDirectory(prefix="twl-bench-") as home:
        environment = os.environ | {
            "TWL_HOME": home,
            "DATABASE_URL": "",
            "REDIS_URL": "",
            "TWL_WRITER_URL": "",
        }

        def run(*arguments: str) -> str:
            command = [sys.executable, "-m", *arguments]
            done = subprocess.run(command, env=environment, capture_output=True, text=True)
            if done.returncode:
                last_line = done.stderr.strip().rpartition(os.linesep)[2]
                raise Refused(f"{subject} could not be measured: {last_line}")
            return done.stdout

        yield run
