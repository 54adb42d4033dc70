import errno
from contextlib import suppress
from datetime import timedelta

import pytest
from django.db import InterfaceError, InternalError

from league.ledger.log import THE_LEAGUE
from league.matchday import leases, tasks
from league.matchday.models import MOST_CRASHES, Lease
from league.rulings.proposals import Proposal
from league.rulings.services import make_ruling
from league.seasons.models import FixtureState
from league.seasons.services import results
from tests.league.people import Caller, person


class Death(BaseException):
    """Like a kill, it passes every handler."""


@pytest.fixture
def season(world):
    season = world.season("ABCD", legs=1)
    world.submit_all(season)
    world.clock.now = season.fixtures.earliest("id").starts_at
    return season


@pytest.fixture
def crashing(monkeypatch):
    """The first match raises its `error`, if it has one, and counts those `tries`."""
    simulate = results.simulate

    class Crashing:
        error, tries = KeyError, 0

    def crash_on_the_first(match):
        if match.pk == 1 and Crashing.error:
            Crashing.tries += 1
            raise Crashing.error
        return simulate(match)

    monkeypatch.setattr(results, "simulate", crash_on_the_first)
    return Crashing


def sweep(world, times=1, minutes=2):
    for _ in range(times):
        with suppress(Death):
            tasks.sweep()
        world.clock.now += timedelta(minutes=minutes)


def statuses():
    return list(FixtureState.objects.order_by("pk").values_list("status", flat=True))[:2]


@pytest.mark.slow
def test_a_match_that_keeps_raising_waits_for_staff_to_put_it_back(world, season, crashing):
    sweep(world, MOST_CRASHES + 3, minutes=120)
    assert (crashing.tries, statuses(), season.snapshots.count()) == (MOST_CRASHES, ["locked", "played"], 0)

    staff, admin = Caller(person("staff", is_staff=True)), Caller(person("admin", is_administrator=True))
    (row,) = staff.send("GET", "office/console/").json()["set_aside"]
    assert (row["id"], row["progress"], row["failure"]) == (
        1,
        "set_aside",
        {"reason": "An unexpected error (KeyError)", "tries": MOST_CRASHES, "next_try": None},
    )
    pages = [caller.get("/office/").text for caller in (staff, admin)]
    assert [("Set aside" in page, "Put back" in page) for page in pages] == [(True, False), (True, True)]
    assert "Put back" in admin.get(f"/office/seasons/{season.id}/weeks/1/").text

    assert admin.send("POST", "office/matches/1/retry/").json()["rows"][0]["progress"] == "failed"
    crashing.error = None
    sweep(world, 2, minutes=10)
    assert (statuses(), season.snapshots.count(), Lease.objects.count()) == (["played"] * 2, 1, 0)


@pytest.mark.parametrize("error", [Death, MemoryError])
@pytest.mark.slow
def test_one_that_the_machine_may_have_failed_is_still_tried_hourly(world, season, crashing, error):
    crashing.error = error
    sweep(world, MOST_CRASHES + 20)
    assert (crashing.tries, statuses(), Lease.objects.get().is_set_aside) == (
        MOST_CRASHES,
        ["locked", "played"],
        True,
    )

    sweep(world, 30)
    assert (crashing.tries, Lease.objects.get().is_set_aside) == (MOST_CRASHES + 1, True)

    crashing.error = None
    sweep(world, 2, minutes=60)
    assert statuses() == ["played"] * 2


@pytest.mark.parametrize("error", [InterfaceError(), InternalError(), OSError(errno.ENOSPC, "full")])
def test_no_outage_counts_against_a_match(world, season, crashing, error):
    crashing.error = error
    sweep(world)
    assert Lease.objects.values_list("failures", "crashes").get() == (1, 0)


def test_a_match_that_kills_a_lone_server_is_set_aside_across_its_restarts(world, season, crashing):
    crashing.error = Death
    for _ in range(MOST_CRASHES + 2):
        leases.release_all()
        sweep(world, minutes=0)
    assert (crashing.tries, statuses()) == (MOST_CRASHES, ["locked", "played"])


def test_a_crash_at_the_deadline_sets_a_match_aside_too(world, season, monkeypatch):
    lock_match = tasks.lock_match
    monkeypatch.setattr(tasks, "lock_match", lambda pk: 1 / 0 if pk == 1 else lock_match(pk))
    sweep(world, MOST_CRASHES + 2)
    lease = Lease.objects.get()
    assert (statuses(), lease.failures, lease.expires_at) == (["scheduled", "played"], MOST_CRASHES, None)


@pytest.mark.parametrize(("kind", "status"), [("award", "awarded"), ("reschedule", "played")])
def test_a_ruling_settles_a_match_that_is_set_aside(world, season, crashing, kind, status):
    sweep(world, MOST_CRASHES)
    later = (world.clock.now + timedelta(days=2)).replace(tzinfo=None)
    details = {"score_a": 3, "score_b": 0} if kind == "award" else {"starts_at": later}
    make_ruling(Proposal(kind, season=season.id, match=1, reason="It crashes.", **details), origin=THE_LEAGUE)
    crashing.error = None

    sweep(world, 2, minutes=3 * 24 * 60)
    assert (statuses()[0], season.snapshots.count(), Lease.objects.count()) == (status, 1, 0)
