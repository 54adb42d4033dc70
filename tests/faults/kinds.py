"""The faults. Each waits for its moment and strikes, or raises `NothingToStrike` when the round is over."""

import signal
import time
from contextlib import suppress
from functools import partial

import psutil

from tests.faults.database_server import FAST, IMMEDIATE
from tests.faults.rig import LEASE_SECONDS, QUEUE
from tests.league.processes import kill


class NothingToStrike(Exception):
    pass


class Faults:
    """Each returns whether a match was in a worker's hands, or being written, as it struck."""

    def __init__(self, rig, random):
        self.rig, self.random = rig, random
        self._old_tasks, self._stalled, self._last_head = [], set(), None

    def strike(self, kind):
        """Once the ledger has grown since the last fault, so that each meets other work."""
        self._await(lambda: self.rig.has_work() and self.rig.head() != self._last_head)
        in_flight = getattr(self, kind)()
        self._last_head = self.rig.head()
        return in_flight

    def kill_a_worker(self):
        self.rig.replace_worker(self._freeze(self.rig.busy_workers))
        return True

    def kill_a_workers_child(self):
        return self._kill_the_child_of(self._freeze(self.rig.busy_workers))

    def kill_a_writer(self):
        return self._kill_the_child_of(self._freeze(self.rig.writers))

    def stall_a_worker(self):
        """For less than a lease, or for more. Other faults go on meanwhile."""
        seconds = self.random.uniform(0.5, 2) * LEASE_SECONDS
        self._await_an_end_to_stalls()
        name = self._freeze(self.rig.busy_workers)
        self._stalled.add(name)
        self.rig.later(seconds, partial(self._wake, name))
        return True

    def stall_a_writer(self):
        """It is not woken until the league has moved on without it."""
        self._await_an_end_to_stalls()
        name = self._freeze(self.rig.writers)
        head = self.rig.head()
        self.rig.wait_until(
            lambda: self.rig.head() != head or not self.rig.has_work(), "a write past a stalled worker"
        )
        self._wake(name)
        return True

    def restart_postgresql(self):
        return self._restart_postgresql(FAST)

    def crash_postgresql(self):
        return self._restart_postgresql(IMMEDIATE)

    def empty_redis(self):
        self._await(lambda: self.rig.busy_workers() and self.rig.broker.llen(QUEUE))
        self.rig.broker.flushall()
        return self.rig.has_a_match_in_hand()

    def double_beat(self):
        self._await(self.rig.busy_workers)
        self.rig.later(self.random.uniform(2, 4) * LEASE_SECONDS, partial(kill, self.rig.start_beat()))
        return self.rig.has_a_match_in_hand()

    def repeat_tasks(self):
        """Those that are waiting, and some that ran long ago."""
        waiting = self._await(lambda: self.rig.busy_workers() and self.rig.broker.lrange(QUEUE, -20, -1))
        old = self.random.sample(self._old_tasks, min(10, len(self._old_tasks)))
        self.rig.broker.rpush(QUEUE, *waiting, *old)
        self._old_tasks += waiting
        return self.rig.has_a_match_in_hand()

    def reorder_tasks(self):
        self._await(lambda: self.rig.busy_workers() and self.rig.broker.llen(QUEUE) > 2)
        waiting, _ = self.rig.broker.pipeline().lrange(QUEUE, 0, -1).delete(QUEUE).execute()
        self.random.shuffle(waiting)
        if waiting:
            self.rig.broker.rpush(QUEUE, *waiting)
        return self.rig.has_a_match_in_hand()

    def rebuild(self):
        self._await(self.rig.busy_workers)
        process, met_play = self.rig.spawn("rebuild", "rebuild"), False

        def has_ended():
            nonlocal met_play
            met_play = met_play or ("rebuild" in self.rig.writers() and self.rig.has_a_match_in_hand())
            return process.poll() is not None

        self.rig.wait_until(has_ended, "a rebuild")
        assert process.returncode == 0, "a rebuild failed"
        return met_play

    def _await(self, moment):
        def has_come():
            if not (found := moment()) and not self.rig.has_work():
                raise NothingToStrike
            return found

        return self.rig.wait_until(has_come, "work in flight")

    def _await_an_end_to_stalls(self):
        """So that one worker is always left to make progress."""
        self._await(lambda: not self._stalled)

    def _freeze(self, candidates):
        """Stops a worker and looks again, so that what follows is sure to find it in that state."""

        def catch():
            for name in sorted(set(candidates()) & self.rig.workers.keys() - self._stalled):
                self.rig.signal(name, signal.SIGSTOP)
                # For PostgreSQL to act on what it had been sent.
                time.sleep(0.05)
                if name in candidates():
                    return name
                self.rig.signal(name, signal.SIGCONT)
            return None

        return self._await(catch)

    def _wake(self, name):
        self._stalled.discard(name)
        self.rig.signal(name, signal.SIGCONT)

    def _kill_the_child_of(self, name):
        for child in psutil.Process(self.rig.workers[name].pid).children():
            with suppress(psutil.NoSuchProcess):
                child.kill()
        self._wake(name)
        return True

    def _restart_postgresql(self, mode):
        down_for = self.random.uniform(0, 1.5)
        self._await(self.rig.writers)
        self.rig.postgres.stop(mode)
        self.rig.stop_watching()
        time.sleep(down_for)
        self.rig.postgres.start()
        return True


KINDS = [name for name in vars(Faults) if not name.startswith("_") and name != "strike"]
