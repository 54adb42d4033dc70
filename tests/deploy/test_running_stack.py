"""`stack.py up` and `down`, with real servers and a stand-in for the league's own commands."""

import os
import shlex
import signal
import socket
import sys

import psycopg
import pytest
import redis

from tests.deploy.harness import Checkout, all_gone, eventually, finish, needs_servers
from tests.league.processes import free_port

pytestmark = [needs_servers, pytest.mark.slow]


@pytest.fixture(scope="module")
def shared_checkout(tmp_path_factory):
    """Shared because creating a cluster is slow. Only its owner may enter it, and its name is awkward."""
    path = tmp_path_factory.mktemp("stack") / "Zoë's league"
    path.mkdir(mode=0o700)
    return Checkout(path)


@pytest.fixture
def checkout(shared_checkout):
    for trace in shared_checkout.data.glob("home/*"):
        trace.unlink()
    yield shared_checkout
    shared_checkout.stop_all()


class RunningStack:
    def __init__(self, checkout):
        self.port = free_port()
        self.process = checkout.start("up", "--port", self.port)
        address = f"http://127.0.0.1:{self.port}/"
        assert any(address in line for line in self.process.stdout), self.process.stderr.read()
        assert eventually(lambda: "worker --beat" in diary(checkout))

        exports = shlex.split((checkout.data / "env").read_text())
        assert set(exports[::2]) == {"export"}
        self.variables = dict(assignment.split("=", 1) for assignment in exports[1::2])
        self.process_ids = {
            file.stem: int(file.read_text().split()[0]) for file in checkout.data.glob("*/*.pid")
        }
        with self.broker() as broker:
            self.process_ids["redis"] = broker.info()["process_id"]

    def database(self):
        return psycopg.connect(self.variables["DATABASE_URL"], autocommit=True)

    def broker(self):
        return redis.Redis.from_url(self.variables["REDIS_URL"])

    def is_gone(self):
        return all_gone(self.process_ids.values())


def diary(checkout):
    file = checkout.data / "home/diary"
    return file.read_text().splitlines() if file.exists() else []


def test_data_is_private_and_is_kept_between_runs(checkout):
    first = RunningStack(checkout)
    assert first.variables["TWL_HOME"] == str(checkout.data / "home")
    private = [checkout.path, checkout.data, checkout.data / "env", checkout.data / "postgres-password"]
    assert [path.stat().st_mode & 0o777 for path in private] == [0o700, 0o700, 0o600, 0o600]
    with first.database() as database, first.broker() as broker:
        database.execute("CREATE TABLE kept AS SELECT '鋼鉄の狼' AS name")
        broker.set("kept", "yes")

    assert checkout.run("down").stdout == "Stopped.\n"
    assert finish(first.process).returncode == 0

    second = RunningStack(checkout)
    with second.database() as database, second.broker() as broker:
        assert database.execute("SELECT name, length(name) FROM kept").fetchall() == [("鋼鉄の狼", 4)]
        assert database.execute("SHOW fsync").fetchall() == [("on",)]
        assert broker.get("kept") == b"yes"


def test_a_second_copy_is_refused_and_leaves_the_first_alone(checkout):
    first = RunningStack(checkout)
    second = checkout.run("up", "--port", free_port())
    assert second.returncode == 1
    assert "already running" in second.stderr
    assert (checkout.data / "env").exists()
    assert first.process.poll() is None


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=lambda stop: stop.name)
def test_a_signal_stops_everything_in_order_even_with_a_client_connected(checkout, stop):
    stack = RunningStack(checkout)
    with stack.database():
        stack.process.send_signal(stop)
        run = finish(stack.process)
    assert (run.returncode, run.stderr) == (0, "")
    assert (diary(checkout)[0], diary(checkout)[-2:]) == ("migrate", ["stop serve", "stop worker"])
    assert "database system is shut down" in (checkout.data / "logs/postgresql.log").read_text()
    assert not (checkout.data / "env").exists()
    assert stack.is_gone()


@pytest.mark.parametrize(("part", "name"), [("worker", "worker"), ("postmaster", "PostgreSQL")])
def test_when_one_part_dies_the_rest_are_stopped_and_it_is_named(checkout, part, name):
    stack = RunningStack(checkout)
    os.kill(stack.process_ids[part], signal.SIGKILL)
    run = finish(stack.process)
    assert run.returncode == 1
    assert run.stderr.startswith(f"stack: {name} was ended by signal 9.")
    assert stack.is_gone()


@pytest.mark.parametrize(("command", "name"), [("migrate", "migration"), ("serve", "web server")])
def test_a_part_that_fails_to_start_is_quoted(checkout, command, name):
    run = checkout.run("up", "--port", free_port(), FAILING_COMMAND=command)
    assert run.returncode == 1
    assert run.stderr == f"stack: {name} exited with status 1. Its last words:\n  {command} is out of order\n"
    assert not (checkout.data / "postgres/postmaster.pid").exists()


def test_a_starting_stack_offers_no_variables_and_can_be_stopped(checkout):
    checkout.data.mkdir(mode=0o700, exist_ok=True)
    (checkout.data / "env").write_text("export REDIS_URL=from-an-earlier-run\n")
    process = checkout.start("up", "--port", free_port(), HANGING_COMMAND="migrate")
    assert eventually(lambda: diary(checkout) == ["migrate"])
    assert not (checkout.data / "env").exists()
    checkout.run("down")
    assert finish(process).returncode == 0
    assert diary(checkout) == ["migrate", "stop migrate"]
    assert not (checkout.data / "postgres/postmaster.pid").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux signals a process when its parent dies")
def test_the_servers_end_even_if_the_stack_is_killed_outright(checkout):
    stack = RunningStack(checkout)
    # With the stack dead, nobody is left to collect what the stand-in worker abandons.
    os.kill(stack.process_ids.pop("straggler"), signal.SIGKILL)
    stack.process.kill()
    finish(stack.process)
    assert stack.is_gone()
    assert checkout.run("down").stdout.startswith("No stack is running")


def test_a_port_in_use_is_refused_before_anything_starts(checkout, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = checkout.run("up", "--port", taken.getsockname()[1], "--data", tmp_path)
    assert run.returncode == 1
    assert "Choose another with --port" in run.stderr
    assert not (tmp_path / "postgres").exists()


def test_a_cluster_that_the_stack_did_not_make_is_left_alone(checkout, tmp_path):
    (tmp_path / "postgres").mkdir()
    run = checkout.run("up", "--port", free_port(), "--data", tmp_path)
    assert run.returncode == 1
    assert "left alone" in run.stderr
    assert list((tmp_path / "postgres").iterdir()) == []


@pytest.mark.parametrize("arguments", [[], ["test"], ["up", "--port", "0"], ["up", "--port", "web"]])
def test_wrong_usage_is_explained(checkout, arguments):
    run = checkout.run(*arguments)
    assert run.returncode == 2
    assert run.stderr.startswith("usage:")
