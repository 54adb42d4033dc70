from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from engine.errors import Refused
from league.matchday import heartbeat, leases, tasks
from league.rulings.proposals import Proposal
from league.rulings.services import make_ruling
from league.seasons.models import FixtureState, Match, Result, Ruling
from league.seasons.services import results
from league.teams.services import register_team
from tests.league.office.forms import filled
from tests.league.people import person


def console(caller):
    return caller.get("/api/v1/office/console/").json()


def readiness(rows):
    return {row[side]["name"]: row[side]["readiness"] for row in rows for side in "ab"}


def rule(kind, fixture_id, **details):
    return make_ruling(Proposal(kind=kind, match=fixture_id, reason="Flood", **details))


def test_an_empty_league_is_told_its_next_steps(admin):
    assert console(admin)["next_steps"] == ["register_teams", "invite_owners", "create_season"]
    assert "Import teams" in admin.get("/office/").text
    teams = [register_team(name) for name in "AB"]
    assert console(admin)["next_steps"] == ["invite_owners", "create_season"]
    person("owner", owns=teams)
    assert console(admin)["next_steps"] == ["create_season"]


@pytest.mark.parametrize(("policy", "without_one"), [("last_legal", "falls_back"), ("forfeit", "forfeits")])
def test_what_the_console_foresees_is_what_the_deadline_does(admin, world, policy, without_one):
    season = world.season("ABCD", missing_lineup=policy)
    a, b, c, _ = world.teams
    for week, team in [(1, a), (2, b), (3, c)]:
        world.submit(
            next(each for each in season.fixtures.filter(week=week) if team.id in each.team_ids.values()),
            team,
        )
    expected = {"A": without_one, "B": "submitted", "C": "forfeits", "D": "forfeits"}

    assert readiness(admin.get("/api/v1/office/seasons/1/weeks/2/").json()["rows"]) == expected
    # Played now, it would come before week 1, whose lineup stays sealed.
    played_now = admin.get("/api/v1/office/seasons/1/weeks/2/play/").json()["rows"]
    assert readiness(played_now) == expected | {"A": "forfeits"}
    for fixture in season.fixtures.filter(week=2):
        world.lock(fixture)
    assert readiness(admin.get("/api/v1/office/seasons/1/weeks/2/").json()["rows"]) == expected


def test_the_console_is_the_same_whatever_was_submitted_and_a_refresh_leaves_it_alone(admin, world):
    first = world.season("AB").fixtures.earliest("id")

    def refresh(seen):
        return admin.get("/office/", {"seen": seen}, headers={"hx-trigger": "board"})

    before = admin.get("/office/").context["digest"]
    world.submit(first, first.team_a)
    changed, in_the_api = refresh(before), console(admin)
    assert "1 of 2 lineups are in" in changed.text

    world.submit(first, first.team_a, plan=1)
    unchanged = refresh(changed.context["digest"])
    assert (unchanged["HX-Reswap"], console(admin)) == ("none", in_the_api)
    assert all('id="out-of-touch"' in reply.text for reply in (changed, unchanged))


def test_playing_a_week_names_who_would_forfeit_and_acts_once(admin, world):
    season = world.season("ABCDEF")
    played, walkover, postponed = season.fixtures.filter(week=1).order_by("id")
    world.submit(played)
    world.submit(walkover, walkover.team_a)
    rule("postpone", postponed.id)

    refused = admin.send("POST", "office/seasons/1/weeks/1/play/")
    assert (refused.status_code, Match.objects.count()) == (409, 0)
    assert refused.json()["detail"].endswith(f"'{walkover.team_b.name}'.")
    address = "/office/seasons/1/weeks/1/play/"
    question = admin.get(address)
    assert [team.name for team in question.context["at_risk"]] == [walkover.team_b.name]

    assert [admin.post(address, filled(question)).url for _ in range(2)] == ["/office/"] * 2
    statuses = FixtureState.objects.filter(week=1).order_by("pk").values_list("status", flat=True)
    assert list(statuses) == ["played", "forfeited", "postponed"]
    assert Ruling.objects.filter(kind="bring_forward").count() == 2
    now = console(admin)
    assert {row["week"] for row in now["matches"]} == {2}
    assert [row["id"] for row in now["waiting_for_a_ruling"]] == [postponed.id]


def test_with_redis_a_request_queues_nothing_and_the_next_sweep_plays(admin, world, settings, monkeypatch):
    world.season("AB")
    settings.REDIS_URL = "set, but never used"
    with monkeypatch.context() as down:
        for task in (tasks.sweep, tasks.lock, tasks.play):
            down.setattr(task, "apply_async", lambda *_, **__: pytest.fail("a request used the broker"))
        (row,) = admin.send("POST", "office/matches/1/play/", {"accept_forfeits": True}).json()["rows"]
    assert row["progress"] == "due"
    assert "twl worker --beat" in console(admin)["workers"]["advice"]
    tasks.sweep()
    assert Result.objects.count() == 1


def test_a_failure_is_explained_without_its_message_and_can_be_retried(
    admin, staff, world, monkeypatch, caplog
):
    season = world.season("AB")
    world.submit(season.fixtures.earliest("id"))
    sealed = "a hammer and heavy armour"

    def crash(match):
        seen.append(console(admin)["matches"][0]["progress"])
        raise MemoryError(sealed)

    seen = []
    with monkeypatch.context() as broken:
        broken.setattr(results, "simulate", crash)
        world.play_next_week(season)
    (row,) = console(staff)["matches"]
    assert [*seen, row["progress"]] == ["running", "failed"]
    assert row["failure"]["reason"] == "The worker ran out of memory (MemoryError)"
    pages = [caller.get("/office/").text for caller in (admin, staff)]
    assert [("/retry/" in page, "ran out of memory" in page) for page in pages] == [
        (True, True),
        (False, True),
    ]
    assert "match 1 failed with MemoryError" in caplog.text
    assert sealed not in caplog.text + "".join(pages)

    assert "another try" in admin.post("/office/matches/1/retry/", follow=True).text
    assert admin.send("POST", "office/matches/1/retry/").json()["rows"][0]["progress"] == "played"


def test_a_failure_at_the_deadline_is_logged_without_its_message(admin, world, monkeypatch, caplog):
    world.season("AB")
    sealed = "a hammer and heavy armour"

    def crash(fixture_id):
        raise ValueError(sealed)

    monkeypatch.setattr(tasks, "lock_match", crash)
    (row,) = admin.send("POST", "office/matches/1/play/", {"accept_forfeits": True}).json()["rows"]
    assert row["progress"] == "failed"
    assert "match 1 failed with ValueError" in caplog.text
    assert sealed not in caplog.text


def test_a_retry_does_not_take_a_match_from_its_worker(admin, world):
    leases.claim(world.lock(world.season("AB").fixtures.earliest("id")).pk)
    assert admin.send("POST", "office/matches/1/retry/").json()["rows"][0]["progress"] == "running"


def test_case_12_a_differing_result_is_shown_to_staff(staff, world):
    first = world.season("AB").fixtures.earliest("id")
    world.submit(first)
    played = results.simulate(match := world.lock(first))
    results.record_result(match, played)
    with pytest.raises(Refused):
        results.record_result(match, replace(played, checksum="f" * 64))

    assert [(each["match"], each["checksum"]) for each in console(staff)["refused_results"]] == [
        (1, "f" * 64)
    ]
    assert "<code>ffffffffffff</code>" in staff.get("/office/").text


def test_a_playoff_with_no_winner_waits_for_a_ruling(admin, world):
    season = world.season("AB", legs=1)
    world.play_out(season)
    assert [row["reason"][:20] for row in console(admin)["waiting_for_a_ruling"]] == ["Both teams forfeited"]
    rule("void", 2)
    assert "Void, so nobody goes through" in admin.get("/office/").text
    rule("award", 2, score_a=1, score_b=0)
    assert console(admin)["waiting_for_a_ruling"] == []


def test_workers_are_alive_while_they_sweep_or_play(admin, clock):
    pulses = [console(admin)["workers"]["pulse"]]
    tasks.sweep()
    pulses.append(console(admin)["workers"]["pulse"])
    clock.now += timedelta(seconds=31)
    assert "twl serve" in console(admin)["workers"]["advice"]
    heartbeat.record(heartbeat.PLAY)
    assert [*pulses, console(admin)["workers"]["pulse"]] == ["silent", "alive", "busy"]


def test_the_consoles_queries_do_not_grow_with_the_league(admin, world):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            admin.get("/office/")
        return len(captured)

    world.season("AB")
    few = queries()
    world.play_next_week(world.season([register_team(name) for name in "CDEFGH"], name="Autumn"))
    rule("postpone", 2)
    world.lock(FixtureState.objects.filter(status="scheduled").earliest("pk").fixture)
    assert queries() == few
