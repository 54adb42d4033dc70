"""`twl verify`: the league in the database, or an archive with no league at all."""

import os
from argparse import ArgumentParser, Namespace
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from league.cli.options import add_json
from league.config.startup import start_django

_LEAGUE_SETTINGS = ("TWL_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")
_KEPT = ("TWL_PURE", "TWL_TRACEBACK")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "archive", type=Path, nargs="?", metavar="ARCHIVE", help="a season's archive; without one, the league"
    )
    parser.add_argument(
        "--head",
        action="append",
        default=[],
        metavar="N:DIGEST",
        help="a head of the chain that was noted earlier, and must still be in it; may be repeated",
    )
    add_json(parser)


def run(options: Namespace) -> int:
    if options.archive is None:
        start_django()
        return int(import_module("league.cli.verification").of_league(options))
    # An archive is worked through in a league of its own, so the caller's is neither needed nor touched.
    with TemporaryDirectory(prefix="twl-") as scratch:
        for name in [each for each in os.environ if each.startswith(_LEAGUE_SETTINGS) and each not in _KEPT]:
            del os.environ[name]
        os.environ["TWL_HOME"] = scratch
        start_django()
        return int(import_module("league.cli.verification").of_archive(options))
