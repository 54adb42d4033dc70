"""The stat sheet: the designers' worked examples, the gaps that house rules fill, and the tables."""

import pytest

from engine.errors import Unreadable
from engine.sport import Lineup
from tests.engine.cfl.support import RULES, SPORT, body, figures, problems, robot, sheet

TABLES = RULES.tables
SMALL = "1/1/1/0/1"


def weapon(build, number=1):
    return body(build).weapons[number - 1]


def knockback_in(attacker, target):
    own, other = body(attacker), body(target)
    return TABLES.knockback_in(own.attack_for("weapon"), own.speed, other.traction, other.wheel_pairs)


def test_check_1_wheeled_multibots_have_22_and_18_points_a_part():
    assert [figures(sheet(SMALL, parts=n))["points_allowed"] for n in (1, 2, 3)] == [30, 22, 18]
    assert problems(sheet("5/5/2/5/5", parts=2)) == []
    assert problems(sheet("5/5/2/5/6", parts=2)) == [
        "the stats cost 23 points, 1 over the 22 for each of 2 parts"
    ]


def test_check_2_and_h1_walker_parts_have_one_point_more_than_wheeled():
    assert [figures(sheet(SMALL, drive="walker", parts=n))["points_allowed"] for n in (1, 2, 3)] == [
        32,
        23,
        19,
    ]


def test_check_3_a_thwack_has_its_speed_as_power():
    assert figures(sheet("10/5/2/0/8", "thwack"))["attack_power"] == 10


def test_check_4_torque_sets_the_time_to_top_speed():
    assert [figures(sheet(f"6/5/{torque}/0/8"))["top_speed_s"] for torque in (1, 3)] == [3, 1]


def test_check_5_wheels_resist_knockback():
    spinner = sheet("5/5/1/12/7")
    assert [knockback_in(spinner, sheet("5/7/1/0/7", wheels=n)) for n in (2, 8)] == [60, 42]


def test_check_6_a_plough_takes_armour_from_the_rest():
    build = sheet("10/8/2/2/8", "ram", guard=2)
    assert (problems(build), body(build).front, body(build).rest) == ([], 10, 6)


def test_check_7_twin_wedges_share_one_bonus():
    build = sheet("7/6/2/7/8", guard=2, guard_kind="wedge", guard_pieces=2, guard_percent=33)
    assert (problems(build), figures(build)["front_armour"], figures(build)["other_armour"]) == ([], 10, 6)


def test_check_8_a_flipper_throws_half_its_power_in_feet():
    assert [figures(sheet(f"5/5/1/{power}/7", "flipper"))["throw_ft"] for power in (1, 10)] == [0.5, 5]


@pytest.mark.parametrize(
    ("kind", "mount", "powers"),
    [
        ("bar", "own_axle", [10, 10]),
        ("bar", "same_axle", [11, 11]),
        ("bar", "own_motor", [6, 5]),
        ("piston_spike", "own_axle", [11, 11]),
        ("piston_spike", "own_axle", [10, 10, 10]),
    ],
)
def test_check_9_separate_axles_cost_each_weapon_a_point(kind, mount, powers):
    build = sheet("5/5/1/11/7", kind, *[{"kind": kind, "mount": mount}] * (len(powers) - 1))
    assert (problems(build), [each.power for each in body(build).weapons]) == ([], powers)


def test_h2_guards_are_free_but_bounded_and_points_may_be_spare():
    assert (figures(sheet("10/8/2/2/8", guard=3))["points_left"], problems(sheet(SMALL))) == (0, [])
    assert problems(sheet("5/5/1/0/9", guard=4)) == ["the guard's bonus must be from 0 to 3, not 4"]
    assert problems(sheet("5/5/1/0/3", guard=3)) == [
        "a guard of +3 leaves armour 0 elsewhere, and the least is 1"
    ]


@pytest.mark.parametrize(
    ("fitted", "armour"),
    [
        ({"kind": "disc", "power": 4}, 6),
        ({"kind": "disc", "power": 5}, 10),
        ({"kind": "disc", "size": "equal"}, 8),
        ({"kind": "bar", "size": "wide"}, 8),
        ({"kind": "ring", "size": "compact"}, 8),
        ({"kind": "hammer"}, 8),
        ({"kind": "thwack"}, 6),
    ],
)
def test_h3_weapon_armour_starts_behind_the_guard(fitted, armour):
    assert weapon(sheet("6/5/1/10/8", fitted, guard=2)).armour == armour


def test_a_thwack_head_can_be_the_guard():
    assert weapon(sheet("6/5/1/0/8", "thwack", guard=2, guard_kind="thwack_head")).armour == 10


@pytest.mark.parametrize(
    ("scale", "tiers"),
    [
        ("corner", [0, 0, 1, 2, 3, 4, 5, 5, 5, 5]),
        ("flat", [0, 0, 0, 0, 1, 2, 3, 4, 5, 5]),
        ("overhead", [0, 1, 2, 2, 3, 4, 5, 5, 5, 5]),
        ("wheels", [0, 0, 0, 0, 3, 3, 3, 3, 3, 3]),
    ],
)
def test_h4_the_gap_indexes_each_table_and_stops_at_its_ends(scale, tiers):
    assert [TABLES.tier(scale, gap) for gap in (*range(-1, 8), 99)] == tiers


def test_h4_self_damage_stops_at_its_last_row():
    harms = [TABLES.self_damage(weapon(sheet(f"1/1/1/{7 + gap}/3"))) for gap in (0, 4, 5, 6, 7, 15)]
    assert harms == ["none", "none", "slows", "weapon", "drive", "drive"]


def test_h5_a_hovercraft_has_no_traction_and_may_have_no_torque():
    build = sheet("8/0/0/10/12", drive="hover")
    assert (problems(build), figures(build)["instant_speed"], figures(build)["top_speed_s"]) == ([], 6, None)
    assert problems(sheet("8/1/0/10/11", drive="hover")) == ["traction must be 0 on a hover drive, not 1"]


def test_h6_an_overhead_thwack_has_a_rams_power_and_a_smart_thwack_travels_at_the_lower_stat():
    assert figures(sheet("10/5/3/0/8", "overhead_thwack"))["attack_power"] == 6
    assert [figures(sheet(f"6/5/1/{w}/8", "y_drive"))["spinning_speed"] for w in (4, 9)] == [4, 6]


def test_h7_distances_stop_at_zero_and_wheels_count_in_pairs():
    weak = sheet("5/9/1/3/7")
    assert (knockback_in(weak, weak), figures(weak)["recoil_ft"]) == (0, 0)
    assert figures(sheet("5/5/1/12/7"))["recoil_ft"] == 3.5
    spins = [figures(sheet("5/5/1/9/7", wheels=n))["recoil_spin_deg"] for n in (0, 2, 3, 4, 5, 8, 10, 12)]
    assert spins == [180, 180, 180, 135, 135, 45, 5, 5]


def test_h8_motors_and_a_self_righter_divide_the_points_and_a_turret_takes_none():
    build = sheet("5/5/1/10/7", {"kind": "axe", "turret": True}, {"kind": "saw", "power": 2}, "self_righter")
    assert (problems(build), [each.power for each in body(build).weapons]) == ([], [7, 2, 1])
    assert problems(sheet("5/5/1/2/7", {"kind": "axe", "turret": True})) == [
        "weapon 1: a turret needs power 3, not 2"
    ]


def test_h9_only_teeth_let_a_ram_break_through_and_a_strong_lifter_never_misses():
    builds = [
        sheet("9/5/5/0/7", "ram"),
        sheet("9/5/5/0/7", "fixed_spike"),
        sheet("9/5/5/0/7", guard=1, guard_kind="spike"),
        sheet("9/5/5/3/7", {"kind": "lifter", "teeth": True}),
    ]
    assert [TABLES.opens_on(body(each).ram, "corner", 5) for each in builds] == [0, 1, 1, 1]
    assert [figures(sheet(f"5/5/1/{w}/7", "lifter"))["lift_percent"] for w in (2, 5, 9)] == [50, 100, 100]


def test_h10_the_deadline_the_length_and_the_card():
    assert (RULES.customs.deadline, RULES.customs.missing_lineup) == ((6, 0), "forfeit")
    assert (RULES.display.clock(RULES.ruleset.bout.exchanges), RULES.customs.forfeit_score) == ("3:00", 45)
    assert [each.key for each in RULES.divisions] == ["light", "middle", "heavy", "superheavy"]


def test_mixed_drives_have_the_wheeled_allowance_and_keep_their_own_limits():
    walker = {"drive": "walker", "speed": 6, "traction": 5, "torque": 2, "weapon": 5, "armour": 5}
    build = sheet("5/5/2/5/5", other_parts=[walker])
    assert (build["parts"], figures(build)["points_allowed"], figures(build)["points_left"]) == (2, 22, -1)
    assert problems(build) == [
        "part 2: the stats cost 23 points, 1 over the 22 for each of 2 parts",
        "part 2: speed must be at most 5 on a walker drive, not 6",
    ]


def test_parts_that_are_not_described_copy_the_first():
    hover = {"drive": "hover", "speed": 6, "traction": 0, "torque": 0, "weapon": 5, "armour": 5}
    bodies = RULES.inspect(sheet("4/4/2/4/4", parts=3, other_parts=[hover])).bodies
    assert [each.drive for each in bodies] == ["wheeled", "hover", "wheeled"]


@pytest.mark.parametrize(("points", "kind"), [(0, "ram"), (1, "spinner"), (26, "spinner")])
def test_five_stats_are_enough(points, kind):
    build = {"drive": "wheeled", "speed": 1, "traction": 1, "torque": 1, "weapon": points, "armour": 1}
    lineup = RULES.read_team({"name": "Bare", "robots": [{"name": "Bare", "build": build}]})
    appraisal = RULES.appraise_lineup(lineup)
    assert (appraisal.problems, appraisal.figures["points_left"]) == ((), 26 - points)
    assert list(appraisal.figures["robots"][0]) == ["name", *(each.key for each in SPORT.figures)]
    assert body(lineup.robots[0].build).attack_for("weapon").kind == kind


def test_an_illegal_sheet_lists_every_problem():
    weapons = [
        {"kind": "hamer"},
        {"kind": "disc", "power": 9, "head": "sharp", "mount": "same_axle"},
        {"kind": "axe", "power": 2, "size": "huge", "mount": "own_axle"},
        {"kind": "thwack", "power": 3},
        {"power": 1},
    ]
    extras = {"guard_kind": "shell", "guard_pieces": 0, "guard_percent": 101, "wheels": 21, "parts": 1}
    build = sheet("9/0/3/4/20", *weapons, drive="walker", weight_class="hevy", exposed_wheels=True, **extras)
    assert [each.split("; choose")[0] for each in problems(build)] == [
        "unknown weight class 'hevy'; did you mean 'heavy'?",
        "the stats cost 36 points, 4 over the 32 for this drive",
        "speed must be at most 5 on a walker drive, not 9",
        "traction must be at least 1 on a walker drive, not 0",
        "torque must be at most 2 on a walker drive, not 3",
        "wheels must be from 0 to 20, not 21",
        "a walker drive has no wheels to expose",
        "a guard has at least 1 piece, not 0",
        "a shell guard needs a full-body spinner",
        "the guard must cover from 1% to 100% of the robot, not 101%",
        "5 weapons are listed, and the most is 4",
        "weapon 1: unknown kind 'hamer'; did you mean 'hammer'?",
        "weapon 2: only thwacks and overhead weapons have a head",
        "weapon 2: it can share a motor only with a powered weapon just before it",
        "weapon 3: unknown size 'huge'",
        "weapon 3: only a spinner has a size",
        "weapon 3: it shares a motor of power 9, not 2",
        "weapon 4: its power comes from the drive, so it takes no power, shared motor or turret",
        "weapon 5: the kind is missing",
        "the motors need 9 weapon points, and the sheet has 4",
    ]


@pytest.mark.parametrize(
    ("build", "problem"),
    [
        (sheet(SMALL, parts=0), "a robot has from 1 to 7 parts, not 0"),
        (sheet(SMALL, parts=1, other_parts=[{"speed": 1}]), "2 parts are described, but the robot has 1"),
        (sheet(SMALL, other_parts=[{"speed": 1}] * 3), "4 parts are described, and at most 3 may differ"),
        (sheet(SMALL, guard_percent=34), "the guard must cover from 1% to 33% of the robot, not 34%"),
        (sheet(SMALL, "hammer"), "weapon 1: its power is 0, and it needs 1"),
        (sheet("1/1/1/-1/1"), "weapon must be at least 0 on a wheeled drive, not -1"),
        (RULES.read_build({}), "armour is missing"),
    ],
)
def test_other_problems(build, problem):
    assert problem in problems(build)


def test_a_sheet_as_people_type_it_reads_like_a_clean_one():
    typed = {" Drive": "Zero Traction", "SPEED": "8", "traction": 0.0, "torque": 0, "weapon": 9, "Armor": 9}
    typed |= {"Invertible": "Yes", "weapons": [{"Kind": "Overhead thwack", "head": "Pointed"}, {}]}
    clean = sheet("8/0/0/9/9", {"kind": "overhead_thwack", "head": "sharp"}, drive="hover", invertible=True)
    assert RULES.read_build(typed) == clean


@pytest.mark.parametrize(
    "value", [[], {"speed": 1.5}, {"speed": 10**6}, {"invertible": 1}, {"weapons": [{}] * 21}, {"sped": 1}]
)
def test_a_sheet_of_the_wrong_shape_is_unreadable(value):
    with pytest.raises(Unreadable):
        RULES.read_build(value)


def test_a_strategy_lists_its_problems_and_keeps_its_paragraphs():
    entrant = robot(sheet(SMALL), stance="Pres", aim="top", attack="weapon 5", notes="x" * 2001)
    assert len(RULES.appraise_lineup(Lineup("", (entrant,))).problems) == 4
    assert RULES.read_tactics({"notes": " One.\r\n<b>Two</b> "})["notes"] == "One.\n<b>Two</b>"
    with pytest.raises(Unreadable, match="U\\+0000"):
        RULES.read_tactics({"notes": "a\0"})
