"""Runs the product in a league of the bench's own, whatever league the caller's settings name."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.errors import Refused

_KEPT_SETTING = "TWL_PURE"


def environment_of(home: Path | str, *, database_url: str = "", redis_url: str = "") -> dict[str, str]:
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name == _KEPT_SETTING or not name.startswith("TWL_")
    }
    return inherited | {"TWL_HOME": str(home), "DATABASE_URL": database_url, "REDIS_URL": redis_url}


def run_in(home: Path | str, subject: str, *arguments: object) -> str:
    """Runs a module, with its arguments, on SQLite. Returns what it printed."""
    command = [sys.executable, "-m", *map(str, arguments)]
    done = subprocess.run(command, env=environment_of(home), capture_output=True, text=True)
    if done.returncode:
        last_line = done.stderr.strip().rpartition(os.linesep)[2]
        raise Refused(f"{subject} could not be measured: {last_line}")
    return done.stdout


@contextmanager
def scratch_league(subject: str) -> Iterator[Callable[..., str]]:
    """Gives `run_in` for a league that lasts for one measurement."""
    with TemporaryDirectory(prefix="twl-bench-") as home:
        yield partial(run_in, home, subject)
