"""`stack.py test`"""

import os
import pwd
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psycopg
import pytest
import redis

from tests.deploy.harness import Checkout, all_gone, finish, needs_servers

GIVEN = {"TEST_DATABASE_URL": "given-database", "TEST_REDIS_URL": "given-redis"}
SHOW_URLS = "echo $TEST_DATABASE_URL $TEST_REDIS_URL"


@pytest.fixture
def checkout(tmp_path):
    checkout = Checkout(tmp_path / "checkout")
    yield checkout
    checkout.stop_all()


def python_for(user):
    """Root's own interpreter may be somewhere that other users cannot reach."""
    for python in (sys.executable, "/usr/bin/python3"):
        with suppress(OSError, subprocess.CalledProcessError):
            subprocess.run([python, "-c", "from typing import Self"], user=user, cwd="/", check=True)
            return python
    return pytest.skip("there is no Python 3.11 that an ordinary user can run")


@needs_servers
def test_a_command_gets_private_servers_that_are_gone_afterwards(checkout, tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir(mode=0o700)
    script = f"{SHOW_URLS}; read line; exit 7"
    stack = checkout.start("test", "--", "sh", "-c", script, TMPDIR=scratch, LC_ALL="POSIX", PGDATA="/absent")
    database_url, redis_url = stack.stdout.readline().split()

    with psycopg.connect(database_url, autocommit=True) as database:
        database.execute("CREATE DATABASE another")
        settings = dict(database.execute("SELECT name, setting FROM pg_settings"))
    assert [settings[name] for name in ("listen_addresses", "server_encoding", "fsync")] == [
        "127.0.0.1",
        "UTF8",
        "off",
    ]
    with pytest.raises(psycopg.OperationalError, match="password authentication failed"):
        psycopg.connect(database_url, password="wrong")

    with redis.Redis.from_url(redis_url) as broker:
        assert broker.config_get("bind") == {"bind": "127.0.0.1"}
        redis_id = broker.info()["process_id"]
    with pytest.raises(redis.AuthenticationError):
        redis.Redis("127.0.0.1", urlsplit(redis_url).port, retry=None).ping()
    [lock_file] = scratch.glob("*/postgres/postmaster.pid")
    postgres_id = lock_file.read_text().split()[0]

    assert finish(stack).returncode == 7
    assert all_gone([postgres_id, redis_id])
    assert list(scratch.iterdir()) == []
    assert scratch.stat().st_mode & 0o777 == 0o700


@needs_servers
@pytest.mark.skipif(os.geteuid() != 0, reason="every other test already runs as an ordinary user")
def test_an_ordinary_user_needs_no_privileges():
    nobody = pwd.getpwnam("nobody").pw_uid
    python = python_for(nobody)
    with TemporaryDirectory() as folder:
        os.chown(folder, nobody, -1)
        run = Checkout(Path(folder)).run(
            "test", "--", "sh", "-c", SHOW_URLS, python=python, user=nobody, TMPDIR=folder
        )
    assert (run.returncode, run.stderr) == (0, "")
    assert [urlsplit(url).scheme for url in run.stdout.split()] == ["postgres", "redis"]


@needs_servers
def test_a_signal_stops_the_command_and_only_the_missing_server_was_started(checkout):
    script = f"{SHOW_URLS} $$; exec sleep 120"
    stack = checkout.start("test", "--", "sh", "-c", script, TEST_DATABASE_URL="given-database")
    database_url, redis_url, command_id = stack.stdout.readline().split()
    with redis.Redis.from_url(redis_url) as broker:
        redis_id = broker.info()["process_id"]
    stack.terminate()
    assert (database_url, finish(stack).returncode) == ("given-database", 128 + signal.SIGTERM)
    assert all_gone([command_id, redis_id])


def test_servers_that_are_given_are_used_as_they_are(checkout):
    run = checkout.run("test", "--", "/bin/sh", "-c", SHOW_URLS, PATH="", **GIVEN)
    assert (run.returncode, run.stdout) == (0, "given-database given-redis\n")


def test_a_command_ended_by_a_signal_has_the_status_a_shell_would_give(checkout):
    assert checkout.run("test", "--", "sh", "-c", "kill $$", **GIVEN).returncode == 128 + signal.SIGTERM


def test_a_command_that_does_not_exist_is_named(checkout):
    run = checkout.run("test", "--", "no-such-program", **GIVEN)
    assert run.returncode == 1
    assert run.stderr.startswith("stack: ")
    assert "no-such-program" in run.stderr


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_without_the_servers_the_command_is_not_run_which_fails_only_in_ci(checkout, ci, status):
    run = checkout.run("test", "--", "/bin/sh", "-c", "echo ran", PATH="", CI=ci)
    assert (run.returncode, run.stdout) == (status, "")
    assert "is not installed. On Debian or Ubuntu: `sudo apt-get install" in run.stderr
