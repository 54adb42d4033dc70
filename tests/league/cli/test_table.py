import json
import unicodedata

import pytest
from rich.cells import cell_len

from league import sheets

HEADER = "home,away,home_score,away_score\n"
BODY = '"Bolt, Nut & Co",Café Racers,30,10\nCafé Racers,Iron Owls,20,20\nIron Owls,"Bolt, Nut & Co",0,5\n'
CLEAN = HEADER + BODY
STANDINGS = [("Bolt, Nut & Co", 2, 35, 6), ("Iron Owls", 2, 20, 1), ("Café Racers", 2, 30, 1)]


@pytest.fixture
def table(twl, tmp_path):
    def run(content, *options):
        path = tmp_path / "results.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return twl("table", path, *options)

    return run


def standings(run):
    assert run.status == 0, run.err
    return [(row["team"], row["played"], row["scored"], row["points"]) for row in json.loads(run.out)]


def each_line(change):
    return "".join(change(line) + "\n" for line in CLEAN.splitlines())


def delimited(delimiter):
    return CLEAN.replace(",", delimiter).replace(f"Bolt{delimiter}", "Bolt,")


def test_json_is_a_list_of_table_rows(table):
    run = table(CLEAN, "--json")
    assert (run.status, run.err) == (0, "")
    assert json.loads(run.out)[1] == {
        "rank": 2,
        "team": "Iron Owls",
        "played": 2,
        "won": 0,
        "drawn": 1,
        "lost": 1,
        "scored": 20,
        "conceded": 25,
        "difference": -5,
        "points": 1,
        "deducted": 0,
        "decided_by": "difference",
    }


def test_people_are_told_of_tiebreaks_shared_ranks_and_deductions(table):
    run = table(CLEAN + "Ants,Bees,0,0\n", "--deduct", "Bolt, Nut & Co=1")
    lines = [" ".join(line.split()) for line in run.out.splitlines()]
    assert lines[0] == "Table after 4 matches"
    assert "1 Bolt, Nut & Co 2 2 0 0 35 10 +25 5" in lines
    assert lines[-4:] == [
        "Bees above Iron Owls on score difference.",
        "Iron Owls above Café Racers on score difference.",
        "2 teams are level on every measure and share rank 2.",
        "Bolt, Nut & Co: 1 point deducted.",
    ]


@pytest.mark.parametrize(
    "name", ["Long Name " * 19, "鋼" * 100, "W" * 200], ids=["words", "wide", "unbroken"]
)
def test_long_names_fold_to_fit_80_columns(table, name):
    run = table(f"{HEADER}{name},Owls,999999,0\nBats,Owls,1,0\n")
    assert max(map(cell_len, run.out.splitlines())) <= 80
    assert run.out.count(name[0]) >= 2 * name.count(name[0])


def test_names_stay_as_they_were_written(table):
    names = [
        "鋼鉄の狼",
        "Стальные волки",
        "ذئاب الفولاذ",
        "Café",
        "Cafe",
        "042",
        "=1+1",
        "[bold]x",
        ":smile:",
        "NA",
    ]
    content = HEADER + "".join(f"{name},<b>x</b>,1,0\n" for name in names)
    assert {team for team, *_ in standings(table(content, "--json"))} == {*names, "<b>x</b>"}
    shown = table(content).out
    assert [name for name in names if name not in shown] == []


def test_the_order_of_rows_does_not_change_the_table(table):
    rows = ["Bats,owls,1,1\n", "Ants,Wasps,1,1\n"]
    forwards = table(HEADER + "".join(rows), "--json")
    assert forwards == table(HEADER + "".join(reversed(rows)), "--json")
    assert [team for team, *_ in standings(forwards)] == ["Ants", "Bats", "owls", "Wasps"]


SAVED_OR_TYPED = {
    "semicolons": delimited(";"),
    "semicolons, no quotes": delimited(";").replace('"', ""),
    "tabs": delimited("\t").replace('"', ""),
    "separator hint": "sep=;\n" + delimited(";"),
    "byte order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.rstrip(),
    "header case and spacing": ' Home ,"AWAY",Home Score,away-Score\n' + BODY,
    "columns exchanged": "away,home,away_score,home_score\n" + BODY,
    "extra columns": each_line(lambda line: f'week,{line},"a; b, c"'),
    "unnamed column": HEADER.replace("\n", ",\n") + BODY.replace("\n", ",a note\n"),
    "trailing separators": HEADER + BODY.replace("\n", ",,\n"),
    "empty rows": "\n,,,\n" + CLEAN.replace("\n", "\n \n,,,\n"),
    "title": '"Spring league; home, and away\n\n' + CLEAN,
    "section headings": each_line(lambda line: f",{line}\nWeek 2,,,,"),
    "files joined": CLEAN.replace("20,20\n", "20,20\n\ufeff" + HEADER),
    "decimal points": CLEAN.replace(",30,10", ",30.0,10.00"),
    "decimal commas": delimited(";").replace(";30;10", ";30,0;10,00"),
    "wide and padded digits": CLEAN.replace(",30,10", ",３０,010"),
    "spaces around cells": delimited(" , ").replace("\n", " \n"),
    "spaces within a name": CLEAN.replace("Iron Owls", "Iron \u00a0Owls", 1),
    "accents encoded apart": CLEAN.replace("é", unicodedata.normalize("NFD", "é"), 1),
}


@pytest.mark.parametrize("form", SAVED_OR_TYPED)
def test_a_file_reads_the_same_however_it_was_saved_or_typed(table, form):
    run = table(SAVED_OR_TYPED[form], "--json")
    assert (standings(run), run.err) == (STANDINGS, "")


def test_a_fixture_with_no_score_is_not_yet_played_and_is_mentioned(table):
    run = table(CLEAN + "Iron Owls,Newcomers,,\nNewcomers,Iron Owls,,\n", "--json")
    assert standings(run) == [*STANDINGS, ("Newcomers", 0, 0, 0)]
    assert "line 5 (and 1 more): no score" in run.err


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Ants,Bees,3,", "away_score is empty"),
        ("Ants,Bees,,3", "home_score is empty"),
        ("Ants,Bees,3", "the row ends before the column 'away_score'"),
        ("Ants,Be", "the row ends before the column 'home_score'"),
        (",Bees,3,1", "the home team has no name"),
        ("Ants,\u200b,3,1", "the away team has no name"),
        ("Ants,Ants,3,1", "'Ants' cannot play itself"),
        ("iron owls,Bees,3,1", "'iron owls' is written 'Iron Owls' on line 3"),
        ("Iron\u200b Owls,Bees,3,1", r"'Iron\u200b Owls' is written 'Iron Owls' on line 3"),
        ("O'Hara,O’Hara,3,1", "'O’Hara' is written \"O'Hara\" on line 5"),
        ("Ants\0,Bees,3,1", "home holds a control character"),
        ("Bolt, Nut & Co,Bees,3,1", "5 cells under a header of 4"),
        ('"Ants,Bees,3,1\nAnts,Bees,3,1', "a cell opens with a double quote"),
        pytest.param("A" * 201 + ",Bees,3,1", "home is longer than 200 characters", id="long name"),
        pytest.param("," * 10_001, "longer than 10,000 characters", id="long line"),
        *(
            (f'Ants,Bees,"{score}",1', f"home_score is '{score}'; write a whole number")
            for score in ("-1", "2.5", "1.000", "1,000", "1e3", "1_0", "three", "NaN", "²", "3-1", "1000000")
        ),
    ],
)
def test_a_doubtful_row_is_refused_with_its_line_and_the_cause(table, row, cause):
    run = table(CLEAN + row + "\n", "--json")
    assert (run.status, run.out) == (2, "")
    assert f"results.csv, line 5: {cause}" in run.err


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        ("\ufeff \n,,\n", "the file is empty"),
        (HEADER, "no matches under the header"),
        (BODY, "no header naming home, away, home_score, away_score"),
        ('[{"teams": [1, 2]}]', "no header naming"),
        ("Title\nhome;away;score\nAnts;Bees;3\n", "line 2: the header lacks home_score, away_score"),
        (HEADER.replace("\n", ",Home\n"), "line 1: there is more than one column 'home'"),
        ("home_score,away_score,home,away,\n3,1,Bolt, Nut,Owls,\n", "line 2: 6 cells under a header of 5"),
        (CLEAN.encode("cp1252"), "line 2: this is not UTF-8 text"),
        (CLEAN.encode("utf-16"), "line 1: this is not UTF-8 text"),
    ],
    ids=lambda value: value[:30],
)
def test_a_file_that_is_not_a_results_sheet_is_refused(table, content, message):
    run = table(content, "--json")
    assert (run.status, run.out) == (2, "")
    assert message in run.err


@pytest.mark.parametrize(("name", "cause"), [("absent.csv", "No such file"), (".", "Is a directory")])
def test_a_path_that_cannot_be_read_is_named(twl, tmp_path, name, cause):
    run = twl("table", tmp_path / name)
    assert run.status == 2
    assert run.err.startswith(f"twl: {tmp_path / name}: {cause}")


def test_oversized_files_are_refused(table):
    assert "larger than 16 MiB" in table(b" " * (sheets.MAX_MEBIBYTES * 2**20 + 1)).err
    assert "more than 500,000 lines" in table(CLEAN + "\n" * sheets.MAX_LINES).err
    crowd = "".join(f"Home {number},Away {number},1,0\n" for number in range(3000))
    assert "line 2502: more than 5,000 teams" in table(HEADER + crowd).err


def test_problems_are_listed_together_up_to_a_limit(table):
    assert len(table(HEADER + "Ants,Bees,x,1\n" * 3).err.splitlines()) == 3
    *problems, last = table(HEADER + "Ants,Bees,x,1\n" * 500).err.splitlines()
    assert len(problems) == 20
    assert last.endswith("stopped after 20 problems")


def test_deductions_add_up_and_a_name_may_hold_an_equals_sign(table):
    run = table(HEADER + "E=mc2,Owls,1,0\n", "--json", "--deduct", "E=mc2=3", "--deduct", " e=MC2 = 2")
    assert standings(run) == [("Owls", 1, 0, 0), ("E=mc2", 1, 1, -2)]


@pytest.mark.parametrize(
    ("deduction", "message"),
    [
        ("Iron Owsl=3", "'Iron Owsl', which is not in the results; did you mean 'Iron Owls'?"),
        ("Bolt=3", "did you mean 'Bolt, Nut & Co'?"),
        ("Zzz=3", "'Zzz', which is not in the results\n"),
        ("Iron Owls", "such as 'Iron Owls=3'"),
        ("=3", "such as 'Iron Owls=3'"),
        ("Iron Owls=-3", "'-3' is not a whole number from 0"),
        ("Iron Owls=", "'' is not a whole number"),
    ],
)
def test_a_deduction_that_cannot_be_applied_is_wrong_usage(table, deduction, message):
    run = table(CLEAN, "--deduct", deduction)
    assert (run.status, run.out) == (2, "")
    assert message in run.err
