"""How many rounds of each sport one core plays in a second."""

import statistics
import time
from collections.abc import Sequence

from engine.balance.suite import Field
from engine.dice import Dice
from engine.registry import sports
from engine.sport import MatchSetup, Rules, Sport
from league.bench.figures import Figure

_MATCHES = 40
_PASSES = 7
_LEAST_PASS_S = 0.3
_TARGETS = {"cfl": 2_000, "torque": 5}


def measure_sports() -> list[Figure]:
    """Whole matches with their events and checksums, sampled from the balance suite. The median counts."""
    return [_measure(sport) for sport in sports()]


def _measure(sport: Sport) -> Figure:
    rules = sport.shipped_rules(sport.default_ruleset)
    pairs = Dice("bench").sample(Field(rules).pairs(), _MATCHES)
    setups = [
        MatchSetup(rules.read_team(a.team), rules.read_team(b.team), seed=str(number))
        for number, (a, b) in enumerate(pairs)
    ]
    return Figure(
        f"{sport.key}_rounds_per_s",
        f"{sport.name} {sport.nouns.round}s in a CPU second",
        statistics.median(_rate(rules, setups) for _ in range(_PASSES)),
        at_least=_TARGETS.get(sport.key),
    )


def _rate(rules: Rules, setups: Sequence[MatchSetup]) -> float:
    started, rounds = time.process_time(), 0
    while (spent := time.process_time() - started) < _LEAST_PASS_S:
        rounds += sum(len(rules.play(setup).rounds) for setup in setups)
    return rounds / spent
