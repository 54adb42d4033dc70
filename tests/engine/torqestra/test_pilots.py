"""Side A's pilots, put in one situation each. Side B stands still or follows a script."""

import math

import pytest

from engine.match_document import round_document
from engine.shapes import read
from engine.torqestra.drills.shape import Drill
from engine.torqestra.drills.staging import Script, stage
from engine.torqestra.match import play_round
from engine.torqestra.sim.commands import Driver
from engine.torqestra.sim.pilots.squad import Squad
from engine.torqestra.tactics import orders_from
from tests.engine.support import FOUNDING, TACTICS, at, build, events_of

ZONES = {"north": (15_000, 16_000), "centre": (15_000, 10_000), "south": (15_000, 4000)}
ABSENT = {"disabled": True}
# Enemies that cannot be finished within a scenario, and ones that nobody would go out of their way for.
TOUGH = {"core": 2000, "drive": 2000}
ASIDE = {
    "A2": at(1000, 1000, **ABSENT),
    "A3": at(1000, 19_000, **ABSENT),
    "B1": at(29_000, 19_000, **TOUGH),
    "B2": at(29_000, 1000, **TOUGH),
    "B3": ABSENT,
}


def scenario(ticks, robots, orders=(), meddlers=(), **tactics):
    """`tactics` apply to all of side A, and those under a robot's ID to that robot."""
    robots = {**ASIDE, **robots}
    drill = read(Drill, {"name": "scenario", "ticks": ticks, "robots": robots, "orders": list(orders)})
    world = stage(FOUNDING, drill)
    sheets = [
        orders_from({**TACTICS, **tactics, **tactics.get(each.id, {})}, each.machine)
        for each in world.a.robots
    ]
    drivers = [Script(world, drill.orders), *meddlers, Squad(world, world.a, sheets)]
    played = play_round(world, drivers, number=1, overtime=False, frames=True)
    return round_document(played, FOUNDING.read_frames(played.frames))


def states(played, robot="A1"):
    return [frame["robots"][robot] for frame in played["frames"]]


def distance(state, point):
    return math.dist((state["x_mm"], state["y_mm"]), point)


def intents(played, robot="A1"):
    return {state["intent"] for state in states(played, robot)}


def targets(played, kind="hit"):
    return [event["target"] for event in events_of(played, kind) if event["actor"] == "A1"]


def scored_in(played):
    return {event["target"] for event in events_of(played, "zone_point") if event["actor"] == "A"}


@pytest.mark.parametrize(("zone", "name"), [("left", "north"), ("centre", "centre"), ("right", "south")])
@pytest.mark.parametrize("stock", ["runner", "guardian"])
def test_it_brakes_to_stop_in_its_preferred_zone(stock, zone, name):
    played = scenario(300, {"A1": {"build": stock}}, zone=zone)
    changes = [event["cause"] for event in events_of(played, "zone_changed") if event["target"] == name]
    last = states(played)[-1]
    assert changes == ["held"]
    assert (last["speed"], last["intent"]) == (0, "holding")
    assert distance(last, ZONES[name]) < 2000


def test_it_routes_round_cover_without_touching_it():
    played = scenario(150, {"A1": at(7500, 7000)}, zone="right")
    gaps = [
        math.hypot(max(abs(s["x_mm"] - 10_000) - 1000, 0), max(abs(s["y_mm"] - 7000) - 1000, 0))
        for s in states(played)
    ]
    assert min(gaps) > 620
    assert scored_in(played) == {"south"}


@pytest.mark.parametrize("state", [ABSENT, {"drive": 0}], ids=["wrecks", "robots"])
def test_it_goes_the_long_way_round_a_blocked_lane(state):
    played = scenario(
        190, {"A1": at(6000, 10_000), "A2": at(10_000, 9300, **state), "A3": at(10_000, 10_700, **state)}
    )
    assert max(abs(each["y_mm"] - 10_000) for each in states(played)) > 4600
    assert "centre" in scored_in(played)
    assert "unsticking" not in intents(played)


def test_it_finds_a_berth_in_a_zone_full_of_wrecks():
    wrecks = {
        "A2": at(14_600, 10_600, **ABSENT),
        "A3": at(14_600, 9400, **ABSENT),
        "B3": at(13_500, 10_000, **ABSENT),
    }
    last = states(scenario(300, {"A1": at(3000, 10_000, 90, "duelist"), **wrecks}))[-1]
    assert (last["intent"], last["speed"]) == ("holding", 0)


class Snag(Driver):
    """Holds A1 in one place for three seconds, which no route can foresee."""

    def command(self, world):
        if world.tick <= 60:
            world.robots[0].x, world.robots[0].y = -10_000, 0


def test_it_notices_being_stuck_and_works_free():
    played = scenario(300, {"A1": at(5000, 10_000)}, meddlers=[Snag()])
    assert "unsticking" in {state["intent"] for state in states(played)[:60]}
    assert states(played)[-1]["intent"] == "holding"


def test_friends_whose_paths_cross_do_not_collide():
    robots = {"A1": at(2000, 7000, 70), "A2": at(2000, 13_000, 110)}
    played = scenario(200, robots, A1={"zone": "left"}, A2={"zone": "right"})
    pairs = zip(states(played), states(played, "A2"), strict=True)
    assert min(distance(one, (other["x_mm"], other["y_mm"])) for one, other in pairs) > 1210
    assert scored_in(played) == {"north", "south"}


def test_spare_robots_spread_to_the_free_zones():
    assert scored_in(scenario(300, {"A1": {}, "A2": {}, "A3": {}}, zone="centre")) == set(ZONES)


def test_it_leads_a_crossing_target():
    robots = {"A1": at(15_000, 10_000, 10, "duelist"), "B1": at(13_000, 17_500, speed=6, **TOUGH)}
    played = scenario(24, robots, [{"robot": "B1", "from": 1, "to": 24, "throttle": 100}])
    shot = events_of(played, "fire")[0]
    target = played["frames"][shot["tick"]]["robots"]["B1"]
    straight_at_it = math.degrees(math.atan2(target["x_mm"] - 15_000, target["y_mm"] - 10_000))
    assert (shot["after"]["direction"] - straight_at_it) % 360 == pytest.approx(15, abs=5)
    assert targets(played) == ["B1"]


def test_it_holds_fire_while_a_friend_is_in_the_way():
    robots = {"A1": at(15_000, 10_000, 90, "duelist"), "B1": at(23_000, 10_000, **TOUGH)}
    assert targets(scenario(60, robots), "fire") == ["B1"] * 3
    assert targets(scenario(60, {**robots, "A2": at(19_000, 10_300, drive=0)}), "fire") == []


def test_it_moves_for_a_clear_shot_past_a_friend():
    robots = {
        "A1": at(7000, 10_000, 90, "duelist"),
        "A2": at(12_000, 10_000, drive=0),
        "B1": at(15_000, 10_000, **TOUGH),
    }
    played = scenario(150, robots, distance_m=8)
    assert "flanking" in intents(played)
    assert set(targets(played)) == {"B1"}


def test_it_eases_off_to_afford_a_shot():
    compact = build("duelist", battery="compact", cooling="passive")
    played = scenario(40, {"A1": at(5500, 10_000, 90, compact, speed=4), "B1": at(15_000, 10_000, **TOUGH)})
    tick = events_of(played, "fire")[0]["tick"]
    before, firing, later = (states(played)[each]["speed"] for each in (tick - 1, tick, tick + 8))
    assert before > firing < later


@pytest.mark.parametrize("distance_m", [3, 6, 8.5])
def test_a_launcher_fights_from_its_engagement_distance(distance_m):
    robots = {"A1": at(2000, 10_000, 90, "duelist"), "B1": at(15_000, 10_000, weapon=0, **TOUGH)}
    last = states(scenario(200, robots, distance_m=distance_m))[-1]
    assert distance(last, ZONES["centre"]) == pytest.approx(distance_m * 1000, abs=500)
    assert last["intent"] == "attacking"


@pytest.mark.parametrize(("distance_m", "waits"), [(2, False), (8, True)])
def test_a_long_range_launcher_stands_off_from_a_race_to_the_zone(distance_m, waits):
    robots = {"A1": at(3000, 10_000, 90, "duelist"), "B1": at(27_000, 10_000, 270)}
    played = scenario(
        70, robots, [{"robot": "B1", "from": 1, "to": 40, "throttle": 100}], distance_m=distance_m
    )
    assert ("standing_off" in intents(played)) == waits
    assert (distance(states(played)[-1], ZONES["centre"]) > 7000) == waits


def test_a_hot_launcher_uses_the_wait_to_get_away_from_a_slower_hammer():
    hot = at(11_500, 10_000, 90, "duelist", heat=99)
    played = scenario(24, {"A1": hot, "B1": at(15_000, 10_000, 270, "guardian", core=60)}, distance_m=8)
    assert "opening_range" in intents(played)
    assert states(played)[-1]["x_mm"] < 11_500


def test_a_disarmed_robot_keeps_to_the_far_side_of_a_zone():
    others = {"B2": at(15_000, 16_000), "B3": at(15_000, 4000)}
    played = scenario(80, {"A1": at(15_000, 10_000, 270, weapon=0), "B1": at(16_400, 10_000, 270), **others})
    assert "evading" in intents(played)
    assert states(played)[-1]["x_mm"] < 14_300
    assert played["frames"][-1]["zones"]["centre"]["contested"]


def test_a_melee_robot_leaves_its_zone_only_for_enemies_within_its_distance():
    robots = {"A1": at(15_000, 10_000), "B1": at(20_000, 10_000, **TOUGH)}
    assert targets(scenario(100, robots, distance_m=1.4)) == []
    assert set(targets(scenario(100, robots, distance_m=6))) == {"B1"}


@pytest.mark.parametrize("stock", ["runner", "guardian"])
def test_it_closes_on_a_contester_whatever_its_distance(stock):
    robots = {"A1": at(13_200, 10_000, 270, stock), "B1": at(17_400, 10_000)}
    played = scenario(400, robots, distance_m=9)
    assert targets(played, "disable") == ["B1"]
    assert scored_in(played) == {"centre"}


@pytest.mark.parametrize(
    "bystander", [at(11_500, 10_000, drive=0), at(11_400, 10_000)], ids=["stranded", "idle"]
)
@pytest.mark.parametrize("stock", ["runner", "guardian"])
def test_a_nearer_bystander_does_not_keep_it_from_a_contester(stock, bystander):
    robots = {"A1": at(13_600, 10_000, 90, stock), "B1": at(17_000, 10_000), "B2": bystander}
    assert targets(scenario(80, robots))[:1] == ["B1"]


@pytest.mark.parametrize(("priority", "chosen"), [("nearest", "B1"), ("weakest", "B2"), ("top_scorer", "B3")])
def test_the_priority_picks_the_target(priority, chosen):
    robots = {
        "A1": at(15_000, 10_000, 90, "duelist"),
        "B1": at(19_000, 10_000, core=2000),
        "B2": at(8000, 10_000, 90, "guardian", core=140),
        "B3": at(15_000, 16_000, core=2000),
    }
    assert targets(scenario(80, robots, priority=priority))[-1] == chosen


def test_weapon_aim_disarms_and_then_turns_to_the_body():
    played = scenario(200, {"A1": at(14_000, 10_000), "B1": at(15_400, 10_000, 270)}, aim="weapon")
    assert [event["cause"] for event in events_of(played, "component_destroyed")] == ["weapon", "core"]


@pytest.mark.parametrize(("core", "intent"), [(35, "holding"), (34.9999, "sheltering")])
def test_it_retreats_to_its_spawn_strictly_below_the_threshold(core, intent):
    last = states(scenario(250, {"A1": at(15_000, 10_000, core=core)}, retreat_below=0.5))[-1]
    assert last["intent"] == intent
    assert distance(last, (3000, 5000) if intent == "sheltering" else ZONES["centre"]) < 700


def test_a_sheltering_robot_still_shoots():
    robots = {"A1": at(3000, 5000, 90, "duelist", core=10), "B1": at(3000, 1000, **TOUGH)}
    played = scenario(60, robots, retreat_below=0.5)
    assert intents(played) == {"idle", "sheltering"}
    assert set(targets(played)) == {"B1"}


def test_a_disarmed_robot_takes_a_free_zone():
    played = scenario(200, {"A1": at(13_500, 10_000, weapon=0), "B1": at(16_000, 10_000)})
    assert scored_in(played) == {"north"}


def test_with_no_free_zone_a_disarmed_robot_denies_one():
    enemies = {f"B{slot}": at(x + 1000, y) for slot, (x, y) in enumerate(ZONES.values(), 1)}
    played = scenario(300, {"A1": at(3000, 10_000, weapon=0), **enemies})
    assert played["frames"][-1]["zones"]["centre"]["contested"]


def test_it_paces_its_shots_instead_of_overheating():
    robots = {"A1": at(14_000, 10_000, heat=90), "B1": at(15_400, 10_000, **TOUGH)}
    played = scenario(400, robots)
    assert events_of(played, "overheat_started") == []
    assert "cooling" in intents(played)
    assert len(targets(played)) >= 8


def test_it_accepts_overheating_for_a_finishing_blow():
    played = scenario(4, {"A1": at(14_000, 10_000, heat=99), "B1": at(15_400, 10_000, core=5)})
    assert targets(played, "disable") == ["B1"]
    assert states(played)[-1]["overheated"]


def test_it_charges_a_launcher_that_is_shooting_it():
    robots = {"A1": at(15_000, 10_000), "B1": at(22_000, 10_000, 270, "duelist")}
    assert "B1" in targets(scenario(100, robots, [{"robot": "B1", "from": 1, "to": 100, "fire": "A1"}]))


def test_it_raids_a_zone_only_when_the_odds_are_good():
    def hits_on(defender):
        return targets(scenario(400, {"A1": at(15_000, 10_000), "B1": defender}))

    assert "B1" in hits_on(at(15_000, 16_000, core=20))
    assert hits_on(at(15_000, 16_000, 90, "guardian")) == []


def test_it_leaves_the_last_enemy_until_the_zones_have_paid():
    played = scenario(1200, {"A1": at(15_000, 10_000), "B1": ABSENT, "B2": {"core": 10}})
    assert targets(played, "disable") == ["B2"]
    assert played["score"]["A"] > 20 + 40
