"""The kind of file that the resolver runs from, and the checksums of some random bouts."""

from pathlib import Path
from random import Random

from engine.cfl.sim import bout
from engine.sport import Lineup, MatchSetup
from tests.engine.cfl.support import RULES, random_robot


def fingerprint():
    yield Path(bout.__file__).suffix
    for seed in range(150):
        dice = Random(seed)
        a, b = (Lineup(side, (random_robot(dice),)) for side in "AB")
        yield RULES.play(MatchSetup(a, b, seed=str(seed))).checksum
