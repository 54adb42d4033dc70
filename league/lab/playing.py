"""Takes a study from its first step to its report, whoever plays the matches and wherever they are kept.

Nothing here needs Django, so that `twl balance` and its processes do without it.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import Protocol

from engine.balance.jobs import Answer, Job, Step, matches_in, run_job
from engine.balance.report import Report
from engine.balance.study import Scope, study
from engine.canonical import digest_of
from engine.registry import sport_named
from engine.sport import Rules, Sport

MOST_SEED = 2**31 - 1
# How long players may keep the conductor waiting without a word.
PULSE_SECONDS = 0.5


class WorkersGone(Exception):
    """Redis is out of reach, or no worker is answering."""


class Players(Protocol):
    def play(self, jobs: Mapping[str, Job]) -> Iterator[Mapping[str, Answer]]:
        """Each job's answer, once, under its key. It yields at least every `PULSE_SECONDS`, if only `{}`."""

    def close(self) -> None: ...


class Notebook(Protocol):
    """The answers so far, from which an interrupted study goes on."""

    def answer_to(self, key: str) -> Answer | None: ...

    def keep(self, key: str, answer: Answer) -> None: ...


# Is told the step and the number of matches so far. It may raise, to stop the study.
Progress = Callable[[str, int], None]


def play_study(
    sport: Sport, rules: Rules, scope: Scope, players: Players, notebook: Notebook, progress: Progress
) -> Report:
    numbers, played = count(), 0

    def answers_to(step: Step) -> Sequence[Answer]:
        nonlocal played
        # A key covers the job itself, so an answer is never taken for that of other teams.
        jobs = {digest_of([next(numbers), job]): job for job in step.jobs}
        answers = {key: kept for key in jobs if (kept := notebook.answer_to(key)) is not None}
        played += sum(matches_in(jobs[key]) for key in answers)
        progress(step.label, played)
        missing = {key: job for key, job in jobs.items() if key not in answers}
        for arrived in players.play(missing) if missing else ():
            for key, answer in arrived.items():
                notebook.keep(key, answer)
                played += matches_in(jobs[key])
            answers |= arrived
            progress(step.label, played)
        return [answers[key] for key in jobs]

    steps = study(sport, rules, scope)
    try:
        step = next(steps)
        while True:
            step = steps.send(answers_to(step))
    except StopIteration as end:
        report: Report = end.value
        return report


def answer_job(sport_key: str, document: str, job: Job) -> Answer:
    """For the process that plays it, which is sent the ruleset as JSON."""
    return run_job(rules_in(sport_key, document).lab, job)


@lru_cache(maxsize=4)
def rules_in(sport_key: str, document: str) -> Rules:
    return sport_named(sport_key).rules(json.loads(document))
