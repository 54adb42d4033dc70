import os
import socket
from argparse import ArgumentParser, Namespace

from django.conf import settings

from engine.errors import Unreadable
from league.cli.database import database_name, wait_for_league
from league.cli.options import whole_number
from league.cli.output import warn
from league.config.celery import app


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--beat", action="store_true", help="run the scheduler too; several may run at once")
    parser.add_argument(
        "--concurrency",
        type=whole_number(1, 256),
        metavar="N",
        help="matches at a time; default one per core",
    )


def run(options: Namespace) -> int:
    if not settings.REDIS_URL:
        raise Unreadable("a worker needs REDIS_URL; without Redis, `twl serve` plays the matches itself")
    wait_for_league()
    worker = app.Worker(
        # Several workers on one machine must not share a name.
        hostname=f"twl-{os.getpid()}@{socket.gethostname()}",
        beat=options.beat,
        concurrency=options.concurrency,
        loglevel="WARNING",
        quiet=True,
        without_gossip=True,
        without_mingle=True,
    )
    scheduler = " with the scheduler" if options.beat else ""
    warn(f"A worker{scheduler} is running on {database_name()} (Ctrl-C stops it)")
    worker.start()
    return int(worker.exitcode or 0)
