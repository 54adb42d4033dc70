"""A private Redis server."""

import secrets
import shutil
from pathlib import Path

from servers.errors import NotInstalled
from servers.loopback import HOST, free_port
from servers.supervisor import Process, Program, Supervisor


class Redis:
    def __init__(self) -> None:
        binary = shutil.which("redis-server")
        if binary is None:
            raise NotInstalled("Redis", debian="redis-server", homebrew="redis")
        self._binary = Path(binary).absolute()

    def start(self, supervisor: Supervisor, folder: Path, *, durable: bool) -> str:
        """Start a server that keeps its data in `folder`, and return its URL."""
        data = folder / "redis"
        data.mkdir(mode=0o700, exist_ok=True)
        port = free_port()
        password = secrets.token_hex(24)
        settings = {
            "bind": HOST,
            "port": port,
            "requirepass": password,
            "appendonly": "yes" if durable else "no",
            "save": '""',
        }
        # The settings go through standard input, because anyone can read a command line.
        supervisor.start(
            Program("Redis", [self._binary, "-"], folder=data, environment={"LC_ALL": "C"}),
            is_ready=_is_ready,
            standard_input="".join(f"{name} {value}\n" for name, value in settings.items()),
        )
        return f"redis://:{password}@{HOST}:{port}/0"


def _is_ready(server: Process) -> bool:
    # An answer on the port would not prove that it came from this server.
    return "Ready to accept connections" in server.output()
