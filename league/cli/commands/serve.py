from argparse import ArgumentParser, Namespace
from ipaddress import ip_address

from league.cli.database import migrate
from league.cli.options import add_port, whole_number
from league.cli.server import LOOPBACK, require_free_port, serve


def add_arguments(parser: ArgumentParser) -> None:
    add_port(parser)
    parser.add_argument(
        "--host",
        type=ip_address,
        default=LOOPBACK,
        metavar="ADDRESS",
        help=f"an IP address; default {LOOPBACK}",
    )
    parser.add_argument(
        "--processes", type=whole_number(1, 64), default=1, metavar="N", help="web processes; default 1"
    )


def run(options: Namespace) -> int:
    require_free_port(options.port, options.host)
    migrate()
    serve(options.port, options.host, options.processes)
    return 0
