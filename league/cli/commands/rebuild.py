from argparse import ArgumentParser, Namespace

from engine.errors import Refused
from league.audit.rebuild import differing_snapshots, rebuild_projections
from league.cli.database import require_league
from league.cli.options import add_json
from league.cli.output import print_json, say, watching


def add_arguments(parser: ArgumentParser) -> None:
    add_json(parser)


def run(options: Namespace) -> int:
    require_league()
    with watching() as watch:
        tables = rebuild_projections(watch)
    if options.json:
        print_json({"tables": tables})
    else:
        say(f"Rebuilt {len(tables)} projections from the ledger and the stored events:")
        say("\n".join(f"  {table}" for table in tables))
    if problems := differing_snapshots():
        raise Refused(*problems)
    return 0
