"""The sheet reader by itself. What it does for a results file is tested through `twl table`."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Unreadable
from league.sheets import Columns, Line, parse_sheet, rows_under_header, tidy

TEAMS = Columns(required=("name",), optional=("city", "owner_email"))


def read(text):
    return [(row.line, *row.cells.values()) for row in parse_sheet(text.encode(), TEAMS, source="teams.csv")]


@pytest.mark.parametrize("delimiter", ",;\t|")
def test_optional_columns_may_be_absent_or_cut_short(delimiter):
    text = "Name,Owner e-mail\nOwls,o@example.org\nBats\n".replace(",", delimiter)
    assert read(text) == [(2, "Owls", "", "o@example.org"), (3, "Bats", "", "")]


def test_a_single_column_needs_no_delimiter_and_may_hold_its_own_heading():
    assert read('name\n"Bolt, Nut & Co"\nName\n') == [(2, "Bolt, Nut & Co", "", ""), (3, "Name", "", "")]


def test_a_row_with_an_empty_required_cell_is_left_for_the_caller_to_judge():
    assert read("name,city\n,Oslo\n") == [(2, "", "Oslo", "")]


def test_lines_are_numbered_as_an_editor_shows_them():
    text = 'Our teams\n\nname,notes\nOwls,"two\nlines"\n\nBats,\n'
    assert [line for line, *_ in read(text)] == [4, 7]


def test_cells_from_a_workbook_are_read_by_the_same_rules():
    lines = [
        Line(1, ["Teams", ""]),
        Line(2, ["City", " NAME "]),
        Line(3, ["", ""]),
        Line(4, ["Oslo", "Owls "]),
    ]
    assert list(rows_under_header(lines, TEAMS, source="teams.xlsx")) == [
        (4, {"name": "Owls", "city": "Oslo", "owner_email": ""})
    ]


@given(st.lists(st.text(",;|\"' \t\né狼=", max_size=8)), st.sampled_from(",;\t|"))
def test_whatever_a_csv_writer_quotes_comes_back(names, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([("name", "city"), *((name, "Oslo") for name in names)])
    assert [name for _, name, _, _ in read(file.getvalue())] == [tidy(name) for name in names]


@given(st.text(',;"\n\r\0 ab', max_size=30))
def test_any_text_is_either_read_or_refused_by_line(body):
    try:
        lines = [line for line, *_ in read("name,city\n" + body)]
    except Unreadable as refusal:
        lines = [int(str(refusal).removeprefix("teams.csv, line ").partition(":")[0])]
    assert all(2 <= line <= 1 + len(body.splitlines()) for line in lines)
