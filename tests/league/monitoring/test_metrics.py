from datetime import timedelta

import pytest
from django.db.migrations.recorder import MigrationRecorder
from prometheus_client.parser import text_string_to_metric_families

from league.matchday import leases, tasks
from league.matchday.models import MOST_CRASHES
from league.monitoring.match_times import timed


@pytest.fixture
def scrape(client):
    def samples():
        families = text_string_to_metric_families(client.get("/metrics").text)
        return {
            " ".join([each.name.removeprefix("twl_"), *sorted(each.labels.values())]): each.value
            for family in families
            for each in family.samples
        }

    return samples


def test_a_fixture_falls_due_grows_late_fails_and_is_played(world, scrape, monkeypatch):
    season = world.season("AB")
    world.submit_all(season)
    first = season.fixtures.earliest("id")

    def figures():
        names = "fixtures_due", "fixtures_late", "fixtures_longest_wait_seconds", "matches_failing"
        counted = "match_failures_total torqestra", "match_seconds_count torqestra"
        found = scrape()
        return [found[name] for name in (*names, *counted)]

    for seconds, expected in [(-1, [0, 0, 0]), (0, [1, 0, 0]), (90, [1, 0, 90]), (91, [1, 1, 91])]:
        world.clock.now = first.starts_at + timedelta(seconds=seconds)
        assert figures() == [*expected, 0, 0, 0]
    assert scrape()["last_sweep_timestamp_seconds"] == 0

    with monkeypatch.context() as broken:
        broken.setattr(tasks, "conduct", lambda match: 1 / 0)
        tasks.sweep()
    assert figures() == [1, 1, 91, 1, 1, 0]

    leases.put_back(first.id)
    tasks.sweep()
    assert figures() == [0, 0, 0, 0, 1, 1]
    found = scrape()
    assert found["last_sweep_timestamp_seconds"] == world.clock.now.timestamp()
    assert (found["guards_missing"], found["match_seconds_count cfl"]) == (0, 0)


def test_a_match_that_keeps_crashing_is_counted_as_set_aside(world, scrape, monkeypatch):
    match = world.lock(world.season("AB").fixtures.earliest("id"))
    monkeypatch.setattr(tasks, "conduct", lambda match: 1 / 0)
    for _ in range(MOST_CRASHES):
        assert scrape()["matches_set_aside"] == 0
        world.clock.now += timedelta(minutes=10)
        tasks.play(match.pk)
    found = scrape()
    assert (found["matches_set_aside"], found["match_failures_total torqestra"]) == (1, MOST_CRASHES)


def test_match_times_add_up_in_cumulative_buckets(db, scrape, monkeypatch):
    for seconds in (0.2, 0.25, 0.3, 1000):
        with monkeypatch.context() as patch:
            patch.setattr("time.perf_counter", iter([0, seconds]).__next__)
            with timed(1, "cfl"):
                pass
    found = scrape()
    bounds = ("0.1", "0.25", "0.5", "60.0", "+Inf")
    assert [found[f"match_seconds_bucket {bound} cfl"] for bound in bounds] == [0, 2, 3, 3, 4]
    assert found["match_seconds_sum cfl"] == pytest.approx(1000.75)


@pytest.mark.parametrize(
    ("production", "token", "header", "status"),
    [
        (False, "", "", 200),
        (False, "sesame", "", 401),
        (True, "", "", 401),
        (True, "", "Bearer ", 401),
        (True, "sesame", "Bearer sésame", 401),
        (True, "sesame", "Bearer sesame", 200),
    ],
)
def test_who_may_read_them(db, client, settings, production, token, header, status):
    settings.TWL_PRODUCTION, settings.TWL_METRICS_TOKEN = production, token
    reply = client.get("/metrics", headers={"Authorization": header})
    assert (reply.status_code, "twl_fixtures_due" in reply.text) == (status, status == 200)


def test_a_server_is_healthy_but_not_ready_until_its_database_is_migrated(db, client):
    assert client.get("/ready/").json() == {"ok": True, "problems": [], "entries": 0}
    MigrationRecorder.Migration.objects.filter(app="monitoring").delete()
    reply = client.get("/ready/")
    assert (client.get("/health/").status_code, reply.status_code) == (200, 503)
    assert reply.json()["problems"] == ["the migration monitoring.0001_initial is not applied"]
