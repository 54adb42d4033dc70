"""The servers and processes under test, and what can be seen of them from outside."""

import os
import time
from contextlib import ExitStack, suppress

import psycopg
import redis
from servers.redis import Redis
from servers.supervisor import Supervisor

from tests.faults.database_server import DatabaseServer
from tests.league.processes import Installation, kill, wait_until

LEASE_SECONDS = 4
QUEUE = "celery"

_SETTINGS = {"TWL_LEASE_SECONDS": str(LEASE_SECONDS), "TWL_SWEEP_SECONDS": "1"}
_BEAT = "from league.config.celery import app; app.Beat(quiet=True, loglevel='WARNING').run()"
_SESSIONS = "FROM pg_stat_activity WHERE datname = current_database()"
_HELD = "SELECT 1 FROM matchday_lease WHERE holder IS NOT NULL AND expires_at > now()"


class Rig(ExitStack):
    """Each process gives PostgreSQL its name, which is how a fault finds the one that is busy."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.workers, self._watch, self._later = folder, {}, None, []

    def start(self):
        self.postgres = self.enter_context(DatabaseServer(self.folder, self.folder))
        supervisor = Supervisor(self.folder)
        self.callback(supervisor.__exit__)
        redis_url = Redis().start(supervisor, self.folder, durable=False)
        self.broker = self.enter_context(redis.Redis.from_url(redis_url))
        self.league = self.enter_context(Installation(self.folder, postgresql=None))
        self.league.env |= _SETTINGS | {"DATABASE_URL": self.postgres.url, "REDIS_URL": redis_url}
        self.log = self.enter_context((self.folder / "processes.log").open("a"))
        self.callback(self.stop_watching)
        self.league.succeed("migrate")

    def spawn(self, name, *arguments):
        return self.league.start(*arguments, output=self.log, PGAPPNAME=name)

    def start_worker(self, name, before=""):
        """`before` is Python that the worker runs first."""
        arguments = ["worker", "--only", "league", "--concurrency", "1"]
        if before:
            arguments = ["shell", "-c", f"{before}\nfrom league.cli.main import main\nmain({arguments})"]
        self.workers[name] = self.spawn(name, *arguments)

    def start_beat(self):
        return self.spawn("beat", "shell", "-c", _BEAT)

    def signal(self, name, number):
        """To the worker and its child. A process that has not been waited for still owns its ID."""
        assert self.workers[name].poll() is None, f"{name} has exited of its own accord"
        os.killpg(self.workers[name].pid, number)

    def replace_worker(self, name):
        kill(self.workers[name])
        self.start_worker(name)

    def later(self, seconds, action):
        self._later.append((time.monotonic() + seconds, action))

    def end_every_fault(self):
        while self._later:
            self._later.pop()[1]()

    def wait_until(self, condition, what, seconds=180):
        """Meanwhile it ends the faults whose time is up."""

        def look():
            for each in [each for each in self._later if each[0] <= time.monotonic()]:
                self._later.remove(each)
                each[1]()
            return condition()

        return wait_until(look, what, seconds)

    def rows(self, query, *parameters):
        self._watch = self._watch or psycopg.connect(self.postgres.url, autocommit=True)
        return self._watch.execute(query, parameters or None).fetchall()

    def stop_watching(self):
        with suppress(AttributeError):
            self._watch.close()
        self._watch = None

    def head(self):
        return self.rows("SELECT sequence, digest FROM ledger_head")[0]

    def has_work(self):
        unfinished = "SELECT 1 FROM seasons_season WHERE id NOT IN (SELECT season_id FROM seasons_title)"
        return bool(self.rows(unfinished))

    def has_a_match_in_hand(self):
        return bool(self.rows(_HELD))

    def busy_workers(self):
        """Those inside a task that has claimed a match: Celery connects anew for each task."""
        names = self.rows(
            f"SELECT application_name {_SESSIONS} AND EXISTS ({_HELD} AND claimed_at > backend_start)"
        )
        return sorted({name for (name,) in names} & self.workers.keys())

    def writers(self):
        """Whoever holds the ledger's lock."""
        names = self.rows(
            f"""SELECT application_name {_SESSIONS} AND backend_xid IS NOT NULL
            AND wait_event_type IS DISTINCT FROM 'Lock' AND pid IN (
                SELECT pid FROM pg_locks WHERE relation = 'ledger_head'::regclass AND mode = 'RowShareLock'
            )"""
        )
        return [name for (name,) in names]
