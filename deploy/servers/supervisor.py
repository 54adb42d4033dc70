"""Starts processes, notices when one dies, and stops them all in the reverse of their starting order."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import FrameType
from typing import NoReturn, Self

from servers.errors import StackError, StopRequested

POLL_SECONDS = 0.05
_START_SECONDS = 120
_STOP_SECONDS = 20
_LOG_LINES_SHOWN = 15
_PR_SET_PDEATHSIG = 1


@dataclass(frozen=True)
class Program:
    """How to run one part of the stack. `account` is a user ID and a group ID."""

    name: str
    command: Sequence[str | Path]
    folder: Path
    environment: Mapping[str, str]
    stop_signal: signal.Signals = signal.SIGTERM
    account: tuple[int, int] | None = None
    descriptors: tuple[int, ...] = ()


class Process:
    """A program in a process group of its own, so that Ctrl-C reaches only the supervisor."""

    def __init__(self, program: Program, log: Path, standard_input: str) -> None:
        self.name = program.name
        self._stop_signal = program.stop_signal
        self._log = log
        user, group = program.account or (None, None)
        with log.open("wb") as output:
            self._child = subprocess.Popen(
                program.command,
                cwd=program.folder,
                env=program.environment,
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                user=user,
                group=group,
                extra_groups=[] if program.account else None,
                pass_fds=program.descriptors,
                preexec_fn=partial(_end_with_parent, program.stop_signal),
            )
        assert self._child.stdin is not None
        # A program that exits without reading is reported by its status.
        with suppress(BrokenPipeError), self._child.stdin as pipe:
            pipe.write(standard_input.encode())

    @property
    def pid(self) -> int:
        return self._child.pid

    def status(self) -> int | None:
        """None while it runs."""
        if self._child.returncode is None and self._child.poll() is not None:
            # Now or never: once the group is empty, its number may pass to a stranger.
            self._kill_group()
        return self._child.returncode

    def output(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    def failure(self, what_happened: str) -> StackError:
        last_lines = "".join(f"\n  {line}" for line in self.output().splitlines()[-_LOG_LINES_SHOWN:])
        return StackError(f"{self.name} {what_happened}." + (last_lines and f" Its last words:{last_lines}"))

    def stop(self) -> None:
        if self.status() is not None:
            return
        os.kill(self.pid, self._stop_signal)
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_STOP_SECONDS)
        self._kill_group()
        self._child.wait()

    def _kill_group(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)


class Supervisor:
    """A context manager. Each method that waits raises if a signal asks to stop or a server has died."""

    def __init__(self, log_folder: Path) -> None:
        self._log_folder = log_folder
        self._processes: list[Process] = []
        self._servers: list[Process] = []
        self._signal_received: int | None = None

    def __enter__(self) -> Self:
        self._log_folder.mkdir(mode=0o700, exist_ok=True)
        # The handlers stay to the end, so that a second Ctrl-C cannot cut the tidying short.
        signal.signal(signal.SIGINT, self._note_signal)
        signal.signal(signal.SIGTERM, self._note_signal)
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # which is what `nohup` asks for
            signal.signal(signal.SIGHUP, self._note_signal)
        return self

    def __exit__(self, *exception: object) -> None:
        for process in reversed(self._processes):
            process.stop()

    def run(self, program: Program, *, standard_input: str = "") -> None:
        """Run a step to its end, however long it takes. It must succeed."""
        process = self._launch(program, standard_input)
        while (status := process.status()) is None:
            self.pause()
        if status != 0:
            raise process.failure(_describe(status))

    def start(
        self,
        program: Program,
        *,
        is_ready: Callable[[Process], bool] = lambda process: True,
        standard_input: str = "",
    ) -> None:
        """Start a server, which must then live until the supervisor stops it."""
        process = self._launch(program, standard_input)
        self._servers.append(process)
        deadline = time.monotonic() + _START_SECONDS
        while not is_ready(process):
            self.pause()
            if time.monotonic() > deadline:
                raise process.failure(f"was not ready after {_START_SECONDS} seconds")

    def watch(self) -> NoReturn:
        while True:
            self.pause()

    def pause(self) -> None:
        time.sleep(POLL_SECONDS)
        if self._signal_received is not None:
            raise StopRequested(self._signal_received)
        for server in self._servers:
            if (status := server.status()) is not None:
                raise server.failure(_describe(status))

    def _launch(self, program: Program, standard_input: str) -> Process:
        log = self._log_folder / f"{program.name.lower().replace(' ', '-')}.log"
        self._processes.append(Process(program, log, standard_input))
        return self._processes[-1]

    def _note_signal(self, number: int, frame: FrameType | None) -> None:
        # Raising here could land between starting a process and recording it.
        self._signal_received = self._signal_received or number


def _describe(status: int) -> str:
    return f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"


def _end_with_parent(stop_signal: signal.Signals) -> None:
    """Has Linux stop this child even if the supervisor is killed outright."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(stop_signal))
