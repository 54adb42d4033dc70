"""Commands and workers that overlap, each on its own connection."""

from functools import partial
from threading import Event

from django.core import mail

from league.live import fixtures, play
from league.live.models import Game, Move
from league.seasons.models import Match, Result
from tests.league.live.support import Player, duel, season_for_people, seated
from tests.league.world import at_once

# How long the first holds its position. If nothing held the second back, it would have read the same one.
HEAD_START_S = 0.1


def test_commands_at_the_same_moment_are_judged_one_after_the_other(shared_world, monkeypatch):
    mover, _, knight = duel()
    wizard, before, judge = f"{knight[0]}2", mover.state, play._objection

    def slowly(*arguments):
        objection = judge(*arguments)
        Event().wait(HEAD_START_S)
        return objection

    def twists(*commands):
        jobs = (
            partial(Player(mover.game, mover.key).send, seat, "twist", twist="R", id=id, phase=phase)
            for seat, id in commands
        )
        return sorted((each.status_code, each.json().get("reason")) for each in at_once(*jobs))

    phase = before["phase"]["number"]
    monkeypatch.setattr(play, "_objection", slowly)
    assert twists((knight, "one"), (wizard, "one")) == [(200, None)] * 2
    assert twists((knight, "two"), (knight, "two")) == [(200, None), (409, "repeated")]

    spent = {
        seat: before["view"]["seats"][seat]["twists_left"] - mover.state["view"]["seats"][seat]["twists_left"]
        for seat in (knight, wizard)
    }
    assert spent == {knight: 2, wizard: 1}
    assert Move.objects.filter(sequence__gt=before["sequence"]).count() == 3


def test_two_workers_open_one_game_and_record_one_result(shared_world):
    season, owners = season_for_people(shared_world, ["Ash", "Birch"], owned=["Ash", "Birch"])
    shared_world.lock(season.fixtures.get(pk=1))

    def conduct():
        return fixtures.conduct(Match.objects.get(pk=1))

    assert at_once(conduct, conduct) == [False, False]
    assert (Game.objects.count(), len(mail.outbox)) == (1, 2)
    seated(owners[1], 1).resign()
    assert at_once(conduct, conduct) == [True, True]
    assert Result.objects.get().checksum == Game.objects.get().checksum
