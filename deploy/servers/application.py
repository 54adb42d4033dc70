"""The league's own processes: the migration, the worker with its scheduler, and the web server."""

import os
import sys
from collections.abc import Mapping
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from servers.loopback import HOST
from servers.supervisor import Program, Supervisor

CHECKOUT = Path(__file__).resolve().parents[2]

_HEALTH_SECONDS = 2


def start_league(supervisor: Supervisor, variables: Mapping[str, str], port: int) -> None:
    """Returns once the site answers."""
    environment = {**os.environ, **variables, "PYTHONUNBUFFERED": "1"}

    def twl(name: str, *arguments: str) -> Program:
        return Program(name, [sys.executable, CHECKOUT / "manage.py", *arguments], CHECKOUT, environment)

    supervisor.run(twl("migration", "migrate"))
    supervisor.start(twl("worker", "worker", "--beat"))
    supervisor.start(twl("web server", "serve", "--port", str(port)), is_ready=lambda _: _is_healthy(port))


def _is_healthy(port: int) -> bool:
    try:
        with closing(HTTPConnection(HOST, port, timeout=_HEALTH_SECONDS)) as connection:
            connection.request("GET", "/health/")
            return connection.getresponse().status == HTTPStatus.OK
    except (OSError, HTTPException):
        return False
