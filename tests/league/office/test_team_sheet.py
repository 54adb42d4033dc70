import re
from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from engine.errors import Unreadable
from league.office.team_sheet import MAX_TEAMS, read_teams

TEAMS = [("Iron Owls", "#1a2b3c", "Zürich"), ("Bolt, Nut & Co", "", "Leeds")]
COMMAS = 'name,colour,city\nIron Owls,#1a2b3c,Zürich\n"Bolt, Nut & Co",,Leeds\n'


def workbook(*rows, **other_sheets):
    book, saved = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    for title, own in other_sheets.items():
        sheet = book.create_sheet(title, 0)
        for row in own:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def repacked(content, change):
    saved = BytesIO()
    with ZipFile(BytesIO(content)) as old, ZipFile(saved, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return saved.getvalue()


def read(content):
    return read_teams(content.encode() if isinstance(content, str) else content, "teams")


def problems(content):
    with pytest.raises(Unreadable) as unreadable:
        read(content)
    return unreadable.value.problems


SAVED_AS = {
    "commas": COMMAS,
    "mark and CRLF": "\ufeff" + COMMAS.replace("\n", "\r\n"),
    "semicolons": "name;colour;city\nIron Owls;#1a2b3c;Zürich\nBolt, Nut & Co;;Leeds",
    "tabs": "name\tcolour\tcity\nIron Owls\t#1a2b3c\tZürich\nBolt, Nut & Co\t\tLeeds\n",
    "typed": "2027\n\nCity; Team Name; Color\nZu\u0308rich; Iron  Owls; 1A2B3C\n;;\nLeeds;Bolt, Nut & Co\n",
    "workbook": workbook(["Entries"], [], ["Name", "Colour", "City"], *TEAMS),
    "workbook with a cover": workbook(["name", "colour", "city"], *TEAMS, Cover=[["Read me"]]),
    "workbook of understated size": repacked(
        workbook(["name", "colour", "city"], *TEAMS), lambda xml: xml.replace(b"A1:C3", b"A1:A1")
    ),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_case_16_the_same_teams_come_from_each_way_of_saving_them(form):
    rows = read(SAVED_AS[form]).rows
    assert [(row.details["name"], row.details["colour"], row.details["city"]) for row in rows] == TEAMS


@pytest.mark.parametrize("second", ['"Bolt, Nut & Co"', "Bolt, Nut & Co"])
def test_case_16_a_single_column_has_no_separator_to_show_that_a_comma_is_text(second):
    rows = read(f"Team\r\nIron Owls\r\n{second}\r\n").rows
    assert [row.details["name"] for row in rows] == ["Iron Owls", "Bolt, Nut & Co"]


def test_every_bad_line_is_named_with_each_of_its_faults():
    lines = [
        "name,colour,owner_email",
        "Owls,,",
        ",,a@example.test",
        "Bolt, Nut & Co,,x",
        "OWLS,red,nobody",
        "---",
    ]
    expected = [
        "line 3: the team's name is empty",
        "line 4: 4 cells under a header of 3",
        "line 5: the colour 'red'",
        "line 5: 'nobody' is not an email address",
        "line 5: 'OWLS' is on line 2 as well",
        "line 6: '---' is only punctuation",
        "line 7: a cell opens with a double quote",
    ]
    for found, start in zip(problems("\n".join([*lines, '"Open,,'])), expected, strict=True):
        assert found.startswith(f"teams, {start}")


def test_a_workbook_is_read_as_it_is_shown():
    content = workbook(["name", "code"], [1860, 42.0], ["=1+1"], ['="Ow"&"ls"'])
    worked_out = repacked(
        content,
        lambda xml: re.sub(rb'<c r="A4">(<f>.*?</f>).*?</c>', rb'<c r="A4" t="str">\1<v>Owls</v></c>', xml),
    )
    assert [(row.details["name"], row.details["code"]) for row in read(worked_out).rows] == [
        ("1860", "42"),
        ("=1+1", ""),
        ("Owls", ""),
    ]


def test_what_is_passed_over_is_said():
    notes = read(
        workbook(["name", "owner emial", "founded"], ["Owls", "", date(2020, 1, 1)], Cover=[["Hi"]])
    ).notes
    assert notes[0] == "Only the sheet 'Sheet' is read."
    assert notes[1].startswith("These columns are not read: 'owner emial', 'founded'.")


UNUSABLE = {
    "line 2: name holds a date": workbook(["name"], [date(2027, 1, 2)]),
    "line 2: name holds the error #REF!": workbook(["name"], ["#REF!"]),
    "both list teams": workbook(["name"], ["Owls"], Old=[["name"], ["Bats"]]),
    "the file is empty": workbook(),
    "not an xlsx workbook": workbook(["name"], ["Owls"])[:-40],
    "with no password": b"\xd0\xcf\x11\xe0" + bytes(600),
    "unpacks to more than 8 MiB": repacked(workbook(["name"]), lambda xml: xml + b" " * 9_000_000),
    "more than 10,000 rows": repacked(
        workbook(["name"], ["A"]), lambda xml: xml.replace(b'r="2"', b'r="999999"')
    ),
    "line 2: this is not UTF-8": COMMAS.encode("cp1252"),
    "line 1: this is not UTF-8": COMMAS.encode("utf-16"),
    "line 2: 2 cells under a header of 1": "name\nOwls,Leeds\nBolt, Nut & Co\n",
    "line 3: this is a header, and so is line 1": "Name,Spring league\nSent,Monday\n" + COMMAS,
    "no teams under the header": "name\n",
    "1,000 teams at most": "name\n" + "".join(f"Team {number}\n" for number in range(MAX_TEAMS + 1)),
}


@pytest.mark.parametrize("cause", UNUSABLE)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(cause):
    assert cause in problems(UNUSABLE[cause])[0]
