"""The server's clock, and its judgement of commands."""

from random import Random

import pytest
from rest_framework.throttling import SimpleRateThrottle

from league.live import play, tasks
from league.live.models import Game, Move
from tests.league.live.support import LIMITS, Player, duel, start, wait

pytestmark = pytest.mark.usefixtures("db", "clock", "one_seed")


def everything():
    return list(Game.objects.values()), list(Move.objects.order_by("pk").values())


def test_a_command_is_stamped_by_the_server_and_seen_by_everyone(clock):
    mover, waiter, knight = duel()
    before, fan = waiter.state, Player(mover.game)
    wait(clock, milliseconds=41_250)
    assert fan.client.get(fan.address, {"since": before["sequence"]}).status_code == 204

    after = mover.do(knight.lower(), "twist", twist=" r' ")

    assert Move.objects.latest("sequence").lines == [f"{knight} twist R' @41250"]
    assert (after["sequence"], after["remaining_ms"]) == (before["sequence"] + 1, LIMITS["turn_ms"] - 41_250)
    assert after["view"]["seats"][knight]["cube"] != before["view"]["seats"][knight]["cube"]
    assert fan.client.get(fan.address, {"since": before["sequence"]}).json() == after | {"seats": []}


def test_a_poll_that_finds_nothing_costs_one_query(django_assert_num_queries):
    (host,) = start({"A1": "me"})
    since = host.state["sequence"]
    with django_assert_num_queries(1):
        reply = host.client.get(host.address, {"since": since})
    assert (reply.status_code, "no-store" in reply["Cache-Control"]) == (204, True)


def test_every_kind_of_bad_command_is_refused_with_its_reason_and_changes_nothing():
    mover, waiter, knight = duel()
    wizard, rival = f"{knight[0]}2", waiter.state["seats"][0]
    phase = mover.do(knight, "twist", twist="R", id="once")["phase"]["number"]
    stranger = Player(mover.game, start()[0].key)
    good = {"seat": knight, "phase": phase, "id": "x", "order": {"type": "twist", "twist": "U"}}
    before = everything()

    for reply, status, reason, words in (
        (mover.send(knight, "twist", twist="U", id="once"), 409, "repeated", "already"),
        (mover.post(good | {"phase": phase - 1}), 409, "late", "too late"),
        (mover.post(good | {"phase": phase + 1}), 409, "illegal", "has not begun"),
        (waiter.send(rival, "twist", twist="U"), 409, "illegal", "turn"),
        (mover.send(wizard, "strike"), 409, "illegal", "knight"),
        (waiter.post(good), 403, "not_yours", knight),
        (mover.post(good | {"seat": "C9"}), 403, "not_yours", "C9"),
        (stranger.post(good), 403, None, "not the key"),
        (Player(mover.game).post(good), 403, None, "not the key"),
        (Player("nothing", mover.key).post(good), 404, None, "no such game"),
        (mover.send(knight, "twist", twist="X"), 400, "malformed", "U R F D L B"),
        (mover.send(knight, "dance"), 400, "malformed", "type"),
        (mover.send(knight, "twist", twist="U", elapsed_ms=0), 400, "malformed", "elapsed_ms"),
        (mover.post(good | {"elapsed_ms": 0}), 400, None, "Unknown field"),
        (mover.post(good | {"id": "\0"}), 400, None, "id:"),
        (mover.post(good | {"order": "R"}), 400, None, "order:"),
        (mover.post([good]), 400, None, "dictionary"),
        (mover.post("null"), 400, None, "No data"),
        (mover.post('{"seat":'), 400, None, "JSON"),
        (mover.post("[" * 500 + "]" * 500), 400, None, ""),
        (mover.send(knight, "twist", twist="U" * 2000), 413, None, "1,024 bytes"),
    ):
        said = reply.json()
        assert (reply.status_code, said.get("reason")) == (status, reason), said["detail"]
        assert words in said["detail"]
    assert everything() == before
    assert mover.post(good).status_code == 200


def test_the_last_millisecond_counts_and_the_next_is_late(clock):
    mover, waiter, knight = duel()
    phase = mover.state["phase"]["number"]
    wait(clock, microseconds=LIMITS["turn_ms"] * 1000 - 1)
    assert mover.do(knight, "twist", twist="R")["remaining_ms"] == 1

    wait(clock, microseconds=1)
    late = mover.send(knight, "twist", twist="U", phase=phase).json()

    assert late["reason"] == "late"
    assert late["state"]["phase"]["side"] == waiter.state["seats"][0][0]
    assert Move.objects.latest("sequence").lines == [f"{knight[0]} end time"]


def test_time_outs_count_from_when_they_fell_due(clock):
    mover, *_ = duel()
    phase = mover.state["phase"]["number"]
    wait(clock, milliseconds=LIMITS["turn_ms"] + LIMITS["first_wait_ms"] + 7000)
    state = mover.state
    assert (state["phase"]["number"], state["phase"]["kind"]) == (phase + 2, "running")
    assert state["remaining_ms"] == LIMITS["turn_ms"] - 7000


def test_a_clock_that_is_behind_another_process_never_stamps_an_earlier_time(clock):
    mover, _, knight = duel()
    wait(clock, seconds=5)
    mover.do(knight, "twist", twist="R")
    wait(clock, seconds=-2)
    mover.do(knight, "twist", twist="U")
    assert Move.objects.latest("sequence").lines == [f"{knight} twist U @5000"]


def test_an_abandoned_game_ends_alike_whether_swept_often_or_once(clock):
    watched, _ = (start()[0].game for _ in range(2))
    for _ in range(20):
        wait(clock, seconds=170)
        play.look(watched)
    tasks.sweep()

    (ending,) = set(Game.objects.values_list("status", "changed_at", "checksum"))
    assert ending[0] == "over"
    assert ending[1] < clock.now
    assert not Move.objects.exists()


def test_one_broken_game_does_not_stop_the_sweep(clock, caplog):
    broken, sound = (start()[0].game for _ in range(2))
    Game.objects.filter(pk=broken).update(stored_position="{}")
    wait(clock, hours=2)
    tasks.sweep()
    assert dict(Game.objects.values_list("pk", "status")) == {broken: "playing", sound: "over"}
    assert f"game {broken} failed" in caplog.text


def test_commands_are_limited_by_seat_and_polls_not_at_all(monkeypatch):
    mover, waiter, knight = duel()
    monkeypatch.setitem(SimpleRateThrottle.THROTTLE_RATES, "commands", "3/min")
    replies = [mover.send(knight, "twist", twist="R") for _ in range(3)]

    assert [each.status_code for each in replies] == [200, 200, 429]
    assert "Retry-After" in replies[-1]
    assert mover.send(f"{knight[0]}2", "twist", twist="R").status_code == 200
    assert waiter.resign()["status"] == "over"
    assert mover.send(f"{knight[0]}2", "pass").json()["reason"] == "over"


@pytest.mark.slow
def test_a_spell_that_cannot_be_afforded_is_refused():
    mover, waiter, knight = duel()
    side, wizard, dice = knight[0], f"{knight[0]}2", Random(1)

    def cast(channel, spell):
        state = mover.state
        while not state["view"]["teams"][side]["channels"][channel]["on_target"]:
            state = mover.do(wizard, "twist", twist=dice.choice("URFDLB"), phase=state["phase"]["number"])
        before, reply = everything(), mover.send(wizard, "cast", channel=channel, spell=spell, level=3)
        assert (everything() == before) == (reply.status_code == 409)
        return reply.json()

    assert "reason" not in cast("moon", "attack_up")
    cast("star", "defence_up")
    mover.all_do("pass"), waiter.all_do("ready"), waiter.all_do("pass"), mover.all_do("ready")
    cast("moon", "attack_up")
    refusal = cast("star", "defence_up")
    assert (refusal["reason"], "mana" in refusal["detail"]) == ("illegal", True)
