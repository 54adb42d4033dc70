import json

import pytest

from tests.engine.cfl.support import RULES, altered, sample_setup, sheet

DISPLAY = RULES.display


def test_the_effects_table_reads_the_damage_tables():
    disc, ram = DISPLAY.portrait(sheet("5/5/1/12/2", "disc"))["effects"]
    rows = {row["armour"]: row["cells"] for row in disc["rows"]}
    assert (disc["columns"], ram["power"]) == (["Corner", "Flat", "Exposed wheels"], 3)
    assert [(each["tier"], each["ko_percent"], each["opens_on"]) for each in rows[9]] == [
        (3, 15, 1),
        (1, 0, None),
        (3, 0, None),
    ]
    assert (rows[10][0]["ko_needs_opening"], rows[10][0]["ko_from_hit"]) == (True, 6)
    assert (disc["self_damage"], max(rows)) == ("The weapon dies on hit 5", 13)
    assert disc["knockback"][7] == {"traction": 7, "feet": 5, "control": True}


@pytest.mark.parametrize(
    "value",
    [
        {},
        {"drive": "jet", "parts": 1000, "wheels": 1000, "weapon": 1000, "speed": -1000, "guard": -5},
        {
            "parts": -1,
            "weapons": [{"kind": "laser"}, {"kind": "axe", "head": "x", "power": -9, "mount": "y"}],
        },
        {"weapon": 1000, "weapons": [{"kind": "disc"}] * 20, "other_parts": [{"weapon": 1000}] * 20},
    ],
)
def test_an_illegal_sheet_can_be_drawn_and_told(value):
    build = RULES.read_build(value)
    assert not RULES.appraise_build(build).legal
    assert 1 <= len(DISPLAY.portrait(build)["parts"]) <= 7
    assert len(json.dumps([DISPLAY.portrait(build), DISPLAY.parts(build)])) < 300_000


def test_a_sheet_and_a_strategy_in_words():
    assert DISPLAY.parts(sheet("7/6/2/7/8", "axe", guard=2, guard_kind="wedge", guard_pieces=2)) == {
        "Class": "Middleweight",
        "Weapons": "Axe, sharp, power 7",
        "Drive": "Wheeled, 2 covered wheels",
        "Stats": "Speed 7, traction 6, torque 2, weapon 7, armour 8",
        "Guard": "Wedge +2 in 2 pieces",
    }
    assert DISPLAY.tactics(RULES.read_tactics({"stance": "press", "attack": "ram", "notes": "Go."})) == {
        "Every exchange": "Presses forward, aims at a corner and rams.",
        "Notes": "Go.",
    }


def test_the_rulebook_marks_every_rule_and_quotes_its_own_ruleset():
    book = altered({"tiers.severe.ko_percent": 77, "bout.exchanges": 31}).display.rulebook()
    entries = [entry for section in book["sections"] for entry in (*section["rules"], *section["tables"])]
    assert {entry["origin"] for entry in entries} == set(book["origins"]) == {"designers", "house"}
    assert all(len(row) == len(entry["columns"]) for entry in entries for row in entry.get("rows", ()))
    assert ("77%" in json.dumps(book), "31 exchanges" in json.dumps(book)) == (True, True)
    assert any("(speed + traction) ÷ 4, rounded down" in entry.get("text", "") for entry in entries)


def test_the_scene_is_json_and_a_forfeit_has_an_empty_summary():
    setup = sample_setup()
    scene = DISPLAY.scene(setup, [RULES.play(setup).outcome.score])
    assert json.loads(json.dumps(scene)) == scene
    assert scene["robots"]["A1"]["portrait"]["parts"][0]["weapons"][0]["kind"] == "drum"
    assert not any(DISPLAY.summary([]).values())
