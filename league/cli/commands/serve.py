from argparse import ArgumentParser, Namespace

from league.cli.database import migrate
from league.cli.options import add_port
from league.cli.server import require_free_port, serve


def add_arguments(parser: ArgumentParser) -> None:
    add_port(parser)


def run(options: Namespace) -> int:
    require_free_port(options.port)
    migrate()
    serve(options.port)
    return 0
