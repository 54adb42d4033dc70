import re
from dataclasses import replace

from django.db import connection, transaction
from django.db.models import F

from engine.match_document import match_checksum
from league.audit.one_match import verify_match
from league.ledger.guards import lift_guards
from league.ledger.models import LedgerEntry
from league.rulesets.queries import rules_of
from league.seasons.models import Event, FixtureState, Result, Round
from league.seasons.queries import setup_of
from league.seasons.services.results import record_result, simulate
from league.standings.models import RobotLine
from league.teams.models import TacticsVersion
from tests.league.histories import short_rounds
from tests.league.match_histories import played_match


def shown(reply):
    return {name: status for status, name in re.findall(r'class="(\w+)" data-check="(\w+)"', reply.text)}


def statuses(match_id):
    return {check.name: check.status for check in verify_match(match_id).checks}


def test_an_honest_match_passes_and_a_later_change_is_never_hidden_by_a_cache(world, client):
    played_match(world, ruleset=short_rounds())
    page, route = client.get("/matches/1/verify/"), client.get("/api/v1/matches/1/verify/")

    assert shown(page) == dict.fromkeys(["ledger", "recount", "resimulation", "pilots", "shown"], "passed")
    assert f"All {Event.objects.count():,} events" in page.text
    assert (route.json()["verified"], "Verified." in page.text) == (True, True)
    assert all("no-store" in reply["Cache-Control"] for reply in (page, route))

    lift_guards()
    Event.objects.filter(position=5).update(after="{")
    page = client.get("/matches/1/verify/")
    assert list(shown(page).values()) == ["passed", "failed", *["not_reached"] * 3]
    assert all(
        words in page.text for words in ("Verification failed", "A round or an event has been changed")
    )
    assert "Verified." not in page.text
    assert client.get("/api/v1/matches/1/verify/").json()["verified"] is False

    damaged = client.get("/matches/1/")
    assert all(words in damaged.text for words in ("record is damaged", "/matches/1/verify/"))
    assert client.get("/matches/1/events/").status_code == 404


def test_each_kind_of_tampering_fails_its_own_check(world):
    played_match(world, ruleset=short_rounds())
    entry = Result.objects.get().entry_id
    lift_guards()
    damages = [
        ("ledger", lambda: Result.objects.update(score_a=F("score_a") + 1)),
        ("ledger", lambda: Result.objects.all()._raw_delete(connection.alias)),
        ("ledger", lambda: TacticsVersion.objects.filter(pk=1).update(document={})),
        ("ledger", lambda: LedgerEntry.objects.filter(pk=entry).update(body="{}")),
        ("ledger", lambda: LedgerEntry.objects.filter(pk=entry + 1).update(digest="0" * 64)),
        ("ledger", lambda: LedgerEntry.objects.filter(pk=entry + 1)._raw_delete(connection.alias)),
        ("recount", lambda: Round.objects.filter(number=2).update(frames=b"")),
        ("shown", lambda: FixtureState.objects.update(score_b=F("score_b") + 1)),
        ("shown", lambda: RobotLine.objects.filter(slot=2).update(statistics={})),
    ]
    for number, (check, damage) in enumerate(damages):
        with transaction.atomic():
            damage()
            assert statuses(1)[check] == "failed", number
            transaction.set_rollback(True)


def test_a_forgery_that_is_sound_in_the_ledger_fails_when_it_is_played_again(world):
    season = world.season("ABCD", legs=1, ruleset=short_rounds())
    world.submit_all(season)
    forged, older = (world.lock(fixture) for fixture in season.fixtures.filter(week=1).order_by("id"))

    honest = simulate(forged)
    rounds = [replace(honest.rounds[0], state_checksum="0" * 16), *honest.rounds[1:]]
    record_result(forged, replace(honest, rounds=rounds, checksum=match_checksum(honest.identity, rounds)))
    assert list(statuses(forged.pk).values()) == ["passed", "passed", "failed", "not_reached", "not_reached"]

    commands = [each.commands for each in simulate(older).rounds]
    identity = honest.identity | {"pilot_version": 0}
    rules = rules_of(older.fixture.ruleset_id)
    record_result(older, rules.resimulate(setup_of(older, None), identity, commands, frames=True))
    assert (statuses(older.pk)["pilots"], verify_match(older.pk).verified) == ("skipped", True)


def test_the_page_and_the_api_share_one_allowance(db, client):
    replies = [client.get(f"{root}/matches/1/verify/") for _ in range(6) for root in ("", "/api/v1")]

    assert [reply.status_code for reply in replies] == [404] * 10 + [429] * 2
    assert all(0 < int(reply["Retry-After"]) <= 60 for reply in replies[-2:])
