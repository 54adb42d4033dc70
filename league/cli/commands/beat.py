from argparse import ArgumentParser, Namespace

from celery.signals import after_task_publish
from django.conf import settings

from engine.errors import Unreadable
from league.cli.long_running import add_alive_file, announce, touch_on
from league.config.celery import app


def add_arguments(parser: ArgumentParser) -> None:
    add_alive_file(parser)


def run(options: Namespace) -> int:
    if not settings.REDIS_URL:
        raise Unreadable("the scheduler needs REDIS_URL; without Redis, `twl serve` keeps the time itself")
    touch_on(after_task_publish, options.alive_file)
    announce("The scheduler is running (Ctrl-C stops it)")
    app.Beat(quiet=True).run()
    return 0
