"""Runs deploy/stack.py as a person would, from a copy of the checkout."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

HERE = Path(__file__).parent
DEPLOY = HERE.parents[1] / "deploy"
PATIENCE_SECONDS = 60

_HAS_POSTGRES = shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
needs_servers = pytest.mark.skipif(
    not (os.environ.get("CI") or (_HAS_POSTGRES and shutil.which("redis-server"))),
    reason="PostgreSQL and Redis are not installed",
)


def needs_program(name):
    return pytest.mark.skipif(
        not (os.environ.get("CI") or shutil.which(name)), reason=f"{name} is not installed"
    )


class Checkout:
    def __init__(self, path):
        self.path = path
        self.data = path / ".stack"
        self._started = []
        shutil.copytree(DEPLOY, path / "deploy")
        shutil.copy(HERE / "stand_in_manage.py", path / "manage.py")

    def start(self, *arguments, python=sys.executable, user=None, **variables):
        # The suite may itself be running under `stack.py test`, in CI, or under nohup.
        hidden = ("TEST_DATABASE_URL", "TEST_REDIS_URL", "CI")
        inherited = {name: value for name, value in os.environ.items() if name not in hidden}
        process = subprocess.Popen(
            [python, "deploy/stack.py", *map(str, arguments)],
            cwd=self.path,
            env=inherited | {name: str(value) for name, value in variables.items()},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            user=user,
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
        )
        self._started.append(process)
        return process

    def run(self, *arguments, **variables):
        return finish(self.start(*arguments, **variables))

    def stop_all(self):
        for process in self._started:
            if process.returncode is None:
                process.terminate()
                finish(process)


def finish(process):
    out, err = process.communicate(timeout=PATIENCE_SECONDS)
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def all_gone(process_ids):
    """An orphan stays listed as a zombie until the system collects it."""

    def none_running():
        command = ["ps", "-o", "stat=", "-p", ",".join(map(str, process_ids))]
        states = subprocess.run(command, capture_output=True, text=True, check=False).stdout.split()
        return all(state.startswith("Z") for state in states)

    return eventually(none_running)
