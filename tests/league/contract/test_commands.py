"""The commands that need no database, in each sport."""

import json
from dataclasses import asdict

import pytest


@pytest.fixture
def team_file(rules, tmp_path):
    path = tmp_path / "team.json"
    robots = [asdict(each) for each in rules.starters[: rules.lineup_size]]
    path.write_text(json.dumps({"name": "Starters", "robots": robots}))
    return path


def test_validate_accepts_the_starters_and_lists_what_is_wrong_with_none(sport, twl, team_file):
    assert "Legal under" in twl("validate", team_file, "--sport", sport.key.upper()).out

    team_file.write_text(json.dumps({"name": "Nobody", "robots": []}))
    done = twl("validate", team_file, "--sport", sport.key, "--json")
    assert (done.status, "a lineup has exactly" in json.loads(done.out)["problems"][0]) == (1, True)
    assert twl("validate", team_file, "--sport", sport.key).status == 1


def test_match_prints_the_same_match_for_programs_and_for_people(sport, twl, team_file):
    command = ("match", team_file, team_file, "--sport", sport.key, "--seed", 5)
    document = json.loads(twl(*command, "--json", "--repeat", 2).out)
    assert document["sport"] == sport.key
    assert document["checksum"] in twl(*command).out.replace("\n", "")
