import os
import socket
import sys
from argparse import ArgumentParser, Namespace
from contextlib import nullcontext

from celery.signals import heartbeat_sent
from django.conf import settings

from engine.errors import Unreadable
from league.cli.database import database_name, wait_for_league
from league.cli.lab_work import lab_worker_in_background, run_lab_worker
from league.cli.long_running import add_alive_file, announce, touch_on
from league.cli.options import whole_number
from league.config.celery import app
from league.lab.processes import give_way


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--beat", action="store_true", help="run the scheduler too; several may run at once")
    parser.add_argument(
        "--concurrency",
        type=whole_number(1, 256),
        metavar="N",
        help="matches at a time; default one per core",
    )
    parser.add_argument(
        "--only", choices=("league", "lab"), help="play only the league's matches, or only the balance lab's"
    )
    add_alive_file(parser)


def run(options: Namespace) -> int:
    if not settings.REDIS_URL:
        raise Unreadable("a worker needs REDIS_URL; without Redis, `twl serve` plays the matches itself")
    if options.beat and options.only == "lab":
        raise Unreadable("the scheduler runs beside a worker for the league, so --only lab takes no --beat")
    if settings.TWL_LOG_FORMAT == "json":
        # Celery says its farewell there, in plain text, and a container's log mixes it in.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    touch_on(heartbeat_sent, options.alive_file)
    wait_for_league()
    if options.only == "lab":
        announce(f"A worker for the lab is running on {database_name()} (Ctrl-C stops it)")
        give_way()
        return run_lab_worker(options.concurrency)
    worker = app.Worker(
        # Several workers on one machine must not share a name.
        hostname=f"twl-{os.getpid()}@{socket.gethostname()}",
        queues=[app.conf.task_default_queue],
        beat=options.beat,
        concurrency=options.concurrency,
        loglevel="WARNING",
        quiet=True,
        without_gossip=True,
        without_mingle=True,
    )
    scheduler = " with the scheduler" if options.beat else ""
    announce(f"A worker{scheduler} is running on {database_name()} (Ctrl-C stops it)")
    with nullcontext() if options.only else lab_worker_in_background(options.concurrency):
        worker.start()
    return int(worker.exitcode or 0)
