"""Runs that real servers and workers conduct."""

import json
import signal
import zlib

import psutil
import pytest
import redis

from tests.league.lab.support import (
    assert_all_end,
    descendants,
    ruleset_file,
    small_rules,
    undisturbed_report,
)
from tests.league.processes import REDIS, free_port, kill, needs_servers, wait_until
from tests.league.world import SPORT

pytestmark = pytest.mark.slow

_START = """
from engine.balance.study import Scope
from engine.files import rules_from
from engine.registry import sport_named
from league.lab.runs import start_run
sport = sport_named("torqestra")
start_run(sport, rules_from(sport, {!r}), Scope())
"""
QUICK_TO_RECOVER = {"TWL_LEASE_SECONDS": "5", "TWL_SWEEP_SECONDS": "0.3"}


def long_rules():
    """Long enough to be caught in the middle."""
    return small_rules("long", legal=3, round_s=180)


def start_a_run(installation, rules):
    installation.succeed("shell", "-c", _START.format(str(ruleset_file(installation.folder, rules))))


def status(installation):
    return installation.rows("SELECT status FROM lab_run")[0][0]


def finished_report(installation):
    wait_until(lambda: status(installation) in ("complete", "failed"), "the run to end")
    ((report, error),) = installation.rows("SELECT report, error FROM lab_run")
    assert not error
    return json.loads(zlib.decompress(report))


def of_the_lab(process):
    own = psutil.Process(process.pid).nice()
    return [child for child in descendants(process) if child.nice() > own]


def test_a_server_plays_a_run_in_the_background_and_takes_it_up_again_after_being_killed(installation):
    installation.succeed("migrate")
    start_a_run(installation, long_rules())
    server = installation.start("serve", "--port", free_port())
    wait_until(lambda: installation.count("lab_keptanswer"), "some matches")
    lab = of_the_lab(server)
    server.kill()
    assert_all_end(lab)
    assert installation.rows("SELECT status, report FROM lab_run") == [("running", None)]

    server = installation.start("serve", "--port", free_port())
    assert finished_report(installation) == undisturbed_report(long_rules())
    wait_until(lambda: not of_the_lab(server), "the lab's processes to end")


@pytest.fixture
def broker(installation):
    broker = redis.Redis.from_url(REDIS)
    broker.flushdb()
    installation.env |= {"REDIS_URL": REDIS} | QUICK_TO_RECOVER
    return broker


@needs_servers
def test_a_matchweek_is_played_while_the_lab_holds_all_its_slots_and_has_a_backlog(installation, broker):
    installation.succeed("migrate")
    start_a_run(installation, SPORT.shipped_rules("founding"))
    worker = installation.start("worker", "--beat", "--concurrency", 1)
    wait_until(lambda: broker.llen("lab") > 5, "a backlog")
    # Stopped, the lab frees no slot and empties no queue: whatever waited for it would wait for ever.
    lab = of_the_lab(worker)
    for process in lab:
        process.suspend()
    installation.schedule_a_past_season()
    wait_until(lambda: installation.count("standings_standingsnapshot"), "the first week's table")
    assert (status(installation), broker.llen("lab") > 0) == ("running", True)

    for process in lab:
        process.resume()
    everything = descendants(worker)
    worker.send_signal(signal.SIGTERM)
    assert worker.wait(30) == 0
    assert_all_end(everything)


@needs_servers
def test_a_run_survives_a_killed_worker_and_an_emptied_redis(installation, broker):
    installation.succeed("migrate")
    start_a_run(installation, long_rules())
    doomed = installation.start("worker", "--beat", "--concurrency", 1)
    wait_until(lambda: installation.count("lab_keptanswer"), "some matches")
    kill(doomed)
    broker.flushdb()
    kept = installation.count("lab_keptanswer")
    assert status(installation) == "running"

    installation.start("worker", "--beat", "--concurrency", 1)
    wait_until(lambda: installation.count("lab_keptanswer") > kept, "more matches")
    broker.flushdb()
    assert finished_report(installation) == undisturbed_report(long_rules())


@needs_servers
def test_the_command_plays_on_workers_and_goes_on_alone_when_they_vanish(installation, broker):
    installation.succeed("migrate")
    worker = installation.start("worker", "--only", "lab", "--concurrency", 1)
    wait_until(lambda: broker.exists("_kombu.binding.lab"), "the worker")
    small = installation.run(
        "balance", "--ruleset", ruleset_file(installation.folder, small_rules()), "--json"
    )
    assert small.stderr == "Playing on the workers.\n"
    assert json.loads(small.stdout) == undisturbed_report(small_rules())

    long, log = ruleset_file(installation.folder, long_rules()), installation.folder / "log"
    with log.open("w") as output:
        study = installation.start("balance", "--ruleset", long, "--json", output=output)
    wait_until(lambda: broker.llen("lab"), "a backlog")
    # Asked to stop, a worker might still finish so small a study.
    kill(worker)
    assert study.wait(90) == 0
    _, notice, report = log.read_text().splitlines()
    assert notice == "Going on with this machine's cores: the workers have stopped answering."
    assert json.loads(report) == undisturbed_report(long_rules())
