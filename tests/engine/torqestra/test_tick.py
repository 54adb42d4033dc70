"""The rules of the tick, beyond those that the drill files cover."""

import math

import pytest

from tests.engine.support import DATA, SPORT, at, build, drill, events_of

DRILLS = SPORT.rulebook_drills()
BARE = {"armour": dict.fromkeys(["front", "right", "rear", "left"], 0)}


def fire(robot, target, tick=1, **more):
    return {"robot": robot, "from": tick, "fire": target, **more}


def drive(robot, ticks, **more):
    return {"robot": robot, "from": 1, "to": ticks, "throttle": 100, **more}


def final(played, robot):
    return played["frames"][-1]["robots"][robot]


def position(state):
    return state["x_mm"], state["y_mm"]


def hits(played):
    return [(event["actor"], event["target"]) for event in events_of(played, "hit")]


@pytest.mark.parametrize("value", DRILLS, ids=lambda value: value["name"])
def test_drill(value):
    (report,) = SPORT.run_drills(value, DATA)
    assert report.expectations > 0
    assert report.failures == ()


def test_a_starting_state_is_rounded_to_the_engines_steps():
    given = dict.fromkeys(["heading", "speed", "core", "energy_j", "heat"], 2 / 3)
    state = drill(1, {"A1": given})["frames"][0]["robots"]["A1"]
    assert [state[key] for key in given] == [0.667, 0.666667, 0.6667, 0.667, 0.666666667]


def test_a_drill_can_carry_on_from_the_states_of_a_frame():
    robots = {"A1": at(5000, 2000), "B1": at(6400, 2000, 0, drive=1, **BARE), "B2": {"speed": 6}}
    whole = drill(230, robots, [fire("A1", "B1"), fire("A1", "B1", 11, to=25)])["frames"]
    rest = drill(220, whole[10]["robots"], [fire("A1", "B1", to=15)])["frames"]
    assert whole[-1]["robots"]["B1"]["disabled"]
    assert [frame["robots"] for frame in rest[1:]] == [frame["robots"] for frame in whole[11:]]


class TestMovement:
    def test_a_positive_turn_is_clockwise_and_on_the_spot(self):
        played = drill(20, {"A1": at(5000, 2000, 0, "duelist")}, [drive("A1", 20, throttle=0, turn=50)])
        assert final(played, "A1")["heading"] == pytest.approx(80.5, abs=0.01)
        assert position(final(played, "A1")) == (5000, 2000)

    def test_braking_is_free_and_at_the_acceleration_rate(self):
        state = final(drill(10, {"A1": at(2000, 1000, 90, "duelist", speed=2.8)}), "A1")
        assert (state["speed"], state["energy_j"]) == (1.4, 3_600_000 - 750)

    @pytest.mark.parametrize(
        ("start", "stop"),
        [
            (at(3000, 2000, 180), (3000, 600)),
            (at(5000, 7000, 90), (8400, 7000)),
            (at(2000, 2000, 225), (600, 600)),
        ],
        ids=["wall", "cover", "corner"],
    )
    def test_a_robot_stops_touching_scenery(self, start, stop):
        assert position(final(drill(80, {"A1": start}, [drive("A1", 80)]), "A1")) == stop

    def test_a_robot_slides_along_a_wall(self):
        state = final(drill(60, {"A1": at(3000, 700, 135)}, [drive("A1", 60)]), "A1")
        assert state["y_mm"] == 600
        assert state["x_mm"] > 12_000

    @pytest.mark.parametrize("state", [{}, {"disabled": True}], ids=["robot", "wreck"])
    def test_nothing_is_pushed_or_hurt_by_a_collision(self, state):
        played = drill(60, {"A1": at(3000, 1000), "B1": at(9000, 1000, **state)}, [drive("A1", 60)])
        assert [position(final(played, name)) for name in ("A1", "B1")] == [(7800, 1000), (9000, 1000)]
        assert final(played, "B1")["core"] == 70

    def test_a_glancing_collision_slides_past(self):
        played = drill(70, {"A1": at(3000, 2500), "B1": at(9000, 2000)}, [drive("A1", 70)])
        gaps = [math.dist(position(frame["robots"]["A1"]), (9000, 2000)) for frame in played["frames"]]
        assert 1200 <= min(gaps) < 1250
        assert final(played, "A1")["x_mm"] > 12_000

    def test_robots_meeting_head_on_share_the_gap(self):
        robots = {"A1": at(12_000, 10_000), "B1": at(18_000, 10_000, 270)}
        played = drill(60, robots, [drive("A1", 60), drive("B1", 60)])
        assert [final(played, name)["x_mm"] for name in robots] == [14_400, 15_600]

    def test_a_destroyed_drive_stops_at_once_and_draws_nothing(self):
        robots = {"A1": at(7000, 18_400, 180, "guardian"), "B1": at(6900, 17_000, speed=2, drive=1)}
        played = drill(5, robots, [fire("A1", "B1"), drive("B1", 5, turn=100)])
        struck, last = played["frames"][1]["robots"]["B1"], final(played, "B1")
        assert (struck["speed"], struck["immobilised_ticks_left"], last["immobilised_ticks_left"]) == (
            0,
            200,
            196,
        )
        assert (position(last), last["heading"]) == (position(struck), struck["heading"])
        assert last["energy_j"] == struck["energy_j"] - 4 * 25


class TestPower:
    def test_a_drive_that_is_short_of_power_is_scaled(self, ruleset_file):
        weak = ruleset_file({"catalogue.battery.standard.output_kw": 5.5})
        played = drill(100, {"A1": at(2000, 1000, 90, "duelist")}, [drive("A1", 100)], ruleset=weak)
        assert final(played, "A1")["speed"] == pytest.approx(5.367 / 2, abs=0.001)
        assert final(played, "A1")["energy_j"] == 3_600_000 - 5500 * 5

    def test_a_battery_empties_exactly_and_the_wreck_never_changes(self):
        start = at(2000, 1000, energy_j=525, heat=100, overheated=True)
        played = drill(30, {"A1": start}, [drive("A1", 30)])
        emptied = played["frames"][2]["robots"]["A1"]
        assert (emptied["energy_j"], emptied["disabled"], emptied["speed"]) == (0, True, 0)
        assert emptied["heat"] == pytest.approx(100 + 2 * (0.01 - 0.15) + 0.475 * 0.4, abs=1e-9)
        assert final(played, "A1") == emptied

    def test_just_under_a_hundred_is_not_overheated(self):
        robots = {"A1": at(8400, 17_000, 270, heat=93.1399), "B1": at(7000, 17_000)}
        state = final(drill(1, robots, [fire("A1", "B1")]), "A1")
        assert (state["heat"], state["overheated"]) == (99.9999, False)


class TestCombat:
    @pytest.mark.parametrize(
        ("off_heading", "sector"),
        [(-45, "front"), (44.999, "front"), (45, "right"), (134.999, "right"), (135, "rear"), (180, "rear"),
         (-135.001, "rear"), (-135, "left"), (-45.001, "left")],
    )  # fmt: skip
    def test_the_edges_of_the_sectors(self, off_heading, sector):
        robots = {"A1": at(7000, 18_400, 180), "B1": at(7000, 17_000, -off_heading)}
        (hit,) = events_of(drill(1, robots, [fire("A1", "B1")]), "hit")
        assert hit["after"]["sector"] == sector
        assert hit["after"]["component"] == ("core" if sector in ("front", "rear") else "drive")

    def test_a_hit_explains_itself(self):
        robots = {"A1": at(7000, 18_400, 180, "guardian"), "B1": at(7000, 17_000, drive=5)}
        _, hit, depleted, destroyed, _ = drill(1, robots, [fire("A1", "B1")])["events"]
        assert (hit["cause"], hit["before"]) == ("hammer", {"armour": 12, "integrity": 5})
        assert hit["after"] == {
            "armour": 0,
            "component": "drive",
            "damage": 30,
            "integrity": 0,
            "line_mm": [7000, 18_400, 7000, 17_600],
            "overflow": 13,
            "sector": "left",
        }
        assert (depleted["type"], depleted["cause"]) == ("armour_depleted", "left")
        assert (destroyed["type"], destroyed["cause"]) == ("component_destroyed", "drive")

    @pytest.mark.parametrize(
        ("shooter", "target"),
        [({}, {"x_mm": 12_001}), ({"weapon": 0}, {}), ({}, {"disabled": True}), ({"heading": 95.001}, {})],
        ids=["out of range", "weapon destroyed", "target disabled", "outside the arc"],
    )
    def test_a_rejected_shot_costs_nothing(self, shooter, target):
        def energy_and_shots(shooter, target):
            robots = {"A1": at(2000, 1000, 95, "duelist") | shooter, "B1": at(12_000, 1000) | target}
            played = drill(1, robots, [fire("A1", "B1")])
            return final(played, "A1")["energy_j"], len(events_of(played, "fire"))

        assert energy_and_shots(shooter, target) == (3_600_000 - 75, 0)
        assert energy_and_shots({}, {}) == (3_600_000 - 775, 1)

    def test_melee_strikes_whatever_comes_first(self):
        robots = {"A1": at(5000, 1000, 90, "guardian"), "A2": at(6300, 1000), "B1": at(7600, 1000)}
        assert hits(drill(1, robots, [fire("A1", "B1")])) == [("A1", "A2")]

    def test_cover_stops_melee(self):
        robots = {"A1": at(8390, 7200, 45, "guardian"), "B1": at(9800, 8610)}
        played = drill(1, robots, [fire("A1", "B1")])
        assert (len(events_of(played, "fire")), hits(played)) == (1, [])

    def test_a_wreck_absorbs_a_projectile_and_takes_no_hit(self):
        robots = {
            "A1": at(2000, 1000, 90, "duelist"),
            "B2": at(5000, 1000, disabled=True),
            "B1": at(8000, 1000),
        }
        played = drill(10, robots, [fire("A1", "B1")])
        assert [len(frame["projectiles"]) for frame in played["frames"][:4]] == [0, 1, 1, 0]
        assert hits(played) == []

    def test_a_projectile_outlives_its_shooter(self):
        robots = {"A1": at(2000, 1000, 90, "duelist", energy_j=775), "B1": at(8000, 1000)}
        played = drill(10, robots, [fire("A1", "B1")])
        assert [(event["tick"], event["type"]) for event in played["events"][1:3]] == [
            (1, "disable"),
            (6, "hit"),
        ]

    def test_a_projectile_expires_after_its_range(self):
        robots = {"A1": at(2000, 1000, 90, "duelist"), "B1": at(11_000, 1000)}
        played = drill(15, robots, [fire("A1", "B1"), {"robot": "B1", "from": 2, "place": [12_601, 1000]}])
        assert played["frames"][9]["projectiles"] == [
            {"shooter": "A1", "x_mm": 11_000, "y_mm": 1000, "heading": 90}
        ]
        assert (played["frames"][10]["projectiles"], hits(played)) == ([], [])

    @pytest.mark.parametrize(
        ("north", "south", "wrecked", "struck"),
        [
            ("A2", "B3", None, ["B3"]),
            ("B3", "A2", None, ["B3"]),
            ("B3", "B2", None, ["B2"]),
            ("B2", "B3", "B3", []),
        ],
    )
    def test_equal_time_impacts_go_to_a_wreck_an_enemy_then_the_lower_slot(
        self, north, south, wrecked, struck
    ):
        robots = {"A1": at(2000, 2000, 90, "duelist"), "B1": at(9000, 2000)}
        robots[north] = at(5000, 2600, disabled=north == wrecked)
        robots[south] = at(5000, 1400, disabled=south == wrecked)
        assert [target for _, target in hits(drill(10, robots, [fire("A1", "B1")]))] == struck

    def test_hits_in_one_tick_land_body_first_then_enemies_then_by_slot(self):
        robots = {
            "B1": at(7000, 17_000),
            "A1": at(8400, 17_000, 270),
            "A3": at(5600, 17_000),
            "B2": at(7000, 18_400, 180),
            "A2": at(7000, 15_600, 0),
        }
        orders = [fire("A1", "B1", aim="weapon"), *(fire(name, "B1") for name in ("B2", "A3", "A2"))]
        assert [actor for actor, _ in hits(drill(1, robots, orders))] == ["A2", "A3", "B2", "A1"]

    def test_side_hits_are_routed_by_the_drive_at_the_start_of_the_tick(self):
        robots = {"B1": at(7000, 17_000, drive=1), "A1": at(7000, 18_400, 180), "A2": at(7000, 15_600, 0)}
        state = final(drill(1, robots, [fire("A1", "B1"), fire("A2", "B1")]), "B1")
        assert (state["drive"], state["core"]) == (0, 70)

    @pytest.mark.parametrize(("second", "credited"), [("guardian", "A2"), ("runner", "A1")])
    def test_credit_within_a_tick_goes_to_the_most_damage_then_the_first(self, second, credited):
        victim = at(7000, 17_000, core=36 if second == "runner" else 48, **BARE)
        robots = {"B1": victim, "A1": at(8400, 17_000, 270), "A2": at(5600, 17_000, 90, second)}
        (disable,) = events_of(drill(1, robots, [fire("A1", "B1"), fire("A2", "B1")]), "disable")
        assert disable["actor"] == credited

    @pytest.mark.parametrize(("empty_at", "credited"), [(201, "A1"), (202, None)])
    def test_credit_lasts_exactly_ten_seconds(self, empty_at, credited):
        robots = {"A1": at(8400, 17_000, 270), "B1": at(7000, 17_000, energy_j=25 * empty_at)}
        (disable,) = events_of(drill(210, robots, [fire("A1", "B1")]), "disable")
        assert (disable["tick"], disable["actor"], disable["cause"]) == (empty_at, credited, "battery")

    def test_armour_damage_alone_earns_no_credit(self):
        victim = at(7000, 17_000, 90, build("runner", utility="reserve_armour"), energy_j=250)
        played = drill(10, {"A1": at(8400, 17_000, 270), "B1": victim}, [fire("A1", "B1")])
        assert [event["actor"] for event in events_of(played, "disable")] == [None]


class TestScoring:
    def test_a_contest_resets_the_timer_and_is_announced_once(self):
        orders = [
            {"robot": "B1", "from": 19, "place": [16_500, 10_000]},
            {"robot": "B2", "from": 20, "place": [13_500, 10_000]},
            {"robot": "B1", "from": 21, "place": [25_000, 2000]},
            {"robot": "B2", "from": 21, "place": [25_000, 18_000]},
        ]
        played = drill(40, {"A1": at(15_000, 10_000)}, orders)
        assert [event["tick"] for event in events_of(played, "zone_contested")] == [19]
        assert [event["tick"] for event in events_of(played, "zone_point")] == [40]
        assert [played["frames"][tick]["zones"]["centre"] for tick in (18, 19)] == [
            {"holder": "A", "contested": False, "timer_ticks": 18},
            {"holder": None, "contested": True, "timer_ticks": 0},
        ]

    def test_both_teams_can_be_eliminated_on_one_tick(self):
        played = drill(50, {f"{side}{slot}": {"energy_j": 50} for side in "AB" for slot in (1, 2, 3)})
        assert (played["ticks"], played["score"]) == (2, {"A": 60, "B": 60})
        assert played["events"][-1]["cause"] == "elimination"
