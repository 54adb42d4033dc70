"""Runs the web server in the foreground."""

import errno
import multiprocessing
import os
import socket
from contextlib import ExitStack
from copy import deepcopy
from ipaddress import IPv4Address, IPv6Address

from django.conf import settings
from django.db import connection
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from engine.errors import Unreadable
from league.accounts.links import set_up_link
from league.accounts.queries import has_administrator
from league.cli.lab_work import conducting_in_background
from league.cli.long_running import announce
from league.matchday.local_beat import sweeping_in_background
from league.news.model_desk import asking_in_background

LOOPBACK = IPv4Address("127.0.0.1")
# More threads than this only compete for the interpreter lock.
_THREADS = 4


def require_free_port(port: int, host: IPv4Address | IPv6Address = LOOPBACK) -> None:
    """Granian would share a port with another copy of itself, and each would answer some requests."""
    family = socket.AF_INET if host.version == 4 else socket.AF_INET6
    try:
        socket.create_server((str(host), port), family=family).close()
    except OSError as error:
        option = "--port" if error.errno in (errno.EADDRINUSE, errno.EACCES) else "--host"
        reason = os.strerror(error.errno or 0)
        raise Unreadable(
            f"cannot serve on {_url(host, port)} ({reason}); choose another with {option}"
        ) from error


def link_to_port(port: int) -> None:
    """Points links at the port, unless TWL_SITE_URL says where the site is."""
    if not os.environ.get("TWL_SITE_URL"):
        settings.TWL_SITE_URL = _url(LOOPBACK, port)


def serve(port: int, host: IPv4Address | IPv6Address = LOOPBACK, processes: int = 1) -> None:
    link_to_port(port)
    # The web worker is another process, which reads its settings afresh.
    os.environ["TWL_SITE_URL"] = settings.TWL_SITE_URL
    if not has_administrator():
        announce(f"This league has no administrator. {_how_to_become_one()}")
    connection.close()
    # A fork would copy the sweeping thread's locks and its open database.
    multiprocessing.set_start_method("spawn", force=True)
    server = Granian(
        "league.cli.web_worker:application",
        address=str(host),
        port=port,
        workers=processes,
        interface=Interfaces.WSGI,
        blocking_threads=_THREADS,
        log_level=LogLevels.error,
        # Its own handlers would write plain text to standard output.
        log_dictconfig=deepcopy(settings.LOGGING),
        workers_kill_timeout=5,
    )
    announce(f"Serving on {_url(host, port)}/ (Ctrl-C stops it)")
    with ExitStack() as background:
        background.enter_context(asking_in_background())
        if not settings.REDIS_URL:
            background.enter_context(sweeping_in_background())
            background.enter_context(conducting_in_background())
        server.serve()


def _how_to_become_one() -> str:
    # A log is read by more people than may run the league.
    if settings.TWL_PRODUCTION:
        return "`twl administrator EMAIL` makes the first."
    return f"To become the first, open this within a day:\n{set_up_link()}"


def _url(host: IPv4Address | IPv6Address, port: int) -> str:
    return f"http://{host}:{port}" if host.version == 4 else f"http://[{host}]:{port}"
