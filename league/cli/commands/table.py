"""`twl table`: the league table for a file of results."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import asdict
from pathlib import Path

from league.cli.options import add_json, whole_number
from league.cli.output import print_json, warn
from league.cli.tables import print_standings
from league.competition.results_sheet import COLUMNS, read_results
from league.competition.table import league_table
from league.sheets import MAX_CELL_LENGTH, read_sheet

_MAX_DEDUCTION = 999_999


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "results", type=Path, metavar="RESULTS", help=f"CSV with the columns {', '.join(COLUMNS.required)}"
    )
    parser.add_argument(
        "--deduct",
        type=_deduction,
        action="append",
        default=[],
        metavar="TEAM=N",
        help="take N points from a team; may be repeated",
    )
    add_json(parser)


def run(options: Namespace) -> int:
    sheet = read_results(read_sheet(options.results, COLUMNS), source=str(options.results))
    table = league_table(sheet.teams, sheet.results, deductions=sheet.deductions(options.deduct))
    if unplayed := sheet.unplayed_lines:
        others = f" (and {len(unplayed) - 1:,} more)" if len(unplayed) > 1 else ""
        warn(f"twl: {options.results}, line {unplayed[0]}{others}: no score, so taken as not yet played")

    rows = [asdict(row) for row in table]
    if options.json:
        print_json(rows)
    else:
        count = len(sheet.results)
        print_standings(f"Table after {count:,} {'match' if count == 1 else 'matches'}", rows)
    return 0


def _deduction(text: str) -> tuple[str, int]:
    # The last sign is the separator, since a name may hold one too.
    team, _, points = text.rpartition("=")
    if not 0 < len(team.strip()) <= MAX_CELL_LENGTH:
        raise ArgumentTypeError(f"{text[:40]!r} is not a team and its lost points, such as 'Iron Owls=3'")
    return team, whole_number(0, _MAX_DEDUCTION)(points)
