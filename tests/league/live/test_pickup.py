"""Starting a game, its private links, and what is kept of it."""

import json
import logging
import re
import zlib

import pytest
from django.test import Client
from jsonschema import Draft4Validator

from league.ledger.models import LedgerEntry
from league.live import pickup, tasks
from league.live.models import Game, GameRound, Ticket
from tests.league.api.test_routes import as_json_schema
from tests.league.live.support import TWO_PEOPLE, Player, ask_for_game, duel, start, wait
from tests.league.reading import words_on

pytestmark = pytest.mark.usefixtures("db", "clock", "one_seed")

FORM = {"A1": "me", "A2": "computer", "B1": "friend", "B2": "friend", "level": "hard", "length": "match"}


def keys_on(reply):
    return {key for key in Ticket.objects.values_list("key", flat=True) if key in reply.text}


def test_the_form_starts_a_game_with_no_account_and_no_cookie():
    client = Client(enforce_csrf_checks=True)
    assert "Play Torque" in words_on(client, "/play/")

    page = client.post("/play/?sport=torque", FORM, follow=True)

    seating = Game.objects.get().seating
    assert (seating.people, seating.level, seating.single_round) == (("A1", "B1", "B2"), "hard", False)
    assert re.findall(r'class="share" data-seats="([^"]+)"', page.text) == ["B1 B2", "B1", "B2"]
    assert not client.cookies
    assert not LedgerEntry.objects.exists()


def test_bad_choices_are_refused_with_every_problem(client):
    nobody = client.post("/play/", FORM | dict.fromkeys(TWO_PEOPLE, "computer"))
    assert (nobody.status_code, "at least one seat" in nobody.text) == (400, True)
    assert client.post("/play/", FORM | {"level": "\0"}).status_code == 400
    assert "Only computers" in client.get("/play/?sport=torqestra").text
    problems = ask_for_game({"A3": "me", "A1": "cat"}, level="brutal").json()["fields"]
    assert {field: len(each) for field, each in problems.items()} == {"seats": 2, "level": 1}
    assert ask_for_game({"A1": "me" * 1000}).status_code == 413
    assert not Game.objects.exists()
    assert ask_for_game({" a1": "Me "}, level=" Easy").json()["seats"] == ["A1"]


def test_keys_reach_only_those_who_need_them_and_the_seed_nobody(client):
    host, guest, knight, wizard = start()
    pages = {each: client.get(each.page) for each in (host, guest, knight)}
    watch, state = client.get(f"/play/{host.game}/"), guest.client.get(guest.address)

    assert keys_on(pages[host]) == {host.key, guest.key, knight.key, wizard.key}
    assert [keys_on(pages[each]) for each in (guest, knight)] == [{guest.key}, {knight.key}]
    assert keys_on(watch) == keys_on(state) == set()
    for reply in (*pages.values(), watch):
        assert reply["Referrer-Policy"] == "no-referrer"
        assert "no-store" in reply["Cache-Control"]
    assert not any(Game.objects.get().setup.seed in reply.text for reply in (*pages.values(), watch, state))
    assert client.get(host.page.replace(host.key, host.key[:-1])).status_code == 403
    for route in ("replay/", "rounds/1/", "export/", "verify/"):
        assert client.get(host.address + route).status_code == 404

    if host.state["phase"]["side"] == "A":
        host.all_do("ready"), host.all_do("pass")
    knight.do("B1", "ready")
    assert keys_on(client.get(host.page)) == {host.key, wizard.key}


def test_a_failure_logs_neither_the_key_nor_the_seed(caplog, monkeypatch):
    def fail(game):
        raise RuntimeError(game.stored_position)

    (host,) = start({"A1": "me"})
    monkeypatch.setattr("league.http.live.links_of", fail)
    with caplog.at_level(logging.ERROR):
        assert Client(raise_request_exception=False).get(host.page).status_code == 500
    assert f"/play/{host.game}/seat/" in caplog.text
    assert "RuntimeError" in caplog.text
    assert host.key not in caplog.text
    assert Game.objects.get().setup.seed not in caplog.text


def test_new_games_are_limited_by_address_and_in_all(client, monkeypatch):
    monkeypatch.setattr(pickup, "MOST_IN_PLAY", 2)
    assert [ask_for_game(TWO_PEOPLE).status_code for _ in range(10)] == [201] * 2 + [409] * 8
    assert client.post("/play/", FORM).status_code == 429
    assert Game.objects.count() == 2


@pytest.mark.slow
def test_old_and_surplus_games_are_forgotten(client, clock, monkeypatch):
    monkeypatch.setattr(tasks, "MOST_KEPT", 1)
    first, second = (start()[0] for _ in range(2))
    for player in (first, second):
        wait(clock, seconds=1)
        player.resign()
    wait(clock, seconds=tasks.KEPT_FOR.total_seconds() - 2)
    tasks.sweep()
    assert [game.pk for game in Game.objects.all()] == [second.game]

    wait(clock, seconds=3)
    tasks.sweep()
    assert not any(table.objects.exists() for table in (Game, GameRound, Ticket))
    assert "kept for 7 days" in client.get(second.page).text


@pytest.mark.slow
def test_a_finished_game_has_a_replay_a_story_and_a_document(client):
    mover, waiter, knight = duel(single_round=False)
    mover.do(knight, "twist", twist="F2")
    state = waiter.resign()
    result, side = state["links"]["result"], knight[0]

    assert state["result"]["winner"] == side
    assert client.get(mover.page).url == client.get(state["links"]["watch"]).url == result
    assert f"{state['names'][side]} won" in words_on(client, result)
    assert f"{mover.address}replay/" in client.get(result).text
    assert "F2" in words_on(client, f"/play/{mover.game}/log/")
    assert client.get(f"{result}?round=3").status_code == 404

    document = client.get(f"{mover.address}export/?frames=true").json()
    replay = client.get(f"{mover.address}replay/").json()
    assert document["score"] == replay["score"] == state["result"]["score"]
    assert len(document["rounds"]) == 2
    for link, played in zip(replay["rounds"], document["rounds"], strict=True):
        events = client.get(link["url"]).json()["events"]
        assert [event["type"] for event in events] == [event["type"] for event in played["events"]]


def test_verify_passes_a_true_record_and_finds_any_change(client):
    mover, waiter, knight = duel()
    mover.do(knight, "twist", twist="F2")
    waiter.resign()
    assert "Verified." in words_on(client, f"/play/{mover.game}/verify/")

    def failures(table, **change):
        kept = table.objects.values(*change).get()
        table.objects.update(**change)
        checks = client.get(f"{mover.address}verify/").json()["checks"]
        table.objects.update(**kept)
        return [check["name"] for check in checks if check["status"] == "failed"]

    commands = zlib.decompress(GameRound.objects.get().commands).replace(b"twist F2", b"twist U2")
    assert failures(GameRound, commands=zlib.compress(commands)) == ["recount", "resimulation"]
    assert failures(GameRound, frames=zlib.compress(b"")) == ["resimulation"]
    assert failures(GameRound, events=b"cut") == ["recount", "resimulation"]
    assert failures(Game, result=Game.objects.get().result | {"winner": None}) == ["recount"]


@pytest.mark.slow
def test_a_person_who_only_passes_is_beaten_by_the_computers(client):
    (host,) = start({"B1": "me"}, level="hard")
    while host.state["status"] == "playing":
        host.all_do("ready")
        if host.state["phase"]["kind"] == "running":
            host.all_do("pass")
    assert (host.state["result"]["winner"], host.state["result"]["score"]["B"]) == ("A", 0)
    assert client.get(f"{host.address}verify/").json()["verified"]


@pytest.mark.slow
def test_the_schema_describes_the_replies(client):
    schema = as_json_schema(json.loads(client.get("/api/schema/?format=json").content))
    made = ask_for_game(TWO_PEOPLE)
    host = Player(made.json()["state"]["id"], made.json()["key"])
    replies = [made, host.send("B1", "ready"), host.send("A1", "dance"), host.send("A1", "resign")]
    replies += [
        client.get(host.address + each) for each in ("", "replay/", "rounds/1/", "export/", "verify/")
    ]
    for reply in replies:
        route = re.sub(r"<\w+:(\w+)>", r"{\1}", reply.resolver_match.route)
        responses = schema["paths"][f"/{route}"][reply.request["REQUEST_METHOD"].lower()]["responses"]
        described = responses[str(reply.status_code)]["content"]["application/json"]["schema"]
        Draft4Validator(described | {"components": schema["components"]}).validate(reply.json())
    assert [reply.status_code for reply in replies] == [201, 403, 400, *[200] * 6]
