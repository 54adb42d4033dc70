import re
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.canonical import canonical_json
from engine.errors import Unreadable
from engine.torqestra.builds import PANELS, SLOTS, build_problems, cost_of
from tests.engine.support import FOUNDING, TACTICS, altered, build, edited, sample, team_file


def appraise(changes, rules=FOUNDING):
    return rules.appraise_lineup(rules.read_team(edited(team_file("foundry-three"), changes)))


def figures(stock, rules=FOUNDING, **changes):
    return rules.appraise_build(rules.read_build(build(stock, **changes))).figures


def test_the_starter_builds_add_up():
    appraisal = appraise({})
    assert appraisal.legal
    assert (appraisal.figures["mass_kg"], appraisal.figures["credits"]) == (295, 228)
    costs = [(robot["mass_kg"], robot["credits"]) for robot in appraisal.figures["robots"]]
    assert costs == [(76, 62), (100, 79), (119, 87)]


def test_the_whole_catalogue_gives_the_known_number_of_legal_builds():
    ruleset = FOUNDING.ruleset
    panels = [dict(zip(PANELS, each, strict=True)) for each in product(ruleset.catalogue.armour, repeat=4)]
    choices = product(*(ruleset.catalogue.shelf(slot) for slot in SLOTS), panels)
    builds = [dict(zip((*SLOTS, "armour"), each, strict=True)) for each in choices]
    legal = [each for each in builds if not build_problems(ruleset, each)]
    assert (len(builds), len(legal)) == (52_488, 45_308)
    assert max(cost_of(ruleset.catalogue, each)[1] for each in legal) == 99


def test_derived_figures():
    assert figures("duelist") == {
        "mass_kg": 100,
        "credits": 79,
        "acceleration_m_s2": 2.8,
        "top_speed_m_s": 5.367,
        "turn_deg_s": 160.997,
        "braking_m": 5.143,
        "core_ip": 100,
        "armour_ap": 96,
        "damage_du_s": 11.667,
        "power_headroom_kw": 0.5,
        "firing_throttle_percent": 100,
        "time_to_overheat_s": round(100 / (0.2 + 3.2 + 10 / 1.2 - 7), 3),
        "battery_life_s": round(3600 / (1.5 + 8 + 14 / 24), 3),
    }
    assert figures("duelist", battery="compact", cooling="passive")["firing_throttle_percent"] == 18
    assert (
        figures("duelist", altered({"catalogue.cooling.fan.removal_hu_s": 12}))["time_to_overheat_s"] is None
    )


def test_the_movement_caps_bind_under_a_lighter_reference():
    capped = figures("runner", altered({"movement.reference_mass_kg": 200}))
    assert (capped["acceleration_m_s2"], capped["top_speed_m_s"], capped["turn_deg_s"]) == (5, 7, 216)
    faster = altered({"catalogue.drive.wheels.turn_deg_s": 300})
    assert figures("runner", faster)["turn_deg_s"] == 240


def test_every_problem_is_reported_with_its_figures():
    changes = {
        "robots.0.build.drive": "whels",
        "robots.0.build.armour.left": None,
        "robots.0.tactics.retreat_below": 1.5,
        "robots.1.name": "RUNNER",
        "robots.1.tactics.distance_m": -1,
        "robots.1.tactics.leading": {"priority": "weekest"},
        "robots.2.build.battery": "endurance",
        "robots.2.tactics": {**TACTICS, "zone": None, "rounds": {"8": {"aim": "body"}}},
    }
    assert appraise(changes).problems == (
        "robot 1 (Runner): unknown drive 'whels'; did you mean 'wheels'?",
        "robot 1 (Runner): left armour is missing; choose from light, medium, heavy",
        "robot 1 (Runner): tactics.retreat_below 1.5 is outside 0 to 1",
        "robot 2 (RUNNER): tactics.distance_m -1 is outside 0 to 50",
        "robot 2 (RUNNER): unknown tactics.leading.priority 'weekest'; did you mean 'weakest'?",
        "robot 2 (RUNNER): duplicate robot, already in slot 1",
        "robot 3 (Guardian): mass 127 kg exceeds 120 kg",
        "robot 3 (Guardian): tactics.zone is missing",
        "robot 3 (Guardian): tactics.rounds names round '8'; rounds are numbered 1 to 7",
    )


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"limits.team_mass_kg": 294.5}, "team mass 295 kg exceeds 294.5 kg"),
        ({"limits.team_credits": 227}, "team cost 228 credits exceeds 227 credits"),
        ({"limits.robot_credits": 86}, "robot 3 (Guardian): cost 87 credits exceeds 86 credits"),
        ({"catalogue.cooling.fan.active_kw": 24}, "idle draw 24.5 kW exceeds battery output 24 kW"),
        ({"catalogue.chassis.striker.mounts_projectile": False}, "chassis striker has no mount for launcher"),
        ({"catalogue.chassis.swift.mounts_utility": False}, "chassis swift has no mount for capture_beacon"),
    ],
)
def test_limits_that_the_founding_numbers_never_reach(change, problem):
    (found,) = appraise({}, altered(change)).problems
    assert found.endswith(problem)


def test_a_team_exactly_on_its_limits_is_legal():
    limits = {"robot_mass_kg": 119, "team_mass_kg": 295, "robot_credits": 87, "team_credits": 228}
    assert appraise({}, altered({"limits": limits})).legal


def test_a_lineup_has_exactly_three():
    assert appraise({"robots": []}).problems == ("a lineup has exactly 3 robots, not 0",)


def test_ways_of_typing_the_same_team_are_stored_alike():
    changes = {
        "name": " Foundry Three ",
        "robots.0.build.utility": "Capture Beacon",
        "robots.0.tactics.distance_m": "1.40",
        "robots.0.tactics.retreat_below": -0.0,
        "robots.0.tactics.leading": {},
        "robots.1.build.drive": "ｗｈｅｅｌｓ",
        "robots.1.build.utility": None,
        "robots.1.tactics.distance_m": 7.0,
        "robots.2.build.utility": "RESERVE-ARMOR",
        "robots.2.tactics": {"Zone": "Center", "priority": "nearest", "distance_m": 1.8, "Retreat below": 0},
    }
    typed, plain = FOUNDING.read_team(edited(team_file("foundry-three"), changes)), sample("foundry-three")
    assert typed.name == plain.name
    for one, other in zip(typed.robots, plain.robots, strict=True):
        assert canonical_json([one.build, one.tactics]) == canonical_json([other.build, other.tactics])


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("robots", {}, "robots must be a list, not an object"),
        ("robots.1", "x", "robots[2] must be an object, not the text 'x'"),
        ("robots.1", {"name": "x"}, "robots[2].build is missing"),
        ("robots.0.build.drive", 5, "robots[1].build.drive must be text, not the number 5"),
        ("robots.0.build.wepon", "ram", "robots[1].build has an unknown key 'wepon'; did you mean 'weapon'?"),
        ("robots.0.build.Drive", "tracks", "robots[1].build has the key 'drive' twice"),
        ("robots.0.tactics.distance_m", "1,4", "must be a number such as 2 or 1.5, not the text '1,4'"),
        ("robots.0.tactics.distance_m", float("inf"), "distance_m must be a finite number"),
        ("robots.0.tactics.distance_m", 10**400, "distance_m is too large"),
        ("name", "a\0b", "name must not contain the character U+0000"),
        ("name", "a\ud800", "name must not contain the character U+D800"),
        ("name", "x" * 81, "name is longer than 80 characters"),
        ("name", "  ", "name must not be empty"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_the_wrong_shape_is_unreadable(path, value, message):
    with pytest.raises(Unreadable, match=re.escape(message)):
        appraise({path: value})


ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=5)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT,
    lambda items: st.lists(items, max_size=2) | st.dictionaries(ANY_TEXT, items, max_size=2),
    max_leaves=3,
)
PLACES = ["name", "build", "build.armour", "build.utility", "tactics", "tactics.distance_m", "tactics.rounds"]


@given(st.sampled_from(PLACES), ANY_JSON)
def test_any_value_anywhere_gets_a_printable_verdict(place, value):
    try:
        problems = appraise({f"robots.0.{place}": value}).problems
    except Unreadable as refusal:
        problems = refusal.problems
    assert all(problem.encode().startswith(b"robot") for problem in problems)
