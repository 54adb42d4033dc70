from datetime import timedelta

import pytest
from django.core import mail

from league.garage.reminders import NOTICE, RETRY_AFTER
from league.garage.tasks import remind
from tests.league.garage.support import owners_in_a_season
from tests.league.histories import rule

MOMENT = timedelta(seconds=1)


@pytest.fixture
def reminded_at(clock):
    def names(now):
        clock.now = now
        mail.outbox.clear()
        remind()
        return sorted(each.to[0].partition("@")[0].upper() for each in mail.outbox)

    return names


def test_it_goes_once_and_only_to_a_team_that_owes_a_lineup(world, reminded_at):
    season, owners = owners_in_a_season(world, "ABCDE")
    going_ahead, postponed = season.fixtures.filter(week=1)
    (ready,) = (owner for owner in owners if owner.team == going_ahead.team_a)
    ready.start()
    ready.submit(going_ahead.id)
    rule("postpone", match=postponed.id)
    late, deadline = going_ahead.team_b, going_ahead.locks_at

    assert reminded_at(deadline - NOTICE - MOMENT) == []
    assert reminded_at(deadline - NOTICE) == [late.name]
    assert mail.outbox[0].subject == f"{late.name}: submit a lineup by Wed 10 Mar, 18:00 UTC"
    assert f"/garage/{late.id}/matches/{going_ahead.id}/" in mail.outbox[0].body
    assert reminded_at(deadline - MOMENT) == []

    rule("reschedule", match=postponed.id, starts_at=postponed.starts_at + timedelta(days=3))
    assert reminded_at(deadline + timedelta(days=2)) == sorted([postponed.team_a.name, postponed.team_b.name])


def test_each_of_five_teams_gets_eight_in_ten_weeks_and_none_when_it_rests(world, reminded_at):
    season, _ = owners_in_a_season(world, "ABCDE")
    sent = []
    for week in range(1, 11):
        fixtures = season.fixtures.filter(week=week)
        playing = sorted(team.name for each in fixtures for team in (each.team_a, each.team_b))
        assert reminded_at(fixtures[0].locks_at - MOMENT) == playing
        sent += playing
    assert sorted(sent) == sorted("ABCDE" * 8)


def test_none_goes_after_the_deadline_nor_for_lineups_that_are_locked(world, pair, reminded_at):
    first, second = pair[0].fixtures.order_by("id")
    assert reminded_at(first.locks_at) == []

    world.lock(first)
    rule("postpone", match=first.id, starts_at=first.starts_at + timedelta(days=3))
    takes_lineups = pair[1][0].api("GET", f"matches/{first.id}/")["takes_lineups"]
    assert (takes_lineups, reminded_at(first.locks_at + timedelta(days=2))) == (False, [])
    assert reminded_at(second.locks_at - MOMENT) == ["FOXES", "OWLS"]


def test_one_that_the_mail_server_refuses_is_tried_again_later(pair, reminded_at, monkeypatch):
    def refuse(*_):
        raise ConnectionRefusedError

    now = pair[0].fixtures.earliest("id").locks_at - NOTICE
    with monkeypatch.context() as broken:
        broken.setattr("league.accounts.mail.send_mail", refuse)
        assert reminded_at(now) == []

    (other,) = reminded_at(now + MOMENT)
    assert {other, *reminded_at(now + RETRY_AFTER)} == {"FOXES", "OWLS"}
    assert reminded_at(now + 2 * RETRY_AFTER) == []
