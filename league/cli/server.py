"""Runs the web server in the foreground."""

import multiprocessing
import os
import socket
from contextlib import ExitStack

from django.conf import settings
from django.db import connection
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from engine.errors import Unreadable
from league.accounts.links import set_up_link
from league.accounts.queries import has_administrator
from league.cli.lab_work import conducting_in_background
from league.cli.output import warn
from league.matchday.local_beat import sweeping_in_background
from league.news.model_desk import asking_in_background

_ADDRESS = "127.0.0.1"
# More threads than this only compete for the interpreter lock.
_THREADS = 4


def require_free_port(port: int) -> None:
    """Granian would share a port with another copy of itself, and each would answer some requests."""
    try:
        socket.create_server((_ADDRESS, port)).close()
    except OSError as error:
        raise Unreadable(
            f"cannot serve on port {port} ({os.strerror(error.errno or 0)}); choose another with --port"
        ) from error


def link_to_port(port: int) -> None:
    """Points links at the port, unless TWL_SITE_URL says where the site is."""
    if not os.environ.get("TWL_SITE_URL"):
        settings.TWL_SITE_URL = f"http://{_ADDRESS}:{port}"


def serve(port: int) -> None:
    link_to_port(port)
    # The web worker is another process, which reads its settings afresh.
    os.environ["TWL_SITE_URL"] = settings.TWL_SITE_URL
    if not has_administrator():
        warn(
            f"This league has no administrator. To become the first, open this within a day:\n{set_up_link()}"
        )
    connection.close()
    # A fork would copy the sweeping thread's locks and its open database.
    multiprocessing.set_start_method("spawn", force=True)
    server = Granian(
        "league.cli.web_worker:application",
        address=_ADDRESS,
        port=port,
        interface=Interfaces.WSGI,
        blocking_threads=_THREADS,
        log_level=LogLevels.error,
        workers_kill_timeout=5,
    )
    warn(f"Serving on http://{_ADDRESS}:{port}/ (Ctrl-C stops it)")
    with ExitStack() as background:
        background.enter_context(asking_in_background())
        if not settings.REDIS_URL:
            background.enter_context(sweeping_in_background())
            background.enter_context(conducting_in_background())
        server.serve()
