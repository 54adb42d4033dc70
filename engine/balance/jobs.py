"""Matches in small batches that any process can play. A job and its answer are plain JSON."""

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from engine.balance.lab import Contender, Counts, Lab
from engine.balance.report import Result

# Few enough that a worker is soon free again.
MATCHES_PER_JOB = 25

Job = dict[str, Any]
Answer = list[Any]
Pair = tuple[Contender, Contender]


class Step(NamedTuple):
    """Jobs that may be played in any order, or all at once."""

    label: str
    jobs: Sequence[Job]


Product = TypeVar("Product")
# Yields steps, is sent each one's answers in the order of its jobs, and returns what they show.
Procedure = Generator[Step, Sequence[Answer], Product]


class Trial(NamedTuple):
    """A match that has been played."""

    a: Contender
    b: Contender
    score: tuple[int, int]
    winner: str | None
    ticks: int
    counts: Counts

    def half_wins(self, side: str = "A") -> int:
        return 1 if self.winner is None else 2 * (self.winner == side)

    def result(self) -> Result:
        return Result(
            a=self.a.name,
            a_policy=self.a.policy,
            b=self.b.name,
            b_policy=self.b.policy,
            score={"A": self.score[0], "B": self.score[1]},
            winner=self.winner,
        )


def matches_in(job: Job) -> int:
    return len(job["pairs"])


def run_job(lab: Lab, job: Job) -> Answer:
    contenders = [Contender(*each) for each in job["contenders"]]
    observations = lab.observe((contenders[a], contenders[b]) for a, b in job["pairs"])
    return [[*outcome.score, outcome.winner, ticks, dict(counts)] for outcome, ticks, counts in observations]


def play(label: str, pairs: Sequence[Pair]) -> Procedure[list[Trial]]:
    if not pairs:
        return []
    starts = range(0, len(pairs), MATCHES_PER_JOB)
    answers = yield Step(label, [_job(pairs[start : start + MATCHES_PER_JOB]) for start in starts])
    rows = (row for answer in answers for row in answer)
    return [
        Trial(a, b, (score_a, score_b), winner, ticks, counts)
        for (a, b), (score_a, score_b, winner, ticks, counts) in zip(pairs, rows, strict=True)
    ]


def totals_of(trials: Iterable[Trial]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for trial in trials:
        totals.update(trial.counts)
    return totals


def _job(pairs: Sequence[Pair]) -> Job:
    contenders = {(each.name, each.policy): each for pair in pairs for each in pair}
    places = {key: place for place, key in enumerate(contenders)}
    return {
        "contenders": [list(each) for each in contenders.values()],
        "pairs": [[places[each.name, each.policy] for each in pair] for pair in pairs],
    }
