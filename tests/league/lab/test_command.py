"""`twl balance`."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys

import pytest

from engine.balance.study import Scope
from league.cli.commands import balance
from tests.league.lab.support import (
    InProcess,
    assert_all_end,
    descendants,
    ruleset_file,
    small_rules,
    undisturbed_report,
)
from tests.league.processes import Installation, free_port, wait_until


@pytest.fixture
def small(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(balance, "LocalCores", InProcess())
    return ruleset_file(tmp_path, small_rules())


@pytest.fixture
def interrupted(twl, small, monkeypatch):
    """The arguments that go on, as the command printed them."""

    def interrupt(jobs):
        if jobs == 2:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(balance, "LocalCores", InProcess(interrupt))
        status, out, err = twl("balance", "--ruleset", small, "--seed", 1, "--json")
    assert (status, out, "50 matches are kept" in err) == (130, "", True)
    return shlex.split(re.search("To go on: twl (.*)", err)[1])


def test_people_get_tables_and_flags_and_a_status_of_zero(twl, small):
    status, out, err = twl("balance", "--ruleset", small, "--held-out", "--hunt", 1000)
    assert (status, err) == (0, "")
    for words in ("not a sample", "Counter-strategies", "Exploits", "Parts", "held-out", "Hunter's best"):
        assert words in out
    assert re.search(r"^- \w+ is illegal, and was not played: .*mass", out, re.M)
    assert not list(small.parent.glob("*.checkpoint"))


def test_a_resumed_study_plays_only_the_rest_and_gives_the_same_report(twl, interrupted, tmp_path):
    (checkpoint,) = tmp_path.glob("*.checkpoint")
    with checkpoint.open("ab") as file:
        file.write(b'["a line that a crash cut')
    status, out, _ = twl(*interrupted)
    assert (status, json.loads(out)) == (0, undisturbed_report(small_rules()))
    whole = balance.expected_matches(small_rules(), Scope())
    assert (balance.LocalCores.matches, checkpoint.exists()) == (whole - 50, False)


def test_a_checkpoint_that_does_not_fit_is_refused_and_left_alone(twl, interrupted, small, monkeypatch):
    (checkpoint,) = small.parent.glob("*.checkpoint")
    kept = checkpoint.read_bytes()

    def complaint(*arguments):
        status, out, err = twl(*arguments)
        assert (out, "To go on" in err) == ("", False)
        return status, err

    for changes, words in [
        (["--ruleset", "founding"], "is for the ruleset 'small'"),
        (["--held-out"], "another scope: without --held-out, without --hunt, and with --seed 1"),
    ]:
        status, err = complaint(*interrupted, *changes)
        assert (status, words in err) == (1, True), err
    assert "is already there" in complaint("balance", "--checkpoint", checkpoint)[1]
    with monkeypatch.context() as patch:
        patch.setattr(type(small_rules().lab), "versions", {"physics_version": 99})
        assert "another version of the engine" in complaint(*interrupted)[1]
    assert checkpoint.read_bytes() == kept

    for content, words in [
        (kept.replace(b",[[", b",[[9", 1), "is damaged at line 3"),
        (kept[:40], "is damaged at line 2"),
        (b"", "is not a checkpoint"),
        (small.read_bytes(), "is not a checkpoint"),
    ]:
        checkpoint.write_bytes(content)
        status, err = complaint(*interrupted)
        assert (status, words in err, checkpoint.read_bytes()) == (2, True, content), err
    checkpoint.unlink()
    assert "No such file" in complaint(*interrupted)[1]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--hunt", 5], "from 1000 to 100000"),
        (["--ruleset", "foundng"], "did you mean 'founding'"),
        (["--checkpoint", "."], "cannot be used as a checkpoint"),
    ],
)
def test_bad_arguments(twl, arguments, words):
    status, out, err = twl("balance", *arguments)
    assert (status, out, words in err) == (2, "", True)


def test_with_redis_out_of_reach_it_says_so_and_plays_here(twl, small, monkeypatch):
    monkeypatch.setenv("REDIS_URL", f"redis://127.0.0.1:{free_port()}/0")
    status, out, err = twl("balance", "--ruleset", small, "--json")
    assert (status, json.loads(out)) == (0, undisturbed_report(small_rules()))
    assert "No worker answers" in err

    monkeypatch.setenv("REDIS_URL", "nonsense")
    assert twl("balance")[::2] == (2, "twl: REDIS_URL must be an address such as redis://127.0.0.1:6379/0\n")


@pytest.fixture
def alone(tmp_path):
    with Installation(tmp_path, postgresql=None) as installation:
        yield installation


@pytest.mark.slow
def test_real_processes_give_the_same_report_without_django_or_a_home(alone):
    script = (
        "import sys; from league.cli.main import main; main(sys.argv[1:]); assert 'django' not in sys.modules"
    )
    arguments = ["balance", "--ruleset", ruleset_file(alone.folder, small_rules()), "--json"]
    done = subprocess.run([sys.executable, "-c", script, *arguments], env=alone.env, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads(done.stdout) == undisturbed_report(small_rules())
    assert not alone.home.exists()


def under_way(alone):
    """A long study that has kept its first job, and its checkpoint and output."""
    checkpoint, log = alone.folder / "kept", alone.folder / "log"
    output = alone.enter_context(log.open("w"))
    study = alone.start("balance", "--ruleset", "founding", "--checkpoint", checkpoint, output=output)
    wait_until(lambda: checkpoint.exists() and jobs_in(checkpoint), "the first job")
    return study, checkpoint, log


def jobs_in(checkpoint):
    return max(checkpoint.read_bytes().count(b"\n") - 2, 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("send", "number"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM), (os.kill, signal.SIGKILL)]
)
def test_a_signal_leaves_no_report_and_no_process(alone, send, number):
    study, checkpoint, log = under_way(alone)
    children = descendants(study)
    send(study.pid, number)
    assert study.wait(30) == (-number if number == signal.SIGKILL else 130)
    assert_all_end(children)
    if number != signal.SIGKILL:
        first, second = log.read_text().splitlines()
        assert first.endswith(f"no report. {25 * jobs_in(checkpoint)} matches are kept.")
        assert second == f"To go on: twl balance --ruleset founding --resume {checkpoint}"


@pytest.mark.slow
def test_a_killed_child_is_replaced(alone):
    study, checkpoint, log = under_way(alone)
    players = [child for child in descendants(study) if "spawn_main" in " ".join(child.cmdline())]
    players[0].kill()
    assert_all_end(players)
    before = jobs_in(checkpoint)
    wait_until(lambda: jobs_in(checkpoint) > before + len(players), "more jobs")
    assert (study.poll(), log.read_text()) == (None, "")
