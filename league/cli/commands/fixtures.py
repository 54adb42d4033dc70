"""`twl fixtures`: a preview of a double round robin, with teams numbered from 1."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import groupby

from league.cli.options import add_json, whole_number
from league.cli.output import print_json, print_table
from league.competition.schedule import MAX_TEAMS, MIN_TEAMS, Pairing, round_robin

_LINE_WIDTH = 64


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--teams",
        type=whole_number(MIN_TEAMS, MAX_TEAMS),
        required=True,
        metavar="N",
        help=f"from {MIN_TEAMS} to {MAX_TEAMS}",
    )
    add_json(parser)


def run(options: Namespace) -> int:
    teams = range(1, options.teams + 1)
    fixtures = round_robin(teams)
    if options.json:
        print_json([fixture._asdict() for fixture in fixtures])
    else:
        _print_weeks(teams, fixtures)
    return 0


def _print_weeks(teams: Sequence[int], fixtures: Sequence[Pairing[int]]) -> None:
    rows = []
    for week, group in groupby(fixtures, key=lambda fixture: fixture.week):
        matches = list(group)
        resting = set(teams).difference(*((match.a, match.b) for match in matches))
        rows.append([week, _in_columns(matches, digits=len(str(len(teams)))), *resting])

    has_rests = len(teams) % 2 == 1
    print_table(
        f"{len(teams)} teams, {len(rows)} weeks, {len(fixtures):,} fixtures",
        ["Week", "Side A v side B", "Rests"] if has_rests else ["Week", "Side A v side B"],
        rows,
        align="rlr" if has_rests else "rl",
    )


def _in_columns(matches: Sequence[Pairing[int]], *, digits: int) -> str:
    cells = [f"{match.a:>{digits}} v {match.b:<{digits}}   " for match in matches]
    per_line = _LINE_WIDTH // len(cells[0])
    lines = ("".join(cells[start : start + per_line]) for start in range(0, len(cells), per_line))
    return "\n".join(line.rstrip() for line in lines)
