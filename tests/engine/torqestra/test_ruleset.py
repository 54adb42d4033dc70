import re

import pytest

from engine.errors import Unreadable
from tests.engine.support import FOUNDING, SPORT, altered, at, drill, edited


def test_the_founding_ruleset_never_changes():
    assert FOUNDING.digest == "816d199eac71c06c4027476062d1470d815d05c7c85eab31910e2bdf16d563dc"


def test_equal_values_have_one_digest():
    for spelling in (0.6, "0.60", "+.6", 0.1 * 6):
        assert altered({"arena.robot_radius_m": spelling, "match.rounds": 3.0}).digest == FOUNDING.digest
    assert altered({"sport": "Torqestra", "clock.ticks_per_second": "20"}).digest == FOUNDING.digest
    assert altered({"arena.robot_radius_m": 0.601}).digest != FOUNDING.digest


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("catalogue.drive.wheels.speed_m_s", 1e9, "wheels.speed_m_s must be from 0.1 to 20, not 1000000000"),
        ("catalogue.chassis.swift.mass_kg", -1, "swift.mass_kg must be from 1 to 1000, not -1"),
        ("catalogue.weapon.ram.damage_du", 1.005, "damage_du must be a multiple of 0.01 to be held exactly"),
        ("catalogue.weapon.ram.cooldown_s", 1.02, "cooldown_s must be a whole number of ticks of 0.05 s"),
        ("catalogue.weapon.launcher.cooldown_s", 0.45, "must fly its whole range within the cooldown"),
        ("catalogue.armour", {}, "catalogue.armour has no parts"),
        ("catalogue.utility", {"x": {"mass_kg": 0, "credits": 0}}, "needs the part 'none'"),
        ("heat.overheat_at_hu", float("nan"), "heat.overheat_at_hu must be a finite number"),
        ("heat.recover_below_hu", 101, "must not exceed heat.overheat_at_hu"),
        ("heat.core_hus", 1, "heat has an unknown key 'core_hus'; did you mean 'core_hu_s'?"),
        ("match.rounds", 2.5, "match.rounds must be a whole number, not 2.5"),
        ("match.rounds", True, "match.rounds must be a number such as 2 or 1.5, not true"),
        ("match.roster_size", 2, "lineup_size must not exceed match.roster_size"),
        ("match.lineup_size", 2, "must each have 2 points"),
        ("clock.ticks_per_second", 30, "must be 10, 20, 25 or 50, not the number 30"),
        ("clock.decisions_per_second", 3, "must divide the 20 ticks"),
        ("overtime.zones", ["north"], "overtime.zones is not symmetric"),
        ("overtime.zones", ["centr"], "did you mean 'centre'?"),
        ("arena.covers.0.east_m", 12, "arena.covers[1] is not symmetric"),
        ("arena.covers.0.east_m", 9, "arena.covers[1] must lie in the arena"),
        ("arena.zones.north.y_m", 17, "arena.zones.south is not symmetric: it must be (15, 3)"),
        ("arena.zones.centre.x_m", 14, "arena.zones.centre is not symmetric: it must be (15, 10)"),
        ("arena.west_spawns.0.y_m", 4, "arena.east_spawns[1] is not symmetric: it must be (27, 16)"),
        ("arena.west_spawns.0", {"x_m": 8.5, "y_m": 7}, "at (8.5, 7) is blocked by arena.covers[1]"),
        ("arena.west_spawns.0.x_m", 0.5, "at (0.5, 5) is blocked by a wall"),
        ("arena.west_spawns.0.x_m", 14.5, "does not keep its robot in the west half"),
        ("arena.west_spawns.0.y_m", 9, "west_spawns[2] is blocked by the robot at arena.west_spawns[1]"),
        ("limits.team_mass_kg", 209, "no team built from this catalogue is legal"),
        ("limits.robot_credits", 53, "no team built from this catalogue is legal"),
        ("power.core_kw", 31, "no team built from this catalogue is legal"),
        ("sport", "cfl", "sport must be 'torqestra', not the text 'cfl'"),
    ],
)
def test_a_bad_ruleset_is_refused_with_the_place_and_the_reason(path, value, message):
    with pytest.raises(Unreadable, match=re.escape(message)):
        altered({path: value})


def test_limits_that_just_admit_the_lightest_team_are_sound():
    assert altered({"limits.team_mass_kg": 210, "limits.robot_credits": 54}).digest != FOUNDING.digest


def test_every_problem_is_listed():
    with pytest.raises(Unreadable) as refusal:
        SPORT.rules(edited(FOUNDING.document, {"match.rounds": 0, "power": [], "name": ""}))
    assert refusal.value.problems == (
        "name must not be empty",
        "match.rounds must be from 1 to 9, not 0",
        "power must be an object, not a list",
    )


def test_the_tick_takes_its_numbers_from_the_ruleset(ruleset_file):
    changes = {
        "clock.ticks_per_second": 10,
        "scoring.zone_points": 3,
        "scoring.zone_interval_s": 0.5,
        "scoring.disable_points": 7,
        "combat.immobilised_limit_s": 2,
        "combat.weapon_aim_factor": 0.9,
        "catalogue.weapon.ram.damage_du": 20.5,
        "catalogue.drive.wheels.peak_kw": 8.25,
    }
    robots = {"A1": at(15000, 10000), "B1": at(16400, 10000, 270, drive=0), "A2": at(3000, 10000)}
    orders = [
        {"robot": "A1", "from": 1, "fire": "B1", "aim": "weapon"},
        {"robot": "A2", "from": 1, "turn": 1},
    ]
    last = drill(20, robots, orders, ruleset=ruleset_file(changes))["frames"][-1]
    assert last["score"] == {"A": 4 * 3 + 7, "B": 0}
    assert last["robots"]["B1"]["weapon"] == 53.55
    assert last["robots"]["A2"]["energy_j"] == 2_160_000 - 1000 - 8.25
