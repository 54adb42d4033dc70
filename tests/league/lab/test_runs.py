import pytest
from django.db import IntegrityError, OperationalError, transaction

from engine.balance.study import Scope
from engine.errors import Refused
from league.lab import conductor, runs, tasks
from league.lab.conductor import conduct_waiting_runs, run_is_waiting
from league.lab.models import KeptAnswer, Run
from league.lab.playing import WorkersGone
from league.lab.runs import cancel_run, report_of, resume_run, runs_of, start_run
from league.matchday.heartbeat import patience
from tests.league.lab.support import InProcess, complete_run, small_rules, undisturbed_report
from tests.league.people import Caller, person
from tests.league.world import SPORT


@pytest.fixture
def run(db, clock, monkeypatch):
    monkeypatch.setattr(conductor, "PULSE_SECONDS", 0)
    return start_run(SPORT, small_rules(), Scope())


def at_job(number, action):
    return InProcess(lambda jobs: jobs == number and action())


def raising(error):
    def action():
        raise error

    return action


def fresh(run):
    return Run.objects.get(pk=run.pk)


def test_a_run_ends_with_the_engines_own_report(run):
    assert (run.status, run.matches_done) == ("queued", 0)
    conduct_waiting_runs(players := InProcess())

    done = runs_of(SPORT.key, small_rules().digest).get()
    assert report_of(done) == undisturbed_report(small_rules())
    assert done.matches_done == done.matches_expected == players.matches
    assert done.flag_count == len(report_of(done)["flags"]) > 0
    assert not KeptAnswer.objects.exists()
    for action in (cancel_run, resume_run):
        with pytest.raises(Refused, match="is complete"):
            action(done)


def test_a_cancelled_run_has_no_report_and_resumes_without_playing_again_what_it_kept(run):
    conduct_waiting_runs(first := at_job(2, lambda: cancel_run(fresh(run))))
    stopped = fresh(run)
    assert (stopped.status, stopped.matches_done, first.jobs) == ("cancelled", 50, 3)
    with pytest.raises(Refused, match="cancelled and not complete"):
        report_of(stopped)
    assert not run_is_waiting()

    resume_run(stopped)
    conduct_waiting_runs(second := InProcess())
    assert report_of(fresh(run)) == undisturbed_report(small_rules())
    assert second.matches == run.matches_expected - 50


def test_a_stalled_conductor_loses_its_run_to_another_and_changes_nothing(run, clock, settings):
    other = InProcess()

    def stall():
        conduct_waiting_runs(other)
        assert (other.jobs, fresh(run).is_interrupted) == (0, False)
        clock.now = fresh(run).lease_ends_at
        assert fresh(run).is_interrupted
        conduct_waiting_runs(other)

    conduct_waiting_runs(at_job(1, stall))
    assert other.matches == run.matches_expected - 25
    assert report_of(fresh(run)) == undisturbed_report(small_rules())
    assert not KeptAnswer.objects.exists()


def test_a_run_that_nobody_takes_up_says_why_and_one_behind_another_does_not(clock, run, settings):
    settings.REDIS_URL = "redis://unused.invalid"
    staff, later = Caller(person("staff", is_staff=True)), start_run(SPORT, small_rules(), Scope(seed=1))
    assert fresh(run).advice == ""
    clock.now += 2 * patience()
    assert "--only league" in staff.get(f"/office/lab/runs/{run.pk}/progress/").text
    assert "--only league" in staff.send("GET", f"office/lab/runs/{later.pk}/").json()["advice"]

    while_played = []
    conduct_waiting_runs(at_job(0, lambda: while_played.append(fresh(later).advice)))
    assert set(while_played) == {""}


def test_runs_go_one_at_a_time_in_order(run):
    later, other = start_run(SPORT, small_rules(), Scope(seed=1)), InProcess()

    def look():
        conduct_waiting_runs(other)
        assert (fresh(run).status, fresh(later).status) == ("running", "queued")

    conduct_waiting_runs(at_job(0, look))
    assert (other.jobs, fresh(later).status) == (0, "complete")


@pytest.mark.parametrize("outage", [WorkersGone("gone"), OperationalError("gone")])
def test_an_outage_only_interrupts_until_it_has_happened_too_often(run, outage):
    for _ in range(conductor.MOST_FALSE_STARTS):
        conduct_waiting_runs(at_job(0, raising(outage)))
        assert fresh(run).is_interrupted
    conduct_waiting_runs(InProcess())
    assert (fresh(run).status, "5 times in a row" in fresh(run).error) == ("failed", True)

    resume_run(run)
    conduct_waiting_runs(InProcess())
    assert (fresh(run).status, fresh(run).error) == ("complete", "")


def test_a_run_that_fails_says_so_and_holds_up_no_other(run):
    later = start_run(SPORT, small_rules(), Scope(seed=1))
    errors = iter([ZeroDivisionError()])

    def fail_once():
        if error := next(errors, None):
            raise error

    conduct_waiting_runs(at_job(1, fail_once))
    assert (fresh(run).status, fresh(later).status) == ("failed", "complete")
    assert "ZeroDivisionError" in fresh(run).error


def test_what_an_older_engine_played_is_played_again(run, monkeypatch):
    conduct_waiting_runs(at_job(2, raising(WorkersGone())))
    monkeypatch.setattr(type(small_rules().lab), "versions", {"physics_version": 99})
    conduct_waiting_runs(players := InProcess())
    assert players.matches == run.matches_expected


def test_the_database_refuses_a_complete_run_without_a_report(run):
    with pytest.raises(IntegrityError), transaction.atomic():
        Run.objects.update(status="complete")


def test_without_redis_the_sweep_plays_nothing_itself(run):
    tasks.sweep.delay()
    assert fresh(run).status == "queued"


def test_active_and_kept_runs_are_bounded(run, monkeypatch):
    monkeypatch.setattr(runs, "MOST_ACTIVE", 2)
    monkeypatch.setattr(runs, "MOST_KEPT", 2)
    assert start_run(SPORT, small_rules(), Scope()) == run
    second = start_run(SPORT, small_rules(), Scope(seed=2))
    with pytest.raises(Refused, match="2 runs are already"):
        start_run(SPORT, small_rules(), Scope(seed=3))

    cancel_run(second)
    third = start_run(SPORT, small_rules(), Scope(seed=3))
    with pytest.raises(Refused, match="2 runs are already"):
        resume_run(second)
    cancel_run(third)
    fourth = start_run(SPORT, small_rules(), Scope(seed=4))
    assert list(runs.all_runs()) == [fourth, third, run]


@pytest.mark.parametrize("scope", [Scope(hunt_budget=5), Scope(seed=-1), Scope(seed=2**31)])
def test_a_scope_out_of_bounds_is_refused(db, scope):
    with pytest.raises(Refused, match="must be from"):
        complete_run(small_rules(), scope)
