"""What must hold for any legal teams. Every team is seeded, so a failure repeats."""

import math
import random
import zlib
from collections import Counter

import pytest

from engine.canonical import canonical_json
from engine.compilation import COMPILED
from engine.sport import MatchSetup
from engine.torqestra.match import pilots
from engine.torqestra.sim.commands import Driver
from engine.torqestra.sim.state import ADVANCING, CHASING, FLANKING, RETREATING, UNSTICKING
from tests.engine.support import FOUNDING, SPORT, altered, random_setup, random_team


def covers(*boxes):
    turned = [(30 - east, 30 - west, 20 - north, 20 - south) for west, east, south, north in boxes]
    return [
        dict(zip(["west_m", "east_m", "south_m", "north_m"], box, strict=True)) for box in [*boxes, *turned]
    ]


ONE_ROUND = {"match.rounds": 1}
ARENAS = {
    "founding": {},
    "open": {"arena.covers": []},
    "long walls": {"arena.covers": covers((8, 9, 0, 15))},
    "pockets": {"arena.covers": covers((6, 7, 7, 13), (2, 7, 7, 8), (2, 7, 12, 13))},
    "pillars": {"arena.covers": covers(*((x, x + 1, y, y + 1) for x in (6, 10) for y in (2, 6, 10, 14, 17)))},
}
TRAVELLING = (ADVANCING, CHASING, FLANKING, RETREATING, UNSTICKING)


def seeds(count):
    """The interpreted engine is far slower, so it gets a sample."""
    return range(count if SPORT.running_as == COMPILED else 1 + count // 50)


class Inspector(Driver):
    """Gives no commands, and checks the world before every tick."""

    def __init__(self, rules):
        self.boxes = [(c.x, c.y, c.half_width_mm, c.half_height_mm) for c in rules.laws.covers]
        self.last = {}
        self.anchors = {}
        self.longest_stuck_ticks = 0

    def command(self, world):
        places = [(robot.x, robot.y) for robot in world.robots]
        for robot, place in zip(world.robots, places, strict=True):
            assert robot.energy_mj >= 0
            assert robot.heat_nhu >= 0
            if place != self.last.get(robot.id):
                self.check_move(robot, place, places)
            self.time_standstill(world, robot, place)

    def check_move(self, robot, place, places):
        x, y = place
        assert math.dist(place, self.last.get(robot.id, place)) <= robot.machine.top_speed_um_s / 20_000 + 3
        self.last[robot.id] = place
        assert max(abs(x) - 14_400, abs(y) - 9400) <= 0
        assert sum((x - other_x) ** 2 + (y - other_y) ** 2 < 1200**2 for other_x, other_y in places) == 1
        for box_x, box_y, half_width, half_height in self.boxes:
            assert (
                max(abs(x - box_x) - half_width, 0) ** 2 + max(abs(y - box_y) - half_height, 0) ** 2 >= 600**2
            )

    def time_standstill(self, world, robot, place):
        fighting = max(robot.ready_tick, robot.struck_tick + 40) > world.tick
        since, anchor = self.anchors.get(robot.id, (world.tick, place))
        if (
            robot.disabled
            or fighting
            or robot.command.intent not in TRAVELLING
            or math.dist(anchor, place) > 1000
        ):
            since, anchor = world.tick, place
        self.anchors[robot.id] = since, anchor
        self.longest_stuck_ticks = max(self.longest_stuck_ticks, world.tick - since)


class ContestTimer(Driver):
    """Times contests in which somebody has a weapon and nobody is hit."""

    def __init__(self):
        self.since = {}
        self.longest_ticks = 0

    def command(self, world):
        for zone in world.zones if world.tick % 10 == 1 else ():
            inside = [robot for robot in world.active if zone.contested and zone.counts(robot)]
            if not any(robot.is_armed() for robot in inside):
                self.since[zone.name] = world.tick
            quiet_since = max([self.since[zone.name], *(robot.struck_tick for robot in inside)])
            self.longest_ticks = max(self.longest_ticks, world.tick - quiet_since)


class FlankingTimer(Driver):
    """Adds up the time that each robot spends going round things between one shot and the next."""

    def __init__(self):
        self.ticks = Counter()

    def command(self, world):
        for robot in world.active if world.tick % 10 == 1 else ():
            self.ticks[robot.id, robot.ready_tick] += 10 * (robot.command.intent == FLANKING)


class Reckless(Driver):
    """Drives every robot flat out at the centre, swerving and firing at random."""

    def __init__(self, seed):
        self.chance = random.Random(seed)

    def command(self, world):
        for robot in world.active if world.tick % 5 == 0 else ():
            off_course = (
                math.degrees(math.atan2(-robot.x, -robot.y)) - robot.heading_mdeg / 1000 + 180
            ) % 360 - 180
            robot.command.throttle_percent = 100
            robot.command.turn_percent = max(-100, min(100, round(off_course) + self.chance.randint(-90, 90)))
            robot.command.target = (robot.index + 1) % len(world.robots)
            robot.command.fire = self.chance.choice([0, 0, 0, 1, 2])
            robot.command.direction_mdeg = robot.heading_mdeg


@pytest.mark.slow
@pytest.mark.parametrize("arena", ARENAS)
def test_piloted_robots_never_overlap_or_stay_stuck(arena):
    rules = altered({**ONE_ROUND, "match.round_s": 90, **ARENAS[arena]})
    for seed in seeds(40 if arena == "founding" else 8):
        inspector = Inspector(rules)
        played = rules.play_with(
            random_setup(seed), lambda kickoff, last=inspector: [*pilots(kickoff), last], 1
        )
        assert inspector.longest_stuck_ticks < 15 * 20, seed
        assert any(event.type == "hit" for event in played.rounds[0].events), seed


@pytest.mark.parametrize("arena", ["founding", "pillars"])
def test_reckless_robots_never_overlap_or_overdraw_a_battery(arena):
    batteries = {
        f"catalogue.battery.{name}.capacity_kwh": 0.1 for name in ("compact", "standard", "endurance")
    }
    rules = altered({**ONE_ROUND, **batteries, **ARENAS[arena]})
    for seed in seeds(6):
        drivers = [Reckless(seed), Inspector(rules)]
        played = rules.play_with(random_setup(seed), lambda _, drivers=drivers: drivers, "reckless")
        assert "battery" in {event.cause for event in played.rounds[0].events}
        again = rules.resimulate(random_setup(seed), played.identity, [played.rounds[0].commands])
        assert again.checksum == played.checksum


def as_seen_by(side, played_round):
    """Each event with its robots named from one team's point of view, and nothing that depends on the end."""
    names = {side: "us", "B" if side == "A" else "A": "them"}

    def named(who):
        return names[who[0]] + who[1:] if who and who[0] in names else None

    return Counter(
        (e.tick, e.type, named(e.actor), named(e.target), e.cause) for e in played_round.events[:-2]
    )


@pytest.mark.slow
@pytest.mark.parametrize("arena", ARENAS)
def test_exchanging_the_teams_exchanges_everything(arena):
    rules = altered({**ONE_ROUND, **ARENAS[arena]})
    for seed in seeds(150 if arena == "founding" else 20):
        setup = random_setup(seed)
        (one,), (other,) = rules.play(setup).rounds, rules.play(MatchSetup(setup.b, setup.a)).rounds
        assert (one.score, one.ticks) == (other.score[::-1], other.ticks), seed
        assert as_seen_by("A", one) == as_seen_by("B", other), seed


def test_the_second_round_is_the_first_turned_through_half_a_circle():
    first, second = (
        altered({"match.rounds": 2, "match.round_s": 40}).play(random_setup(3), frames=True).rounds
    )
    for one, other in zip(
        FOUNDING.read_frames(first.frames), FOUNDING.read_frames(second.frames), strict=True
    ):
        for name, state in one["robots"].items():
            heading = round((state["heading"] + 180) % 360, 3)
            turned = {
                **state,
                "x_mm": 30_000 - state["x_mm"],
                "y_mm": 20_000 - state["y_mm"],
                "heading": heading,
            }
            assert other["robots"][name] == turned


@pytest.mark.slow
def test_an_armed_robot_never_lets_a_contest_stand():
    """Only two disarmed robots can share a zone in peace."""
    rules = altered(ONE_ROUND)
    for seed in seeds(100):
        referee = ContestTimer()
        rules.play_with(random_setup(seed), lambda kickoff, last=referee: [*pilots(kickoff), last], 1)
        assert referee.longest_ticks < 20 * 20, seed


def test_fighters_do_not_circle_a_wreck_for_ever():
    """Mirror images are the hardest case, as neither can catch the other. The first five leave one."""
    rules = altered(ONE_ROUND)
    for seed in [1172, 1190, 989, 1067, 1119, *seeds(40)]:
        team, timer = random_team(seed), FlankingTimer()
        rules.play_with(MatchSetup(team, team), lambda kickoff, last=timer: [*pilots(kickoff), last], 1)
        assert max(timer.ticks.values()) < 30 * 20, seed


def test_a_team_against_itself_fights_and_draws():
    rules = altered(ONE_ROUND)
    for seed in seeds(60):
        team = random_team(seed)
        played = rules.play(MatchSetup(team, team))
        assert played.outcome.winner is None, seed
        assert any(event.type == "hit" for event in played.rounds[0].events), seed


@pytest.fixture(scope="module")
def rounds():
    rules = altered(ONE_ROUND)
    played = [rules.play(random_setup(200 + seed), frames=True) for seed in seeds(100)]
    return [(each.rounds[0], rules.tally([each.rounds[0].events])) for each in played]


def test_random_teams_really_fight_and_rarely_hit_friends(rounds):
    totals = sum((Counter(sheet) for _, tally in rounds for sheet in tally.teams.values()), Counter())
    assert totals["hits"] >= 30 * len(rounds)
    assert totals["hits"] > 0.9 * totals["shots"]
    assert totals["friendly_hits"] < 0.01 * totals["hits"]


def test_the_statistics_of_robots_add_up_to_their_team(rounds):
    for played, tally in rounds:
        for side, other in ("AB", "BA"):
            team, robots = tally.teams[side], [tally.robots[f"{side}{slot}"] for slot in (1, 2, 3)]
            assert (
                team["points"]
                == 60 * getattr(played.score, side)
                == team["zone_points"] + 1200 * team["disables"]
            )
            assert team["zone_time"] == sum(robot["zone_time"] for robot in robots)
            assert team["disables"] == tally.teams[other]["times_disabled"]
            dealt = tally.teams[other]["internal_damage"] + team["friendly_internal_damage"]
            assert team["internal_damage_taken"] == dealt


def test_a_round_is_small_enough_to_store_and_to_send(rounds):
    for played, _ in rounds:
        frames = len(zlib.compress(played.frames))
        assert frames < 150_000
        assert (
            3 * (frames + len(zlib.compress(played.commands)) + len(canonical_json(played.events))) < 500_000
        )
