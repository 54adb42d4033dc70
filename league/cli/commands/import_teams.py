"""`twl import_teams`: register the teams in a CSV file or a workbook."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from league.cli.database import migrate
from league.cli.options import add_json
from league.cli.output import print_json, print_table, say, warn
from league.ledger.log import THE_LEAGUE
from league.office.team_import import Imported, Verdict, import_teams, preview_import, tally
from league.office.team_sheet import COLUMNS, read_teams
from league.sheets import content_of


def add_arguments(parser: ArgumentParser) -> None:
    columns = f"CSV or xlsx with the column name, and optionally {', '.join(COLUMNS.optional)}"
    parser.add_argument("file", type=Path, metavar="FILE", help=columns)
    parser.add_argument("--dry-run", action="store_true", help="say what would be done, and register nothing")
    add_json(parser)


def run(options: Namespace) -> int:
    sheet = read_teams(content_of(options.file), str(options.file))
    for note in sheet.notes:
        warn(f"twl: {note}")
    migrate()
    if options.dry_run:
        imported = Imported(preview_import(sheet.rows), invitations=[])
    else:
        imported = import_teams(sheet.rows, THE_LEAGUE)

    if options.json:
        links = dict(imported.invitations)
        print_json([each.as_json() | {"invitation": _link(each, links)} for each in imported.verdicts])
        return 0
    headers = ("Line", "Name", "Code", "Colour", "City", "Owner", "")
    title = tally(imported.verdicts, done=not options.dry_run)
    print_table(title, headers, map(_cells, imported.verdicts), align="rllllll")
    for email, link in imported.invitations:
        say(f"Invited {email}: {link}")
    return 0


def _link(verdict: Verdict, links: dict[str, str]) -> str | None:
    return links.get(verdict.row.details["owner_email"]) if verdict.is_new else None


def _cells(verdict: Verdict) -> list[object]:
    outcome = "new" if verdict.is_new else "; ".join(["already there", *map(str, verdict.differences)])
    return [verdict.row.line, *(verdict.row.details[column] for column in COLUMNS.names), outcome]
