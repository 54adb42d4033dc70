from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.core.management import call_command

from league.cli.backups import load_backup
from league.cli.database import migrating_as_the_owner
from league.cli.main import main


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="what `twl backup` wrote")


def run(options: Namespace) -> int:
    with migrating_as_the_owner():
        load_backup(options.file)
        call_command("migrate", verbosity=0, interactive=False)
    return main(["verify"])
