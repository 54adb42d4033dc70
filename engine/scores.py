"""The arithmetic of scores and statistics, which is the same in every sport."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from engine.sport import SIDES, Outcome, Score, Side, Statistic, Tally


def leader(score: Score) -> Side | None:
    return None if score.A == score.B else "A" if score.A > score.B else "B"


def total(scores: Iterable[Score]) -> Score:
    scores = list(scores)
    return Score(sum(score.A for score in scores), sum(score.B for score in scores))


def tally_of(
    outcome: Outcome,
    round_scores: Sequence[Score],
    sheets: Mapping[str, Counter[str]],
    statistics: Sequence[Statistic],
) -> Tally:
    """`sheets` has the counts of each side and each robot. Their `wins` come from the outcome."""
    counts = {
        name: {each.key: sheet[each.key] for each in statistics} | {"wins": int(name[0] == outcome.winner)}
        for name, sheet in sheets.items()
    }
    robots = {name: each for name, each in counts.items() if name not in SIDES}
    return Tally(outcome, round_scores, {side: counts[side] for side in SIDES}, robots)
