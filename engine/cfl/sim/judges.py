"""The judges' cards."""

from collections.abc import Sequence

from engine.canonical import Document
from engine.cfl.ruleset import CATEGORIES, Judging
from engine.cfl.sim.rolls import Roll
from engine.sport import Score, Side


def card_of(judging: Judging, a: Sequence[int], b: Sequence[int], roll: Roll) -> Document:
    """One judge's marks, from the two robots' tallies in the order of `CATEGORIES`."""
    marks = {}
    whole = judging.category_points
    for category, tally_a, tally_b in zip(CATEGORIES, a, b, strict=True):
        roll_a, roll_b = roll(judging.judge_die), roll(judging.judge_die)
        seen_a, seen_b = tally_a + roll_a, tally_b + roll_b
        tie_roll = roll(2) if seen_a == seen_b else None
        # Rounded half up, in whole numbers.
        lead = (2 * whole * max(seen_a, seen_b) + seen_a + seen_b) // (2 * (seen_a + seen_b))
        points = lead if seen_a > seen_b or tie_roll == 1 else whole - lead
        marks[category] = {
            "points": [points, whole - points],
            "rolls": [roll_a, roll_b],
            "tallies": [tally_a, tally_b],
            "tie_roll": tie_roll,
        }
    return marks


def score_of(cards: Sequence[Document]) -> Score:
    a = b = 0
    for card in cards:
        for category in CATEGORIES:
            points_a, points_b = card[category]["points"]
            a, b = a + points_a, b + points_b
    return Score(a, b)


def knockout_score(judging: Judging, winner: Side) -> Score:
    won, lost = judging.card - judging.knocked_out_points, judging.knocked_out_points
    return Score(won, lost) if winner == "A" else Score(lost, won)
