"""Plays jobs in a process for each core. Threads would not do: the compiled tick holds the GIL."""

import json
import os
from collections.abc import Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context

from engine.balance.jobs import Answer, Job
from engine.errors import Refused
from engine.sport import Rules, Sport
from league.lab.playing import PULSE_SECONDS, answer_job
from league.lab.processes import deaf_to_ctrl_c, end_with_parent, usable_cores

_MOST_FRUITLESS_POOLS = 3


class LocalCores:
    """If a process is killed, its jobs are played again in a new one."""

    def __init__(self, sport: Sport, rules: Rules) -> None:
        self._ruleset = (sport.key, json.dumps(rules.document))
        self._pool: ProcessPoolExecutor | None = None

    def play(self, jobs: Mapping[str, Job]) -> Iterator[Mapping[str, Answer]]:
        waiting, fruitless = dict(jobs), 0
        while waiting:
            try:
                for answers in self._play_in_pool(waiting):
                    for key in answers:
                        del waiting[key]
                        fruitless = 0
                    yield answers
            except BrokenProcessPool:
                self.close()
                if (fruitless := fruitless + 1) == _MOST_FRUITLESS_POOLS:
                    raise Refused(
                        "the processes that play the matches keep dying; is memory short?"
                    ) from None

    def close(self) -> None:
        if pool := self._pool:
            self._pool = None
            # Before Python 3.14 a pool has no public way to stop a job that has begun.
            for process in list(pool._processes.values()):
                process.kill()
            pool.shutdown()

    def _play_in_pool(self, jobs: Mapping[str, Job]) -> Iterator[Mapping[str, Answer]]:
        with deaf_to_ctrl_c():
            # A fork would copy other threads' locks, and an open database.
            pool = self._pool = self._pool or ProcessPoolExecutor(
                usable_cores(), get_context("spawn"), initializer=end_with_parent, initargs=(os.getpid(),)
            )
            keys = {pool.submit(answer_job, *self._ruleset, job): key for key, job in jobs.items()}
        while keys:
            done, _ = wait(keys, PULSE_SECONDS, FIRST_COMPLETED)
            yield {keys.pop(future): future.result() for future in done}
