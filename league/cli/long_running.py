"""What the commands that run until they are stopped have in common."""

import logging
from argparse import ArgumentParser
from pathlib import Path

from celery.utils.dispatch import Signal
from django.conf import settings

from engine.errors import Unreadable
from league.cli.output import warn

logger = logging.getLogger(__name__)


def announce(text: str) -> None:
    """A program that reads the log expects every line to be JSON."""
    (logger.info if settings.TWL_LOG_FORMAT == "json" else warn)(text)


def add_alive_file(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--alive-file", type=Path, metavar="FILE", help="keep touching it while in contact with Redis"
    )


def touch_on(signal: Signal, file: Path | None) -> None:
    if file is None:
        return
    try:
        file.touch()
        # It must not look alive before it is.
        file.unlink()
    except OSError as error:
        raise Unreadable(f"--alive-file: cannot write {file}: {error.strerror}") from error
    signal.connect(lambda **_: file.touch(), weak=False)
