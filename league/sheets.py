"""Reads a sheet with named columns, as people type it and as spreadsheets save it.

`read_sheet` takes a file and `parse_sheet` an upload. `rows_under_header` does the part that has nothing to
do with delimiters, so it also serves cells that came from a workbook.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from engine.errors import Unreadable

MAX_MEBIBYTES = 16
MAX_LINES = 500_000
MAX_LINE_LENGTH = 10_000
MAX_CELL_LENGTH = 200
HEADER_WITHIN_LINES = 50

_MAX_BYTES = MAX_MEBIBYTES * 2**20
_DELIMITERS = ",;\t|"
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")


@dataclass(frozen=True)
class Columns:
    """The columns to read. A header matches whatever its case, spacing and punctuation."""

    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    other_spellings: Mapping[str, str] = field(default_factory=dict)

    @property
    def names(self) -> tuple[str, ...]:
        return self.required + self.optional

    @cached_property
    def _by_heading(self) -> dict[str, str]:
        spellings = {name: name for name in self.names} | dict(self.other_spellings)
        return {_heading(spelling): name for spelling, name in spellings.items()}

    def headed(self, cell: str) -> str | None:
        return self._by_heading.get(_heading(cell))


class Garbled(str):
    """A workbook's cell that no longer holds what was typed. Its text says what it holds instead."""


@dataclass
class Remarks:
    """For a reader that goes on past a bad row, so as to name them all. `faults` are by line."""

    faults: list[tuple[int, str]] = field(default_factory=list)
    unread_columns: list[str] = field(default_factory=list)


class Line(NamedTuple):
    """A row as it was written, and the line on which it starts, counting from 1."""

    number: int
    cells: Sequence[str]


class SheetRow(NamedTuple):
    """A row's tidied text for every column that was asked for. An absent optional column reads as empty."""

    line: int
    cells: dict[str, str]


def read_sheet(path: Path, columns: Columns) -> Iterator[SheetRow]:
    return parse_sheet(content_of(path), columns, source=str(path))


def content_of(path: Path) -> bytes:
    """Of a file that is too large, just enough to show that it is."""
    try:
        with path.open("rb") as file:
            return file.read(_MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"{path}: {error.strerror}") from None


def parse_sheet(
    content: bytes, columns: Columns, *, source: str, remarks: Remarks | None = None
) -> Iterator[SheetRow]:
    """The rows of delimited text. Iterating may raise `Unreadable`, whose message begins with `source`."""
    lines = _text_lines(content, source)
    start, delimiter = _find_header(lines, columns)
    if _is_a_list_of_phrases(lines[start:]):
        delimiter = ";"
    return rows_under_header(_split(lines, start, delimiter, source), columns, source=source, remarks=remarks)


def rows_under_header(
    lines: Iterable[Line], columns: Columns, *, source: str, remarks: Remarks | None = None
) -> Iterator[SheetRow]:
    """Passes over what is above the header, empty rows, and copies of the header further down."""
    filled = (line for line in lines if any(cell.strip() for cell in line.cells))
    header = _take_header(filled, columns, source)
    positions = _positions(header, columns)
    if repeated := [name for name, found in positions.items() if len(found) > 1]:
        raise Unreadable(f"{source}, line {header.number}: there is more than one column {repeated[0]!r}")
    position = {name: found[0] for name, found in positions.items()}
    if remarks:
        remarks.unread_columns = [
            tidy(cell) for cell in header.cells if cell.strip() and not columns.headed(cell)
        ]

    for line in filled:
        if line.number - header.number <= HEADER_WITHIN_LINES:
            _refuse_a_rival_header(line, header, positions, columns, source)
        try:
            cells = _cells_of(line, header, position, columns)
        except Unreadable as fault:
            if remarks is None:
                raise Unreadable(f"{source}, line {line.number}: {fault}") from None
            remarks.faults.append((line.number, str(fault)))
        else:
            if not _repeats_header(cells, position, columns):
                yield SheetRow(line.number, cells)


def has_header(lines: Iterable[Line], columns: Columns) -> bool:
    top = islice(lines, HEADER_WITHIN_LINES)
    return any(set(columns.required) <= set(_positions(line, columns)) for line in top)


def tidy(text: str) -> str:
    """One form for text that differs only in its spacing or in how its accents are encoded."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _text_lines(content: bytes, source: str) -> list[str]:
    if len(content) > _MAX_BYTES:
        raise Unreadable(f"{source}: the file is larger than {MAX_MEBIBYTES} MiB")
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable(f"{source}, line {number}: this is not UTF-8 text; save it as CSV UTF-8") from None
    lines = list(islice(io.StringIO(text, newline=None), MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        raise Unreadable(f"{source}: the file has more than {MAX_LINES:,} lines")
    for number, line in enumerate(lines, start=1):
        if len(line.rstrip("\n")) > MAX_LINE_LENGTH:
            raise Unreadable(f"{source}, line {number}: longer than {MAX_LINE_LENGTH:,} characters")
    return lines


def _find_header(lines: Sequence[str], columns: Columns) -> tuple[int, str]:
    """The index and the delimiter of the line that looks most like the header.

    Each line is tried by itself, so that a stray quote in a title cannot swallow the header.
    """

    def likeness(candidate: tuple[int, str]) -> tuple[int, int, int]:
        index, delimiter = candidate
        cells = next(csv.reader([lines[index]], delimiter=delimiter, skipinitialspace=True))
        found = _positions(Line(index + 1, cells), columns)
        return sum(name in found for name in columns.required), -index, len(found)

    indexes = [index for index, line in enumerate(lines[:HEADER_WITHIN_LINES]) if line.strip()]
    candidates = [(index, delimiter) for index in indexes for delimiter in _DELIMITERS]
    return max(candidates, key=likeness, default=(0, _DELIMITERS[0]))


def _is_a_list_of_phrases(lines: Sequence[str]) -> bool:
    """One column, saved where the separator is a semicolon: `Bolt, Nut & Co` then has no quotes round it."""
    if not lines or any(delimiter in lines[0] for delimiter in _DELIMITERS):
        return False
    unquoted = "".join(line for line in lines if not line.lstrip().startswith('"'))
    return 0 < unquoted.count(",") == unquoted.count(", ")


def _split(lines: Sequence[str], start: int, delimiter: str, source: str) -> Iterator[Line]:
    # Strict reading notices an unclosed quote, but would also refuse harmless spaces after a closing one.
    spaces_after_quote = re.compile(rf'" +(?={re.escape(delimiter)}|$)')
    unpadded = (spaces_after_quote.sub('"', line) for line in islice(lines, start, None))
    reader = csv.reader(unpadded, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = start + 1
    try:
        for cells in reader:
            yield Line(number, cells)
            number = start + reader.line_num + 1
    except csv.Error:
        raise Unreadable(
            f"{source}, line {number}: a cell opens with a double quote and does not end with one"
        ) from None


def _take_header(lines: Iterator[Line], columns: Columns, source: str) -> Line:
    wanted = ", ".join(columns.required)
    near_misses: list[tuple[int, list[str]]] = []
    for line in islice(lines, HEADER_WITHIN_LINES):
        found = _positions(line, columns)
        missing = [name for name in columns.required if name not in found]
        if not missing:
            return line
        near_misses.append((line.number, missing))

    if not near_misses:
        raise Unreadable(f"{source}: the file is empty; it needs a header naming {wanted}")
    number, missing = min(near_misses, key=lambda miss: len(miss[1]))
    if len(missing) == len(columns.required):
        raise Unreadable(f"{source}: no header naming {wanted} in the first {HEADER_WITHIN_LINES} lines")
    raise Unreadable(f"{source}, line {number}: the header lacks {', '.join(missing)}; it needs {wanted}")


def _refuse_a_rival_header(
    line: Line, header: Line, positions: dict[str, list[int]], columns: Columns, source: str
) -> None:
    """A title such as `Name, Spring league` passes for a header when few columns are required."""
    own = _positions(line, columns)
    if len(own) > 1 and own != positions and own.keys() >= set(columns.required):
        raise Unreadable(
            f"{source}, line {line.number}: this is a header, and so is line {header.number}, "
            "with other columns; keep only one"
        )


def _positions(line: Line, columns: Columns) -> dict[str, list[int]]:
    positions: dict[str, list[int]] = {}
    for index, cell in enumerate(line.cells):
        if name := columns.headed(cell):
            positions.setdefault(name, []).append(index)
    return positions


def _cells_of(line: Line, header: Line, position: dict[str, int], columns: Columns) -> dict[str, str]:
    if len(line.cells) > len(header.cells):
        named_width = max(index for index, cell in enumerate(header.cells, start=1) if cell.strip())
        if any(cell.strip() for cell in line.cells[named_width:]):
            raise Unreadable(
                f"{len(line.cells)} cells under a header of {len(header.cells)}; "
                f"put double quotes around text that holds the separator"
            )
    cells = dict.fromkeys(columns.names, "")
    for name, index in position.items():
        if index < len(line.cells):
            cells[name] = _cell_text(line.cells[index], name)
        elif name in columns.required:
            raise Unreadable(f"the row ends before the column {name!r}")
    return cells


def _cell_text(cell: str, column: str) -> str:
    if isinstance(cell, Garbled):
        raise Unreadable(f"{column} holds {cell}; format the cell as text and type it again")
    if len(cell.strip()) > MAX_CELL_LENGTH:
        raise Unreadable(f"{column} is longer than {MAX_CELL_LENGTH} characters")
    text = tidy(cell)
    if _CONTROL_CHARACTER.search(text):
        raise Unreadable(f"{column} holds a control character: {text!r}")
    return text


def _repeats_header(cells: dict[str, str], names: Collection[str], columns: Columns) -> bool:
    """As happens when files are joined. With one column, it could as well be a value."""
    return len(names) > 1 and all(columns.headed(cells[name]) == name for name in names)


def _heading(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
