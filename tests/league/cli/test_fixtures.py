import json
import re

import pytest


def test_json_lists_fixtures_with_teams_numbered_from_one(twl):
    run = twl("fixtures", "--teams", 2, "--json")
    assert (run.status, run.err) == (0, "")
    assert json.loads(run.out) == [{"week": 1, "a": 1, "b": 2}, {"week": 2, "a": 2, "b": 1}]


def test_a_rest_is_shown_to_people_but_is_no_fixture(twl):
    lines = twl("fixtures", "--teams", 5).out.splitlines()
    assert lines[0] == "5 teams, 10 weeks, 20 fixtures"
    assert ["1", "2", "v", "5", "4", "v", "3", "1"] in [line.split() for line in lines]
    assert len(json.loads(twl("fixtures", "--teams", 5, "--json").out)) == 20


@pytest.mark.parametrize("teams", [8, 9, 41])
def test_people_see_the_same_fixtures_within_80_columns(twl, teams):
    shown = twl("fixtures", "--teams", teams).out
    fixtures = json.loads(twl("fixtures", "--teams", teams, "--json").out)
    assert re.findall(r"\d+ v \d+", shown) == [f"{fixture['a']} v {fixture['b']}" for fixture in fixtures]
    assert max(map(len, shown.splitlines())) <= 80
    assert ("Rests" in shown) == (teams % 2 == 1)


@pytest.mark.parametrize(
    "teams", ["1", "0", "-4", "257", "eight", "8.5", "", pytest.param("9" * 5000, id="huge")]
)
def test_an_impossible_number_of_teams_is_wrong_usage(twl, teams):
    run = twl("fixtures", "--teams", teams, "--json")
    assert (run.status, run.out) == (2, "")
    assert "not a whole number from 2 to 256" in run.err
