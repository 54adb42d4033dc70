"""Tests that neither a side nor a robot's ID decides anything."""

from collections.abc import Sequence

from engine.balance.jobs import Pair, Procedure, Trial, play
from engine.balance.lab import Contender
from engine.balance.measures import win_rate
from engine.balance.report import SelfMatches, SlotTest
from engine.balance.suite import Field
from engine.dice import Dice

# How many of each composition's suite matches are played again in every other order.
_SAMPLES = 3


def self_pairs(field: Field) -> list[Pair]:
    """None where dice decide, since such a match need not end level."""
    return [(each, each) for each in field.contenders] if field.lab.mirrored else []


def run_self_matches(field: Field) -> Procedure[SelfMatches]:
    trials = yield from play("Self-matches", self_pairs(field))
    return SelfMatches(
        matches=len(trials),
        not_level=sum(trial.score[0] != trial.score[1] for trial in trials),
        results=[trial.result() for trial in trials],
    )


def slot_test_size(field: Field) -> int:
    if len(field.legal) < 2:
        return 0
    return sum(_SAMPLES * len(field.lab.renumbered(each[0])) for each in field.legal.values())


def run_slot_test(field: Field, suite: Sequence[Trial]) -> Procedure[tuple[SlotTest, list[Contender]]]:
    repeats = [
        (original, renumbered)
        for name in field.legal
        for original in Dice("slots", name).sample([each for each in suite if each.a.name == name], _SAMPLES)
        for renumbered in field.lab.renumbered(original.a)
    ]
    trials = yield from play("Slot permutations", [(a, original.b) for original, a in repeats])
    originals = [original for original, _ in repeats]
    test = SlotTest(
        matches=len(trials),
        changed_scores=sum(old.score != new.score for old, new in zip(originals, trials, strict=True)),
        changed_winners=sum(old.winner != new.winner for old, new in zip(originals, trials, strict=True)),
        win_rate_before=win_rate(originals),
        win_rate_after=win_rate(trials),
        results=[trial.result() for trial in trials],
    )
    return test, [trial.a for trial in trials]
