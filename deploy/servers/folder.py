"""The folder in which a stack keeps its data, and the lock that allows it one stack at a time.

The lock is held on an open file, so it cannot outlive its holder, however that ends.
"""

import fcntl
import os
import shlex
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from servers.errors import StackError


class StackFolder:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).resolve()
        self.logs = self.path / "logs"
        self.home = self.path / "home"
        self.variables_file = self.path / "env"
        self._lock_file = self.path / "lock"

    @contextmanager
    def claim(self) -> Iterator[None]:
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        if self.path.stat().st_uid != os.geteuid():
            raise StackError(f"{self.path} belongs to another user. Choose another folder with --data.")
        with self._lock_file.open("a", encoding="ascii") as lock:
            if not _try_lock(lock):
                raise StackError(f"a stack is already running from {self.path}. `stack.py down` stops it.")
            lock.truncate(0)
            print(os.getpid(), file=lock, flush=True)
            # A stack that was killed outright leaves its variables behind.
            self.variables_file.unlink(missing_ok=True)
            try:
                yield
            finally:
                lock.truncate(0)
                # The ports in it are about to be free for anyone.
                self.variables_file.unlink(missing_ok=True)

    def holder(self) -> int | None:
        """The process ID of the stack that is running from this folder, if one is."""
        if not self._lock_file.exists():
            return None
        with self._lock_file.open(encoding="ascii") as lock:
            written = "" if _try_lock(lock) else lock.read()
        return int(written) if written else None

    def write_variables(self, variables: Mapping[str, str]) -> None:
        """Scripts wait for this file, so it appears whole or not at all."""
        draft = self.variables_file.with_suffix(".unfinished")
        draft.touch(mode=0o600)
        lines = "".join(f"export {name}={shlex.quote(value)}\n" for name, value in variables.items())
        draft.write_bytes(os.fsencode(lines))
        draft.replace(self.variables_file)


def _try_lock(file: TextIO) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
