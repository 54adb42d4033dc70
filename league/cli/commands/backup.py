from argparse import ArgumentParser, Namespace
from pathlib import Path

from league.cli.backups import write_backup
from league.cli.database import require_league
from league.cli.output import say


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("target", type=Path, metavar="PATH", help="a new file, or a folder to put one in")


def run(options: Namespace) -> int:
    # Just before an upgrade is when a backup is wanted most.
    require_league(up_to_date=False)
    say(str(write_backup(options.target)))
    return 0
