"""Turns a CSV file or a workbook of teams into checked rows, or into every reason why it cannot be used."""

from collections.abc import Iterator
from string import punctuation
from typing import NamedTuple

from engine.errors import Unreadable
from league.ledger.names import name_key
from league.ledger.refusals import Invalid
from league.office import workbooks
from league.office.teams import checked_team
from league.sheets import Columns, Remarks, SheetRow, has_header, parse_sheet, rows_under_header

MAX_TEAMS = 1000
COLUMNS = Columns(
    required=("name",),
    optional=("code", "colour", "city", "owner_email"),
    other_spellings={"team": "name", "team name": "name", "color": "colour", "owner's email": "owner_email"},
)


class TeamRow(NamedTuple):
    """`details` has each of the columns, empty where the sheet gives nothing."""

    line: int
    details: dict[str, str]


class TeamSheet(NamedTuple):
    """`notes` tell of what was passed over."""

    rows: list[TeamRow]
    notes: list[str]


def read_teams(content: bytes, source: str) -> TeamSheet:
    remarks = Remarks()
    notes: list[str] = []
    rows: dict[str, TeamRow] = {}
    fatal: tuple[str, ...] = ()
    try:
        for count, row in enumerate(_sheet_rows(content, source, remarks, notes), start=1):
            if count > MAX_TEAMS:
                raise Unreadable(f"{source}: an import holds {MAX_TEAMS:,} teams at most")
            remarks.faults += ((row.line, problem) for problem in _add(row, rows))
    except Unreadable as cannot_go_on:
        fatal = cannot_go_on.problems

    faults = [f"{source}, line {line}: {problem}" for line, problem in remarks.faults[:MAX_TEAMS]]
    if faults or fatal:
        raise Unreadable(*faults, *fatal)
    if not rows:
        raise Unreadable(f"{source}: there are no teams under the header")
    if remarks.unread_columns:
        unread = ", ".join(repr(heading[:40]) for heading in remarks.unread_columns[:20])
        notes.append(f"These columns are not read: {unread}. Those that are: {', '.join(COLUMNS.names)}.")
    return TeamSheet(list(rows.values()), notes)


def _sheet_rows(content: bytes, source: str, remarks: Remarks, notes: list[str]) -> Iterator[SheetRow]:
    if not workbooks.is_workbook(content):
        return parse_sheet(content, COLUMNS, source=source, remarks=remarks)
    sheets = {title: lines for title, lines in workbooks.sheets_of(content, source).items() if lines}
    headed = [title for title, lines in sheets.items() if has_header(lines, COLUMNS)]
    if len(headed) > 1:
        raise Unreadable(
            f"{source}: the sheets {headed[0]!r} and {headed[1]!r} both list teams; hide all but one"
        )
    title = next(iter(headed or sheets), "")
    if len(sheets) > 1:
        notes.append(f"Only the sheet {title!r} is read.")
    return rows_under_header(sheets.get(title, []), COLUMNS, source=source, remarks=remarks)


def _add(row: SheetRow, rows: dict[str, TeamRow]) -> list[str]:
    """Returns the row's problems. A bad row is kept too, so that its namesakes are found."""
    details, problems = row.cells, list[str]()
    try:
        details = checked_team(row.cells)
    except Invalid as invalid:
        problems += invalid.problems
    key = name_key(details["name"])
    if key and not key.strip(f"{punctuation} "):
        problems.append(
            f"{details['name']!r} is only punctuation, like a rule under a table; delete the line"
        )
    first = rows.setdefault(key, TeamRow(row.line, details))
    if key and first.line != row.line:
        problems.append(f"{details['name']!r} is on line {first.line} as well")
    return problems
