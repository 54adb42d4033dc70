from datetime import timedelta

from django.conf import settings
from django.db import OperationalError

from league.matchday import leases, tasks
from league.matchday.models import Lease
from league.seasons.models import FixtureState, Result, SeasonState
from league.seasons.services import results
from league.standings.models import LiveTable
from tests.league.world import at_once


def statuses():
    return list(FixtureState.objects.order_by("pk").values_list("status", flat=True))


def test_nothing_happens_before_its_time(world):
    season = world.season("AB")
    world.submit_all(season)
    first = season.fixtures.earliest("id")

    for moment, status, season_status in [
        (first.locks_at - timedelta(seconds=1), "scheduled", "scheduled"),
        (first.locks_at, "locked", "under_way"),
        (first.starts_at - timedelta(seconds=1), "locked", "under_way"),
        (first.starts_at, "played", "under_way"),
    ]:
        world.clock.now = moment
        tasks.sweep()
        tasks.play(first.id)
        assert (statuses(), SeasonState.objects.get().status) == ([status, "scheduled"], season_status)


def test_a_sweep_alone_finishes_a_season_when_every_queued_follow_up_is_lost(world, monkeypatch):
    season = world.season("AB", legs=1)
    world.submit_all(season)
    queue = []
    for task in (tasks.lock, tasks.play, tasks.close_weeks, tasks.advance_playoffs):
        monkeypatch.setattr(task, "delay", lambda key, task=task: queue.append((task, key)))

    for _ in range(7):
        world.clock.now = season.fixtures.latest("id").starts_at
        tasks.sweep()
        for task, key in queue * 2:
            task(key)
        queue.clear()

    assert SeasonState.objects.get().status == "finished"
    assert (Result.objects.count(), season.snapshots.count(), season.titles.count()) == (2, 1, 1)


def test_only_one_of_several_workers_gets_the_lease(shared_world):
    match = shared_world.lock(shared_world.season("AB").fixtures.earliest("id"))
    claims = at_once(*[lambda: leases.claim(match.pk)] * 4)
    assert sorted(type(claim).__name__ for claim in claims) == ["Lease", "NoneType", "NoneType", "NoneType"]


def test_a_dead_workers_match_is_taken_up_within_two_minutes(world):
    season = world.season("AB")
    world.submit_all(season)
    leases.claim(world.lock(season.fixtures.earliest("id")).pk)
    tasks.sweep()
    assert statuses()[0] == "locked"

    world.clock.now += timedelta(minutes=2) - timedelta(seconds=settings.TWL_SWEEP_SECONDS)
    tasks.sweep()
    assert statuses()[0] == "played"
    assert not Lease.objects.exists()


def test_a_stalled_worker_that_returns_adds_nothing(world, monkeypatch):
    season = world.season("AB")
    world.submit_all(season)
    simulate = results.simulate

    def stall_until_another_has_finished(match):
        monkeypatch.setattr(results, "simulate", simulate)
        world.clock.now += timedelta(minutes=5)
        tasks.sweep()
        assert Result.objects.count() == 1
        return simulate(match)

    monkeypatch.setattr(results, "simulate", stall_until_another_has_finished)
    monkeypatch.setattr(leases, "fail", lambda lease, error: failures.append(error))
    failures = []
    world.play_next_week(season)

    assert failures == []
    assert (Result.objects.count(), season.snapshots.count()) == (1, 1)
    assert [row["played"] for row in LiveTable.objects.get().rows] == [1, 1]


def test_an_outage_has_a_match_retried_ever_more_slowly_and_never_set_aside(world, monkeypatch):
    season = world.season("ABCD")
    world.submit_all(season)
    simulate = results.simulate

    def crash_on_the_first(match):
        if match.pk == 1:
            raise OperationalError("something sealed")
        return simulate(match)

    monkeypatch.setattr(results, "simulate", crash_on_the_first)
    world.play_next_week(season)
    pauses = []
    for _ in range(9):
        lease = Lease.objects.get()
        pauses.append((lease.expires_at - world.clock.now).seconds)
        world.clock.now = lease.expires_at
        tasks.sweep()

    assert pauses == [5, 10, 20, 40, 80, 160, 320, 600, 600]
    assert (lease.last_error, statuses()[:2], season.snapshots.count()) == (
        "OperationalError",
        ["locked", "played"],
        0,
    )

    monkeypatch.setattr(results, "simulate", simulate)
    world.clock.now += timedelta(minutes=10)
    tasks.sweep()
    assert (statuses()[0], season.snapshots.count()) == ("played", 1)
