"""Reads the cells of an xlsx workbook as the text that a spreadsheet shows."""

import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook

from engine.errors import Unreadable
from league.sheets import MAX_CELL_LENGTH, Garbled, Line

MAX_UNPACKED_MEBIBYTES = 8
MAX_PARTS = 1000
MAX_SHEETS = 20
MAX_ROWS = 10_000
MAX_COLUMNS = 100
# One shared text can stand in every cell, so a long one is not looked into.
_LONGEST_TEXT = 5 * MAX_CELL_LENGTH

_ZIP = b"PK\x03\x04"
# Both the older Excel format and a workbook with a password.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_ADVICE = "save it as xlsx with no password, or as CSV UTF-8"


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _COMPOUND_FILE))


def sheets_of(content: bytes, source: str) -> dict[str, list[Line]]:
    """The filled rows of each visible sheet, by its title."""
    try:
        content = _unpacked(content, source)
        # openpyxl warns of every feature that it would lose on saving.
        with warnings.catch_warnings(action="ignore"):
            shown, typed = (_visible_sheets(content, values=values) for values in (True, False))
            if len(shown) > MAX_SHEETS:
                raise Unreadable(f"{source}: the workbook has more than {MAX_SHEETS} sheets")
            return {
                sheet.title: list(_lines(sheet, twin, source))
                for sheet, twin in zip(shown, typed, strict=True)
            }
    except Unreadable:
        raise
    except Exception:
        # A damaged workbook makes openpyxl raise nearly anything.
        raise Unreadable(f"{source}: this is not an xlsx workbook that can be read; {_ADVICE}") from None


def _unpacked(content: bytes, source: str) -> bytes:
    """The same archive, uncompressed. A member may unpack to far more than it declares.

    `zipfile` stops at the declared size only if it is asked for no more, and only in these two methods.
    """
    with ZipFile(BytesIO(content)) as archive, ZipFile(copy := BytesIO(), "w") as plain:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MAX_UNPACKED_MEBIBYTES * 2**20:
            raise Unreadable(
                f"{source}: the workbook unpacks to more than {MAX_UNPACKED_MEBIBYTES} MiB; "
                "save the sheet as CSV UTF-8"
            )
        if len(members) > MAX_PARTS:
            raise Unreadable(f"{source}: the workbook has more than {MAX_PARTS:,} parts; {_ADVICE}")
        for member in members:
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise Unreadable(f"{source}: the workbook is compressed in an unusual way; {_ADVICE}")
            with archive.open(member) as part:
                plain.writestr(member.filename, part.read(member.file_size))
    return copy.getvalue()


def _visible_sheets(content: bytes, *, values: bool) -> list[Any]:
    workbook = load_workbook(BytesIO(content), read_only=True, data_only=values, keep_links=False)
    return [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]


def _lines(shown: Any, typed: Any, source: str) -> Iterator[Line]:
    # Some programs declare too small a range, which would hide rows.
    shown.reset_dimensions()
    typed.reset_dimensions()
    rows = zip(
        shown.iter_rows(max_col=MAX_COLUMNS),
        typed.iter_rows(max_col=MAX_COLUMNS, values_only=True),
        strict=True,
    )
    for number, (cells, formulas) in enumerate(rows, start=1):
        if number > MAX_ROWS:
            raise Unreadable(f"{source}: the sheet {shown.title!r} has more than {MAX_ROWS:,} rows")
        if any(each is not None for each in formulas):
            yield Line(number, list(map(_text, cells, formulas)))


def _text(cell: Any, formula: object) -> str:
    if isinstance(cell.value, str) and len(cell.value) > _LONGEST_TEXT:
        return Garbled(f"more than {MAX_CELL_LENGTH} characters")
    if cell.data_type == "e":
        return Garbled(f"the error {cell.value}")
    if isinstance(cell.value, date | time | timedelta):
        return Garbled("a date or a time")
    if cell.value is None:
        # A formula that was never worked out is text beginning with "=", as a program wrote it.
        return formula if isinstance(formula, str) and cell.data_type != "str" else ""
    if isinstance(cell.value, bool):
        return str(cell.value).upper()
    return f"{cell.value:.15g}" if isinstance(cell.value, float) else str(cell.value)
