"""Real worker processes, on real PostgreSQL and Redis."""

import json
import signal

import pytest
import redis

from tests.league.processes import REDIS, Installation, kill, needs_servers, wait_until

pytestmark = needs_servers

DEMO = ("demo", "--sport", "torqestra", "--no-serve", "--teams", 4)


@pytest.fixture(scope="module")
def undisturbed_results(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("undisturbed"), postgresql=None) as alone:
        alone.succeed(*DEMO)
        return alone.league_results()


def test_a_season_survives_two_beats_a_killed_worker_and_an_emptied_redis(installation, undisturbed_results):
    broker = redis.Redis.from_url(REDIS)
    broker.flushdb()
    installation.schedule_a_past_season()
    installation.env |= {"REDIS_URL": REDIS, "TWL_LEASE_SECONDS": "3", "TWL_SWEEP_SECONDS": "0.3"}

    # No match can be recorded while this lock is held, so the worker dies in the middle of one.
    with installation.connect() as blocker:
        blocker.execute("LOCK TABLE seasons_round")
        doomed = installation.start("worker", "--beat", "--concurrency", 1)
        wait_until(
            lambda: installation.rows("SELECT 1 FROM matchday_lease WHERE holder IS NOT NULL"), "a claim"
        )
        kill(doomed)
    broker.flushdb()
    assert (installation.count("matchday_lease"), installation.count("seasons_result")) == (1, 0)

    workers = [installation.start("worker", "--beat", "--concurrency", 1) for _ in range(2)]
    wait_until(lambda: installation.count("seasons_result") >= 3, "some results")
    broker.flushdb()
    wait_until(lambda: installation.count("seasons_title"), "a champion")
    wait_until(lambda: not installation.count("news_assignment"), "the news")

    assert installation.count("seasons_result") == installation.count("seasons_fixture") >= 12 + 3
    assert installation.rows("SELECT week FROM standings_standingsnapshot ORDER BY week") == [
        (w,) for w in range(1, 7)
    ]
    assert installation.rows("SELECT count(*) FROM seasons_result WHERE checksum = ''") == [(0,)]
    reports = installation.rows("SELECT match_id, version FROM news_listing WHERE kind = 'report' ORDER BY 1")
    assert reports == installation.rows("SELECT match_id, 1 FROM seasons_result ORDER BY 1")
    assert installation.league_results() == undisturbed_results[:12]
    assert json.loads(installation.succeed("verify", "--json"))["notes"] == []
    for worker in workers:
        worker.send_signal(signal.SIGTERM)
    assert [worker.wait(30) for worker in workers] == [0, 0]


def test_the_demo_waits_for_workers_and_gets_its_own_results(installation, undisturbed_results):
    redis.Redis.from_url(REDIS).flushdb()
    installation.env["REDIS_URL"] = REDIS
    demo = installation.start(*DEMO)
    wait_until(lambda: redis.Redis.from_url(REDIS).llen("celery"), "the demo to ask for a sweep")
    assert installation.count("seasons_result") == 0

    installation.start("worker", "--concurrency", 2)

    assert demo.wait(120) == 0
    assert installation.league_results() == undisturbed_results


def test_a_worker_keeps_its_connection_and_replaces_one_that_is_cut(installation):
    redis.Redis.from_url(REDIS).flushdb()
    installation.schedule_a_past_season()
    installation.env |= {"REDIS_URL": REDIS, "TWL_SWEEP_SECONDS": "0.3"}
    installation.start("worker", "--only", "league", "--beat", "--concurrency", 1)
    wait_until(lambda: installation.count("seasons_result") >= 2, "two results")

    cut_those_older_than_a_result = """
        SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND query NOT LIKE '%django_migrations%'
        AND backend_start < (SELECT min(recorded_at) FROM ledger_ledgerentry WHERE type = 'MatchPlayed')"""
    assert installation.rows(cut_those_older_than_a_result) == [(True,)]

    so_far = installation.count("seasons_result")
    wait_until(lambda: installation.count("seasons_result") > so_far, "another result")


@pytest.mark.parametrize("pooled", ["0", "1"])
def test_a_worker_sweeps_again_after_the_database_has_dropped_it(installation, pooled):
    redis.Redis.from_url(REDIS).flushdb()
    installation.succeed("migrate")
    worker = ("worker", "--beat", "--only", "league", "--concurrency", 1)
    installation.start(*worker, REDIS_URL=REDIS, TWL_SWEEP_SECONDS="1", TWL_DATABASE_POOL=pooled)
    sweeps = "SELECT seen_at FROM matchday_heartbeat"
    wait_until(lambda: installation.rows(sweeps), "a sweep")

    assert installation.rows(
        """SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
        WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()"""
    )

    last = installation.rows(sweeps)
    wait_until(lambda: installation.rows(sweeps) != last, "another sweep")
