import json

import pytest

from tests.engine.support import DATA, FOUNDING, edited, team_file

TEAMS = DATA / "teams"

TOML_ROBOT = """
[[robots]]
name = "{name}"
tactics = {{ zone = "left", priority = "nearest", distance_m = 1.40, retreat_below = 0 }}

[robots.build]
chassis = "swift"
drive = "wheels"
battery = "compact"
cooling = "passive"
weapon = "ram"
armour = {{ front = "light", right = "light", rear = "light", left = "light" }}
"""


def test_a_legal_team_shows_its_figures(twl):
    run = twl("validate", TEAMS / "foundry-three.json")
    assert run.status == 0
    assert ["Mass", "(kg)", "76", "100", "119", "295"] in [line.split() for line in run.out.splitlines()]
    assert "Legal under the preseason ruleset." in run.out


def test_an_illegal_team_still_prints_its_json(twl):
    run = twl("validate", TEAMS / "overweight-three.json", "--json")
    verdict = json.loads(run.out)
    assert (run.status, verdict["legal"], verdict["mass_kg"], verdict["credits"]) == (1, False, 299, 220)
    assert verdict["problems"] == ["robot 3 (Guardian): mass 123 kg exceeds 120 kg"]
    assert [robot["mass_kg"] for robot in verdict["robots"]] == [76, 100, 123]


def test_an_unknown_part_is_illegal_and_leaves_gaps_in_the_table(twl, tmp_path):
    path = tmp_path / "team.json"
    path.write_text(json.dumps(edited(team_file("foundry-three"), {"robots.1.build.weapon": "lancher"})))
    run = twl("validate", path)
    assert run.status == 1
    assert "unknown weapon 'lancher'; did you mean 'launcher'?" in run.out
    assert ["Core", "(IP)", "155", "–", "205"] in [line.split() for line in run.out.splitlines()]


def test_a_team_file_may_be_toml(twl, tmp_path):
    path = tmp_path / "team.toml"
    path.write_text('name = "Light"\n' + "".join(TOML_ROBOT.format(name=name) for name in "XYZ"))
    run = twl("validate", path, "--json")
    assert (run.status, json.loads(run.out)["mass_kg"]) == (0, 210)


def test_a_ruleset_file_changes_the_verdict(twl, tmp_path):
    path = tmp_path / "heavy.json"
    path.write_text(json.dumps(edited(FOUNDING.document, {"limits.robot_mass_kg": 123})))
    assert twl("validate", TEAMS / "overweight-three.json", "--ruleset", path).status == 0


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", [], "bad.json: is empty"),
        ("[]", [], "bad.json: the top level must be an object, not a list"),
        ('{"name": "x", "robots": 3}', [], "bad.json: robots must be a list, not the number 3"),
        ("{}", ["--ruleset", "bad.json"], "bad.json: catalogue is missing"),
        ("{}", ["--sport", "chess"], "unknown sport 'chess'"),
    ],
)
def test_unreadable_input_is_named_and_prints_no_result(twl, tmp_path, monkeypatch, text, options, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.json").write_text(text)
    run = twl("validate", "bad.json", "--json", *options)
    assert (run.status, run.out) == (2, "")
    assert message in run.err


@pytest.mark.parametrize("name", ["cfl-drum", "torque-owls"])
def test_a_file_of_another_sport_gets_that_sport_suggested(twl, name):
    file = DATA.parents[1] / "docs/examples" / f"{name}.toml"
    for run in (twl("validate", file), twl("match", file, file)):
        assert (run.status, run.err.split()[-2:]) == (2, ["--sport", name.partition("-")[0]])
