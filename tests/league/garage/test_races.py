"""Requests that overlap, each on its own connection."""

from copy import copy
from datetime import timedelta
from functools import partial
from threading import Event, local

from django.core import mail
from django.utils import timezone

from league.garage.models import SavedVersion
from league.garage.reminders import NOTICE, send_reminders
from league.seasons.models import Lineup, Match
from league.seasons.services import lineups
from tests.league.garage.support import owners_in_a_season, said_on
from tests.league.world import at_once

# How long the first holds its transaction open. If nothing held the second back, it would be done by then.
HEAD_START_S = 0.1


def race(monkeypatch, first, second, *, pause_in):
    """`second` starts when `first` has decided and not yet committed. Each is a job and its clock's time."""
    own, decided, overtaken = local(), Event(), Event()
    carry_on = getattr(lineups, pause_in)

    def pause(*arguments):
        result = carry_on(*arguments)
        if own.is_first and not decided.is_set():
            decided.set()
            overtaken.wait(HEAD_START_S)
        return result

    def run(job, now, is_first):
        own.now, own.is_first = now, is_first
        assert is_first or decided.wait(10)
        try:
            return job()
        finally:
            overtaken.set()

    with monkeypatch.context() as patch:
        patch.setattr(lineups, pause_in, pause)
        patch.setattr(timezone, "now", lambda: own.now)
        return at_once(partial(run, *first, True), partial(run, *second, False))


def test_a_submission_racing_the_deadline_is_in_the_match_or_refused(shared_world, monkeypatch):
    season, (owner, *_) = owners_in_a_season(shared_world, "ABC", missing_lineup="forfeit")
    owner.start()
    fixtures = (each for each in season.fixtures.order_by("id") if owner.team.id in each.team_ids.values())

    def by_page(route):
        return partial(owner.post, owner.home + route, owner.form(route, "submit"))

    def by_api(route):
        return partial(owner.send, "POST", f"{owner.home[1:]}{route}lineup/")

    def rivals(way):
        """The web server's clock is just behind the worker's."""
        fixture = next(fixtures)
        submission = way(f"matches/{fixture.id}/"), fixture.locks_at - timedelta(microseconds=1)
        return fixture, submission, (partial(lineups.lock_match, fixture.id), fixture.locks_at)

    for way, accepted in ((by_page, 302), (by_api, 201)):
        fixture, submission, lock = rivals(way)
        reply, _ = race(monkeypatch, submission, lock, pause_in="require_open")
        assert reply.status_code == accepted
        pinned = Match.objects.get(pk=fixture.id).lineup_ids.values()
        assert list(pinned) == [Lineup.objects.get(fixture=fixture).id]

        fixture, submission, lock = rivals(way)
        _, reply = race(monkeypatch, lock, submission, pause_in="lineup_to_field")
        assert reply.status_code == 400
        assert f"for match {fixture.id} locked at" in said_on(reply)
        assert Match.objects.get(pk=fixture.id).lineup_ids == {}
        assert not Lineup.objects.filter(fixture=fixture).exists()


def test_clicks_edits_and_reminders_at_the_same_moment_act_once(shared_world):
    season, (owner, rival) = owners_in_a_season(shared_world, "AB")
    robot = owner.start()[0]

    def statuses(route, *forms):
        replies = at_once(*(partial(copy(owner).post, owner.home + route, form) for form in forms))
        return sorted(reply.status_code for reply in replies)

    submission = owner.form("matches/1/", "submit")
    assert statuses("matches/1/", submission, submission) == [302, 302]
    assert Lineup.objects.count() == 1

    editor = owner.form(robot, "save")
    assert statuses(robot, editor | {"tactics-zone": "centre"}, editor | {"tactics-zone": "right"}) == [
        302,
        409,
    ]
    assert SavedVersion.objects.count() == 1

    shared_world.clock.now = season.fixtures.earliest("id").locks_at - NOTICE
    assert at_once(*[send_reminders] * 3) == [None] * 3
    assert [each.to for each in mail.outbox] == [[rival.account.email]]
