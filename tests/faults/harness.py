"""Opens rounds of seasons until every fault has struck, then checks the league against a quiet one."""

import subprocess
import time
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from tests.faults.checks import problems_in
from tests.faults.kinds import KINDS, Faults, NothingToStrike
from tests.faults.rig import Rig
from tests.league.processes import Installation, kill

_COUNTED = {
    "seasons": "seasons_season",
    "matches": "seasons_result",
    "snapshots": "standings_standingsnapshot",
    "articles": "news_article",
}


@dataclass
class Outcome:
    struck: Counter = field(default_factory=Counter)
    in_flight: Counter = field(default_factory=Counter)
    rounds: int = 0
    counts: dict = field(default_factory=dict)
    problems: list = field(default_factory=list)


def plan(count, seed):
    """Every kind once in a seeded order, and then again. The moment of each depends on the machine."""
    random, kinds = Random(seed), []
    while len(kinds) < count:
        kinds += random.sample(KINDS, len(KINDS))
    return kinds[:count]


def in_shell(call):
    return "shell", "-c", f"from tests.faults import rounds; rounds.{call}"


def run(folder, count, seed, say=lambda text: None):
    with Rig(folder) as rig, Installation(folder / "undisturbed", postgresql=None) as undisturbed:
        return _Run(rig, undisturbed, seed, say).outcome_of(plan(count, seed))


class _Run:
    def __init__(self, rig, undisturbed, seed, say):
        self._rig, self._undisturbed, self._seed, self._say = rig, undisturbed, seed, say
        self._outcome, self._heads_seen = Outcome(), []

    def outcome_of(self, kinds):
        rig, outcome = self._rig, self._outcome
        self._alone = self._undisturbed.start("migrate", output=subprocess.DEVNULL)
        rig.start()
        beat = rig.start_beat()
        for name in ("worker-1", "worker-2"):
            rig.start_worker(name)
        self._strike(kinds)

        self._say("Letting the seasons end.")
        rig.wait_until(lambda: not rig.has_work(), "the seasons to end", seconds=600)
        rig.wait_until(lambda: not rig.rows("SELECT 1 FROM news_assignment"), "the news", seconds=600)
        rig.end_every_fault()
        for process in (beat, *rig.workers.values()):
            kill(process)

        self._say("Checking.")
        self._await_the_undisturbed()
        outcome.problems = problems_in(rig.league, self._undisturbed, self._heads_seen)
        outcome.counts = {what: rig.league.count(table) for what, table in _COUNTED.items()}
        return outcome

    def _strike(self, kinds):
        faults, began = Faults(self._rig, Random(self._seed)), time.monotonic()
        for number, kind in enumerate(kinds, 1):
            while True:
                try:
                    in_flight = faults.strike(kind)
                    break
                except NothingToStrike:
                    self._open_a_round()
            self._outcome.struck[kind] += 1
            self._outcome.in_flight[kind] += in_flight
            self._heads_seen.append(head := self._rig.head())
            self._say(f"{time.monotonic() - began:6.0f} s  {number:4}  {kind}, at entry {head[0]}")

    def _open_a_round(self):
        """One process plays the same round meanwhile, on SQLite and with no queue."""
        self._outcome.rounds += 1
        arguments = f"({self._seed}, {self._outcome.rounds})"
        self._await_the_undisturbed()
        self._rig.league.succeed(*in_shell(f"open_round{arguments}"))
        self._alone = self._undisturbed.start(*in_shell(f"play_undisturbed{arguments}"), output=self._rig.log)

    def _await_the_undisturbed(self):
        self._rig.wait_until(lambda: self._alone.poll() is not None, "the undisturbed run", seconds=600)
        assert self._alone.returncode == 0, "the undisturbed run failed"
