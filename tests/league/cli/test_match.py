import json
from dataclasses import replace
from itertools import count

import pytest

from engine.draw import draw_order
from engine.torqestra.rules import TorqestraRules
from tests.engine.support import DATA, FOUNDING, SPORT, edited, sample_setup

FOUNDRY, HORNETS, OVERWEIGHT = sorted((DATA / "teams").glob("*.json"))


@pytest.fixture
def short(tmp_path):
    path = tmp_path / "short.json"
    path.write_text(json.dumps(edited(FOUNDING.document, {"match.round_s": 10, "overtime.round_s": 5})))
    return "--ruleset", path


def test_people_get_the_result_the_statistics_and_the_engine(twl):
    run = twl("match", FOUNDRY, HORNETS, "--repeat", 2)
    played = SPORT.shipped_rules("preseason").play(sample_setup())
    assert run.status == 0
    assert "Foundry Three {}–{} Harbour Hornets".format(*played.outcome.score) in run.out
    assert "Internal damage dealt (DU)" in run.out
    assert f"{played.checksum}, the same in 2 plays" in run.out
    assert f"engine {SPORT.running_as}" in run.out


def test_programs_get_the_match_document(twl, short):
    plain = json.loads(twl("match", FOUNDRY, HORNETS, *short, "--json").out)
    framed = json.loads(twl("match", FOUNDRY, HORNETS, *short, "--json", "--frames").out)
    assert [len(each.pop("frames")) for each in framed["rounds"]] == [201] * 3
    assert framed == plain
    assert (plain["sport"], plain["teams"]["A"]["robots"]) == ("torqestra", ["Runner", "Duelist", "Guardian"])


@pytest.mark.parametrize(("options", "seed"), [([], "0"), (["--seed", 5], "5")])
def test_a_level_playoff_goes_to_the_seeded_draw(twl, short, options, seed):
    arguments = ["match", FOUNDRY, FOUNDRY, *short, "--playoff", *options]
    document = json.loads(twl(*arguments, "--json").out)
    assert (document["decided_by"], document["identity"]["seed"]) == ("seeded_draw", seed)
    assert document["winner"] == draw_order(seed, 0, "AB")[0]
    assert "an administrative tiebreak" in twl(*arguments).out


def test_repeating_fails_when_a_checksum_differs(twl, short, monkeypatch):
    play, plays = TorqestraRules.play, count(1)
    monkeypatch.setattr(
        TorqestraRules,
        "play",
        lambda *args, **options: replace(play(*args, **options), checksum=str(next(plays) // 3)),
    )
    run = twl("match", FOUNDRY, HORNETS, *short, "--repeat", 5, "--json")
    assert (run.status, run.out) == (1, "")
    assert "play 3 has the checksum 1, but the first had 0" in run.err


def test_an_illegal_team_is_refused(twl):
    run = twl("match", FOUNDRY, OVERWEIGHT, "--json")
    assert (run.status, run.out) == (1, "")
    assert "side B (Overweight Three): robot 3 (Guardian): mass 123 kg exceeds 120 kg" in run.err


@pytest.mark.parametrize("options", [["--repeat", 0], ["--seed", "x"], ["--ruleset", "absent"]])
def test_wrong_usage(twl, options):
    run = twl("match", FOUNDRY, HORNETS, *options)
    assert (run.status, run.out) == (2, "")
