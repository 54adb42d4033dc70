"""`twl restore`: a new league that begins with a season from an archive."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.errors import Refused
from league.archive.restore import restore_archive
from league.audit.heads import ChainHead
from league.cli.database import database_name, migrate
from league.cli.options import add_json
from league.cli.output import print_json, say, watching
from league.cli.verification import season_in


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="an archive that `twl export` wrote")
    add_json(parser)


def run(options: Namespace) -> int:
    with watching() as watch:
        reading = restore_archive(options.file, watch, prepare=migrate)
    report = reading.report
    if reading.season is None:
        raise Refused(f"{report.fault}; nothing was restored")
    if options.json:
        print_json(
            season_in(reading) | {"head_sequence": report.head_sequence, "head_digest": report.head_digest}
        )
    else:
        say(f"Verified {reading.season.name} and restored it to {database_name()}.")
        say(f"The head of the archive's chain is {ChainHead(report.head_sequence, report.head_digest)}")
    return 0
