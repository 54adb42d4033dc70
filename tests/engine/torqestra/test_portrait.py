import json
from xml.etree import ElementTree

import pytest
from django.template.loader import render_to_string

from engine.registry import sport_named

SPORT = sport_named("torqestra")
RULES = SPORT.shipped_rules("founding")
BUILD = {
    "chassis": "striker",
    "drive": "wheels",
    "battery": "standard",
    "cooling": "fan",
    "weapon": "launcher",
    "utility": "reserve_armour",
    "armour": {"front": "heavy", "right": "medium", "rear": "light", "left": "medium"},
}


@pytest.mark.parametrize("slot", ["chassis", "drive", "battery", "cooling", "weapon", "utility"])
def test_every_part_looks_different_from_the_others_for_its_slot(slot):
    names = [component.name for component in RULES.components() if component.slot == slot]
    portraits = [RULES.display.portrait(BUILD | {slot: name}) for name in names]

    assert len({json.dumps([each["body"], each["weapon"]]) for each in portraits}) == len(names) > 1


def test_armour_is_as_thick_as_its_points():
    thickness = {panel["sector"]: panel["thickness"] for panel in RULES.display.portrait(BUILD)["armour"]}

    assert thickness["front"] > thickness["right"] == thickness["left"] > thickness["rear"]
    assert thickness["rear"] / thickness["front"] == pytest.approx(22 / 46, abs=0.01)


def test_a_new_part_borrows_artwork_and_a_missing_one_is_left_out():
    document = RULES.document
    catalogue = document["catalogue"]
    catalogue["chassis"]["colossus"] = catalogue["chassis"]["bastion"]
    catalogue["weapon"]["railgun"] = catalogue["weapon"]["launcher"]
    portrait = SPORT.rules(document).display.portrait(BUILD | {"chassis": "colossus", "weapon": "railgun"})

    assert portrait["weapon"] == RULES.display.portrait(BUILD)["weapon"]
    assert [layer["fill"] for layer in portrait["body"]].count("team") == 1
    assert RULES.display.portrait(RULES.read_build({}))["weapon"] == []


def test_a_build_in_words_is_in_the_order_of_its_slots():
    assert list(RULES.display.parts(BUILD).items()) == [
        ("Chassis", "Striker"),
        ("Drive", "Wheels"),
        ("Battery", "Standard"),
        ("Cooling", "Fan"),
        ("Weapon", "Launcher"),
        ("Utility", "Reserve armour"),
        ("Front armour", "Heavy"),
        ("Right armour", "Medium"),
        ("Rear armour", "Light"),
        ("Left armour", "Medium"),
    ]


def test_the_drawing_is_named_coloured_and_has_no_ids_to_clash():
    context = {"portrait": RULES.display.portrait(BUILD), "colour": "#123456", "label": '<b>"x"</b>'}
    svg = ElementTree.fromstring(render_to_string("sports/torqestra/portrait.html", context))

    assert (svg.get("role"), svg.get("aria-label")) == ("img", '<b>"x"</b>')
    assert len(svg.findall(".//path[@fill='#123456']")) == 1
    assert svg.findall(".//*[@id]") == []
