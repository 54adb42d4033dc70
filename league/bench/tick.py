"""What a tick costs, against one step of a bare physics library in the same run."""

import statistics
import time
from itertools import combinations
from pathlib import Path

import pymunk

from engine.files import read_file
from engine.registry import DEFAULT_SPORT, sport_named
from engine.sport import MatchSetup
from league.bench.figures import Figure

_TEAMS = Path(__file__).parent / "tick_teams"
_RULESET = "founding"
_PASSES = 9
_PYMUNK_STEPS = 10_800
_US_PER_S = 1_000_000


def measure_tick() -> list[Figure]:
    """CPU time of whole matches, as `twl match --repeat` plays them, divided by their ticks.

    The two are timed in alternation, and each figure is a median, so a busy spell favours neither.
    """
    rules = sport_named(DEFAULT_SPORT).shipped_rules(_RULESET)
    lineups = [rules.read_team(read_file(path)) for path in sorted(_TEAMS.glob("*.toml"))]
    setups = [MatchSetup(a, b) for a, b in combinations(lineups, 2)]
    tick_us, step_us = [], []
    for _ in range(_PASSES):
        started = time.process_time()
        ticks = sum(played.ticks for setup in setups for played in rules.play(setup).rounds)
        tick_us.append((time.process_time() - started) * _US_PER_S / ticks)
        step_us.append(_pymunk_step_us())
    tick, step = statistics.median(tick_us), statistics.median(step_us)
    return [
        Figure("tick_us", "Tick, with pilots, events and checksums", tick, "µs"),
        Figure("pymunk_step_us", "Bare pymunk step", step, "µs"),
        Figure("tick_ratio", "Tick against pymunk step", tick / step, "×", at_most=3),
    ]


def _pymunk_step_us() -> float:
    space = _bare_scene()
    started = time.process_time()
    for _ in range(_PYMUNK_STEPS):
        space.step(0.05)
    return (time.process_time() - started) * _US_PER_S / _PYMUNK_STEPS


def _bare_scene() -> pymunk.Space:
    """Six circles bouncing for ever round the founding arena, with no rules at all."""
    space = pymunk.Space()
    corners = [(0, 0), (30, 0), (30, 20), (0, 20)]
    shapes: list[pymunk.Shape] = [
        pymunk.Segment(space.static_body, corners[wall], corners[(wall + 1) % 4], 0.1) for wall in range(4)
    ]
    shapes += [
        pymunk.Poly(space.static_body, [(x, y), (x + 2, y), (x + 2, y + 2), (x, y + 2)])
        for x in (9, 19)
        for y in (6, 12)
    ]
    bodies = [pymunk.Body(100, pymunk.moment_for_circle(100, 0, 0.6)) for _ in range(6)]
    for index, body in enumerate(bodies):
        body.position = (3 + 24 * (index // 3), 5 + 5 * (index % 3))
        body.velocity = (4 if index < 3 else -4, 0.7 * index - 1.9)
        shapes.append(pymunk.Circle(body, 0.6))
    for shape in shapes:
        shape.elasticity = 1.0
    space.add(*bodies, *shapes)
    return space
