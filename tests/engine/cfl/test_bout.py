"""The resolver, with scripted dice. Every robot here has an initiative bonus of 2 unless a test says so."""

import pytest

from engine.cfl.sim.judges import card_of
from tests.engine.cfl.support import RULES, Scripted, lead, robot, sheet

SPUN_UP, SURVIVES = [(20, 1)], [(100, 100)]


def armed(kind, power, armour=7, *, extra=(), strategy=None, **rest):
    return robot(sheet(f"4/4/1/{power}/{armour}", kind, *extra, **rest), **(strategy or {}))


def dummy(armour=7, *, strategy=None, **rest):
    return robot(sheet(f"4/4/1/0/{armour}", **rest), **(strategy or {}))


def test_a_tie_is_no_contact():
    bout = Scripted(armed("disc", 10), dummy(), lead(0))
    assert ([each.cause for each in bout.of("initiative")], bout.of("hit"), bout.a["aggression"]) == (
        ["tie"],
        [],
        0,
    )


@pytest.mark.parametrize(("grip_roll", "total"), [(6, 6), (7, 9)])
def test_speed_beyond_traction_risks_three_initiative(grip_roll, total):
    fast = robot(sheet("10/4/1/0/7"), stance="press")
    bout = Scripted(fast, dummy(), [(6, 2), (6, 3), (20, grip_roll), (6, 1), (6, 1), (20, 1)])
    assert [(a["total"], b["total"]) for a, b in bout.values("initiative", "A", "B")] == [(total, 4)]


@pytest.mark.parametrize(
    ("stance", "dice_lead", "zone", "control"),
    [
        ("wait", 3, "front", 0),
        ("wait", 4, "side", 0),
        ("steady", 2, "front", 0),
        ("steady", 3, "side", 0),
        ("press", 2, "side", 1),
    ],
)
def test_the_losers_stance_sets_the_margin_and_may_cost_control(stance, dice_lead, zone, control):
    bout = Scripted(dummy(strategy={"aim": "side"}), dummy(strategy={"stance": stance}), lead(dice_lead))
    assert (bout.values("hit", "zone"), bout.a["control"], bout.a["aggression"]) == ([zone], control, 1)


def test_a_ready_spinner_strikes_back_at_the_guard_and_a_stalled_one_shoves():
    spinner, wedge = armed("disc", 12), dummy(guard=2)
    bout = Scripted(
        spinner, wedge, lead(-1), [(20, 17), *lead(-1)], [(20, 17), *lead(1)], [(20, 16), *lead(0)]
    )
    assert bout.values("hit", "counter", "zone", "armour", "tier") == [
        (True, "front", 9, 1),
        (False, "front", 7, 0),
        (False, "front", 7, 0),
    ]
    assert [(each.tick, each.cause) for each in bout.of("control")] == [(1, "knockback"), (3, "shove")]
    assert bout.values("spin_up", "needs", "ready") == [(16, False), (16, False), (16, True)]


@pytest.mark.parametrize(("power", "control"), [(6, 0), (7, 1)])
def test_three_feet_of_knockback_earn_control(power, control):
    assert Scripted(armed("disc", power), dummy(), lead(3)).a["control"] == control


@pytest.mark.parametrize(
    ("aim", "gap", "opens", "first_roll", "percent"),
    [
        ("corner", 2, 3, 9, 10),
        ("corner", 3, 1, 4, 15),
        ("corner", 4, 1, 2, 20),
        ("corner", 5, 1, 1, 30),
        # Once it is open, a flat panel is a corner, and the same gap is a higher tier.
        ("side", 4, 4, 6, 20),
        ("side", 5, 2, 3, 30),
        ("side", 6, 1, 2, 30),
        ("side", 7, 1, 2, 30),
    ],
)
def test_hits_add_up_to_an_opening_and_a_knockout(aim, gap, opens, first_roll, percent):
    spike = armed("piston_spike", 3 + gap, strategy={"aim": aim})
    bout = Scripted(spike, dummy(3), *[lead(3)] * (first_roll - 1), [*lead(3), (100, percent)])
    assert (bout.ticks("opening"), bout.values("ko_roll", "needs")) == ([opens], [percent])
    assert (bout.outcome.score, bout.outcome.decided_by, bout.a["knockouts"]) == ((45, 0), "knockout", 1)


def test_a_roll_one_over_the_chance_is_survived():
    bout = Scripted(armed("disc", 12), dummy(), [*lead(3), (100, 31)])
    assert (bout.of("ko"), bout.outcome.decided_by) == ([], "decision")


def test_a_ram_needs_no_opening_and_makes_none():
    bout = Scripted(robot(sheet("4/4/8/0/7")), dummy(4), *[lead(3)] * 5, [*lead(3), *SURVIVES])
    assert (bout.of("opening"), bout.values("ko_roll", "needs"), bout.a["damage"]) == ([], [10], 12)


@pytest.mark.parametrize(("head", "percent", "openings"), [("blunt", 35, []), ("sharp", 30, [1])])
def test_a_blunt_thwack_trades_openings_for_knockouts(head, percent, openings):
    thwack = robot(sheet("8/3/1/0/7", {"kind": "thwack", "head": head}))
    bout = Scripted(thwack, dummy(3), [*lead(3), *SURVIVES], [(20, 13), *lead(0)])
    assert (bout.values("ko_roll", "needs"), bout.ticks("opening")) == ([percent], openings)
    assert bout.values("spin_up", "needs", "ready") == [(12, False)]


@pytest.mark.parametrize(
    ("kind", "gap", "rolls"), [("hammer", 3, 0), ("hammer", 4, 1), ("axe", 4, 0), ("axe", 5, 2)]
)
def test_overheads_strike_the_top_past_the_guard(kind, gap, rolls):
    dice = [[*lead(1), *SURVIVES * (rolls >= needed)] for needed in (2, 1)]
    bout = Scripted(armed(kind, 5 + gap), dummy(guard=2), *dice)
    assert bout.values("hit", "zone", "armour", "tier") == [("top", 5, gap)] * 2
    assert (len(bout.of("ko_roll")), bout.of("opening")) == (rolls, [])


def test_wheels_lost_on_both_sides_are_a_knockout():
    spike = armed("piston_spike", 10, strategy={"aim": "wheels"})
    bout = Scripted(spike, dummy(exposed_wheels=True), *([*lead(3), (2, side)] for side in (1, 1, 2)))
    assert (bout.values("wheel_lost", "side"), bout.a["damage"]) == (["left", "right"], 9)
    assert [each.cause for each in bout.of("ko")] == ["wheels"]
    assert Scripted(spike, dummy(), lead(3)).values("hit", "zone", "tier") == [("side", 1)]
    assert Scripted(spike, dummy(8, exposed_wheels=True), lead(3)).values("hit", "zone", "tier") == [
        ("wheels", 0)
    ]


@pytest.mark.parametrize(("torque", "control"), [(1, 0), (2, 2)])
def test_a_shove_needs_the_higher_torque(torque, control):
    assert (
        Scripted(robot(sheet(f"4/4/{torque}/0/7"), attack="shove"), dummy(), lead(1)).a["control"] == control
    )


@pytest.mark.parametrize("kind", ["lifter", "clamp"])
def test_a_lift_needs_a_roll_of_power_plus_one(kind):
    bout = Scripted(armed(kind, 3), dummy(), [*lead(1), (6, 4)], [*lead(1), (6, 5)])
    assert (bout.values("control", "succeeded"), bout.a["control"], bout.a["lifts"]) == ([True, False], 3, 1)


@pytest.mark.parametrize(
    ("target", "roll", "result"),
    [
        (dummy(), 4, "upright"),
        (dummy(), 3, "stranded"),
        (dummy(invertible=True), 3, "invertible"),
        (armed("self_righter", 1), 3, "self_righted"),
    ],
)
def test_a_flip_may_overturn(target, roll, result):
    bout = Scripted(armed("flipper", 7), target, [*lead(1), (20, roll)])
    assert (bout.values("overturn", "result"), bout.a["control"], bout.a["damage"]) == ([result], 2, 0)
    assert bout.b["times_knocked_out"] == (result == "stranded")


def test_a_landing_rolls_as_a_corner_behind_the_guard():
    bout = Scripted(armed("flipper", 10), dummy(guard=2), [*lead(1), (100, 30), (20, 20)])
    assert ([each.cause for each in bout.of("ko")], bout.of("opening")) == (["landing"], [])


def test_a_ramming_bar_stalls_spinners_and_damages_only_at_a_wide_margin():
    bout = Scripted(armed("ramming_bar", 8), armed("disc", 5), lead(7), [(20, 20), *lead(8)])
    assert (bout.ticks("stall"), bout.ticks("hit"), bout.a["control"]) == ([1], [2], 2)
    assert bout.values("hit", "zone", "tier") == [("top", 2)]


def test_a_pneumatic_spike_slips_or_finds_a_corner_anywhere():
    bout = Scripted(armed("pneumatic_spike", 8), dummy(), [*lead(1), (6, 2)], [*lead(1), (6, 3)])
    assert (bout.ticks("hit"), bout.values("hit", "zone", "scale", "tier")) == ([2], [("front", "corner", 1)])


@pytest.mark.parametrize(("power", "openings"), [(6, []), (7, [1])])
def test_a_claw_pierces_armour_that_it_matches(power, openings):
    assert Scripted(armed("claw", power), dummy(), lead(1)).ticks("opening") == openings


@pytest.mark.parametrize(
    ("weapon", "attack", "bonus"),
    [
        ("piston_spike", "weapon", 3),
        ({"kind": "axe", "turret": True}, "weapon", 3),
        ("piston_spike", "ram", 2),
    ],
)
def test_a_piston_spike_or_a_turret_is_quicker_while_it_is_used(weapon, attack, bonus):
    bout = Scripted(armed(weapon, 4, strategy={"attack": attack}), dummy(), lead(0))
    assert bout.values("initiative", "A")[0]["bonus"] == bonus


@pytest.mark.parametrize(("attack", "kind"), [("weapon_2", "saw"), ("weapon_3", "axe"), ("ram", "ram")])
def test_the_strategy_picks_the_weapon(attack, kind):
    bout = Scripted(armed("axe", 8, extra=["saw"], strategy={"attack": attack}), dummy(), lead(3))
    assert [each.cause for each in bout.of("hit")] == [kind]


def test_self_damage_of_5_halves_spin_up_from_exchange_13():
    bout = Scripted(armed("disc", 12, 3), dummy(20), lead(3), *[[(20, 20), *lead(0)]] * 12)
    assert bout.values("spin_up", "needs") == [16] * 11 + [8]


def test_self_damage_of_6_kills_the_weapon_on_its_fifth_hit():
    bout = Scripted(armed("disc", 13, 3), dummy(20), lead(3), *[[*SPUN_UP, *lead(3)]] * 4, lead(3), lead(-1))
    assert (bout.ticks("weapon_dead"), bout.a["hits"], bout.of("control")[-1].cause) == ([5], 5, "shove")
    assert bout.outcome.decided_by == "decision"


def test_self_damage_of_7_kills_the_drive_too():
    bout = Scripted(armed("disc", 14, 3), dummy(20), lead(3), *[[*SPUN_UP, *lead(3)]] * 4)
    assert ([(each.actor, each.cause) for each in bout.of("ko")], bout.outcome.score) == (
        [(None, "self_damage")],
        (0, 45),
    )


def test_a_double_knockout_goes_to_the_judges_and_the_first_listed_rolls_first():
    glass = armed("disc", 10, 3)
    bout = Scripted(glass, glass, lead(-1), [*SPUN_UP * 2, *lead(-1), (100, 1), (100, 2)])
    assert [(each.actor, each.after["roll"]) for each in bout.of("ko_roll")] == [("A1", 1), ("B1", 2)]
    assert (bout.of("bout_end")[0].cause, bout.outcome.decided_by, len(bout.of("scorecard"))) == (
        "double_ko",
        "decision",
        3,
    )


def test_a_multibot_fights_until_every_part_is_stopped():
    spike, stops = armed("piston_spike", 10), [*lead(3), (100, 1)]
    bout = Scripted(spike, dummy(3, parts=3), [(3, 2), *stops], [(2, 2), *stops], stops)
    assert bout.values("ko", "target_part", "running") == [(2, 2), (3, 1), (1, 0)]
    assert (bout.outcome.winner, bout.a["knockouts"]) == ("A", 1)


def test_a_judge_shares_five_points_rounding_half_up():
    rolls = iter([1, 1, 3, 1, 2, 1, 2])
    card = card_of(RULES.ruleset.judging, (6, 0, 0), (2, 2, 17), lambda _: next(rolls))
    assert card == {
        "aggression": {"points": [4, 1], "rolls": [1, 1], "tallies": [6, 2], "tie_roll": None},
        "control": {"points": [2, 3], "rolls": [3, 1], "tallies": [0, 2], "tie_roll": 2},
        "damage": {"points": [0, 5], "rolls": [1, 2], "tallies": [0, 17], "tie_roll": None},
    }


def test_the_score_of_a_knockout_is_a_house_rule():
    changes = {"judging.knocked_out_points": 5}
    assert Scripted(armed("disc", 12), dummy(), [*lead(3), (100, 1)], changes=changes).outcome.score == (
        40,
        5,
    )
