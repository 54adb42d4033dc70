import re
from datetime import timedelta

from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape

from league.seasons.models import Event, FixtureState
from tests.league.histories import short_rounds

WEEK = timedelta(weeks=1)


def opening_of(reply):
    return dict(re.findall(r'data-(round|tick|event|follow)="(\w+)"', reply.text))


def test_a_link_opens_at_its_moment_or_says_what_is_wrong(world, client):
    world.played_season("AB", legs=1, ruleset=short_rounds())
    hit = Event.objects.filter(match_id=1, round=2, type="hit").earliest("position")
    at_hit = {"round": "2", "tick": str(hit.tick), "event": str(hit.position)}

    for query, opening in {
        "": {"round": "1", "tick": "0"},
        "round=&tick=&event=&follow=": {"round": "1", "tick": "0"},
        "round=3&tick=40&follow=B3": {"round": "3", "tick": "40", "follow": "B3"},
        f"event={hit.position}": at_hit,
        f"round=1&tick=5&event={hit.position}": at_hit,
    }.items():
        assert opening_of(client.get(f"/matches/1/replay/?{query}")) == opening

    for path, (status, words) in {
        "99/replay/": (404, "no match 99"),
        "1/replay/?round=4": (404, "Its last is round 3"),
        "1/replay/?tick=301": (404, "Round 1 has no tick 301"),
        "1/replay/?event=99999": (404, "no event 99999"),
        "1/replay/?follow=<b>": (404, "no robot &lt;B&gt;. Choose from A1, A2, A3, B1, B2, B3"),
        "1/replay/?follow=%00": (400, "follow:"),
        "1/replay/?round=0": (400, "round:"),
        "1/replay/?tick=-1": (400, "tick:"),
        "1/replay/?tick=soon": (400, "tick:"),
        f"1/replay/?event={10**30}": (400, "event:"),
    }.items():
        reply = client.get(f"/matches/{path}")
        assert (reply.status_code, words in reply.text) == (status, True), path


def test_a_forfeit_or_an_unplayed_match_has_no_replay_and_shows_no_lineup(world, client):
    season = world.season("AB")
    forfeited, coming = season.fixtures.order_by("id")
    world.submit(forfeited, forfeited.team_a)
    world.submit(coming)
    world.play_next_week(season)
    robots = [robot.name for team in world.teams for robot in team.robots.all()]

    for fixture, words in ((forfeited, "was forfeited"), (coming, "has not been played yet")):
        reply = client.get(f"/matches/{fixture.id}/replay/")
        assert reply.status_code == 404
        assert words in reply.text
        assert f'href="/matches/{fixture.id}/"' in reply.text
        assert [word for word in (*robots, "data-viewer") if word in reply.text] == []


def test_a_seeded_draw_is_labelled_and_names_are_inert(world, client):
    teams = [world.team(name, like=0) for name in ("<b>x</b>", "ذئاب الفولاذ")]
    world.played_season(teams, legs=1, ruleset=short_rounds())
    drawn = FixtureState.objects.filter(decided_by="seeded_draw").earliest("pk")
    text = client.get(f"/matches/{drawn.pk}/replay/?round=7").text

    assert "administrative tiebreak" in drawn.decision
    assert f"<strong>{escape(drawn.decision)}</strong>" in text
    assert "<b>x</b>" not in text
    assert "<bdi>ذئاب الفولاذ</bdi>" in text
    assert client.get(f"/api/v1/matches/{drawn.pk}/replay/").json()["decision"] == drawn.decision


def test_the_page_takes_as_many_queries_however_long_the_history(world, client):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert client.get("/matches/1/replay/?event=9&follow=A1").status_code == 200
        return len(made)

    ruleset = short_rounds()
    world.played_season("AB", legs=1, ruleset=ruleset)
    at_first = queries()
    world.played_season(world.teams, name="Summer", ruleset=ruleset, first_date=world.clock.now.date() + WEEK)

    assert queries() == at_first


def test_the_viewer_renders_with_no_database_and_no_inline_script():
    for compact in (False, True):
        html = render_to_string("sports/torqestra/viewer.html", {"match_id": 7, "compact": compact})

        assert 'data-source="/api/v1/matches/7/replay/"' in html
        assert ("data-why" in html) is not compact
        assert re.findall(r"<script(?![^>]* src=)| on\w+=| style=", html) == []
