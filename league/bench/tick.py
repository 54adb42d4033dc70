"""What a tick costs, against one step of a bare physics library in the same run."""

import statistics
import time
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import pymunk

from engine.balance.suite import Field
from engine.files import read_file
from engine.registry import DEFAULT_SPORT, sport_named
from engine.sport import MatchSetup, Rules
from league.bench.figures import Figure

_TEAMS = Path(__file__).parent / "tick_teams"
_RULESET = "founding"
# The suite lists 50 matches for each pair of compositions, so this takes every pair, with varied policies.
_SUITE_STRIDE = 47
_PASSES = 7
_PYMUNK_STEPS = 2_000
_US_PER_S = 1_000_000
_TARGET = 1
_FLOOR = 2


class _Timing(NamedTuple):
    """One play of a match, and the pymunk step that was timed straight after it."""

    ticks: int
    tick_us: float
    step_us: float


def measure_tick() -> list[Figure]:
    """CPU time of whole matches, as `twl match --repeat` plays them, divided by their ticks.

    The two are timed in alternation, and each figure is a median, so a busy spell favours neither.
    """
    rules = sport_named(DEFAULT_SPORT).shipped_rules(_RULESET)
    setups = _mix(rules)
    lengths = [(setup, sum(played.ticks for played in rules.play(setup).rounds)) for setup in setups]
    passes = [[_time(rules, setup, ticks) for setup, ticks in lengths] for _ in range(_PASSES)]
    wholes = [_overall(timings) for timings in passes]
    tick_us = statistics.median(each.tick_us for each in wholes)
    by_match = list(zip(*passes, strict=True))
    worst = max(by_match, key=_ratio)
    setup = setups[by_match.index(worst)]
    pairing = f"{setup.a.name} against {setup.b.name}, {worst[0].ticks:,} ticks"
    return [
        Figure(
            "tick_us", f"Tick, with pilots, events and checksums, in {len(setups)} matches", tick_us, "µs"
        ),
        Figure("ticks_per_cpu_s", "Ticks in a CPU second", _US_PER_S / tick_us),
        Figure(
            "pymunk_step_us", "Bare pymunk step", statistics.median(each.step_us for each in wholes), "µs"
        ),
        Figure("tick_ratio", "Tick against pymunk step", _ratio(wholes), "×", at_most=_FLOOR, aim=_TARGET),
        Figure("tick_ratio_worst", f"Worst: {pairing}", _ratio(worst), "×", at_most=_FLOOR, aim=_TARGET),
    ]


def _mix(rules: Rules) -> list[MatchSetup]:
    """A round robin of varied teams, and a cross-section of the balance suite, much of it short and busy."""
    lineups = [rules.read_team(read_file(path)) for path in sorted(_TEAMS.glob("*.toml"))]
    suite = Field(rules).pairs()[::_SUITE_STRIDE]
    return [
        *(MatchSetup(a, b) for a, b in combinations(lineups, 2)),
        *(MatchSetup(rules.read_team(a.team), rules.read_team(b.team)) for a, b in suite),
    ]


def _time(rules: Rules, setup: MatchSetup, ticks: int) -> _Timing:
    started = time.process_time()
    rules.play(setup)
    return _Timing(ticks, (time.process_time() - started) * _US_PER_S / ticks, _pymunk_step_us())


def _overall(timings: Sequence[_Timing]) -> _Timing:
    weights = [each.ticks for each in timings]
    return _Timing(
        ticks=sum(weights),
        tick_us=statistics.fmean([each.tick_us for each in timings], weights),
        step_us=statistics.fmean([each.step_us for each in timings], weights),
    )


def _ratio(timings: Sequence[_Timing]) -> float:
    return statistics.median(each.tick_us / each.step_us for each in timings)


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
