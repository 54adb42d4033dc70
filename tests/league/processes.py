"""Runs `twl` as real processes, on the kind of database that this test run is for."""

import json
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPException
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener
from uuid import uuid4

import psycopg
import pytest

POSTGRESQL = os.environ.get("TEST_DATABASE_URL")
REDIS = os.environ.get("TEST_REDIS_URL")
if REDIS and (_process := os.environ.get("PYTEST_XDIST_WORKER")):
    # Tests that run side by side would take each other's tasks.
    REDIS = urlsplit(REDIS)._replace(path=f"/{_process.removeprefix('gw')}").geturl()
needs_servers = pytest.mark.skipif(not (POSTGRESQL and REDIS), reason="runs in the PostgreSQL and Redis pass")

_ROOT = Path(__file__).parents[2]
_SCHEDULE_A_PAST_SEASON = """
from django.utils import timezone
from league.demo.founding import found_league, open_season
from league.demo.timeline import season_dates
open_season(found_league(4), 1, season_dates(1, 4, timezone.now().date())[0], coaches=True)
"""


def wait_until(condition, what, seconds=90):
    deadline = time.monotonic() + seconds
    while not (answer := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return answer


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Installation(ExitStack):
    def __init__(self, folder, postgresql=POSTGRESQL):
        super().__init__()
        self.folder = folder
        self.home = folder / "home"
        ours = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL")
        self.env = {name: value for name, value in os.environ.items() if name not in ours}
        self.env["TWL_HOME"] = str(self.home)
        if postgresql:
            name = f"twl_{uuid4().hex}"
            admin = self.enter_context(psycopg.connect(postgresql, autocommit=True))
            admin.execute(f"CREATE DATABASE {name}")
            self.callback(admin.execute, f"DROP DATABASE {name} WITH (FORCE)")
            self.env["DATABASE_URL"] = urlsplit(postgresql)._replace(path=f"/{name}").geturl()

    def run(self, *arguments, **env):
        command = [sys.executable, _ROOT / "manage.py", *map(str, arguments)]
        return subprocess.run(
            command, env=self.env | env, capture_output=True, text=True, timeout=200, check=False
        )

    def succeed(self, *arguments, **env):
        done = self.run(*arguments, **env)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def start(self, *arguments, output=None, **env):
        """In a process group of its own, so that its children can be signalled with it."""
        process = subprocess.Popen(
            [sys.executable, _ROOT / "manage.py", *map(str, arguments)],
            env=self.env | env,
            start_new_session=True,
            stdout=output,
            stderr=output,
        )
        self.callback(kill, process)
        return process

    def serve(self, **env):
        """Returns the site's address. What the server prints, email included, is for `printed_link`."""
        port, output = free_port(), self.enter_context((self.folder / "server.log").open("w"))
        self.start("serve", "--port", port, output=output, PYTHONUNBUFFERED="1", **env)
        wait_until(lambda: fetch(port, "/health/"), "the server")
        return f"http://127.0.0.1:{port}"

    def printed_link(self, kind):
        pattern, log = rf"http://\S+/account/{kind}/\S+/", self.folder / "server.log"
        return wait_until(lambda: re.findall(pattern, log.read_text()), f"a {kind} link", seconds=10)[-1]

    def schedule_a_past_season(self):
        """The first season of a four-team demo, with every fixture due and none played."""
        self.succeed("migrate")
        self.succeed("shell", "-c", _SCHEDULE_A_PAST_SEASON)

    def connect(self):
        if url := self.env.get("DATABASE_URL"):
            return psycopg.connect(url)
        return sqlite3.connect(self.home / "league.sqlite3")

    def rows(self, query):
        with closing(self.connect()) as connection:
            return connection.execute(query).fetchall()

    def count(self, table):
        return self.rows(f"SELECT count(*) FROM {table}")[0][0]

    def league_results(self):
        return self.rows(
            """SELECT season_id, week, team_a_id, team_b_id, score_a, score_b, checksum
            FROM seasons_fixture JOIN seasons_result ON match_id = id WHERE stage = 'league'
            ORDER BY season_id, week, team_a_id"""
        )


def kill(process):
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def fetch(port, path):
    """None while the server is not answering."""
    try:
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}{path}", timeout=20) as reply:
            text = reply.read().decode()
            return json.loads(text) if "json" in reply.headers["Content-Type"] else text
    except (OSError, HTTPException):
        return None
