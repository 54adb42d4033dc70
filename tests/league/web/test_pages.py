from django.utils.html import escape

from league.seasons.models import FixtureState, SeasonState
from tests.league.histories import full_history

AWKWARD_NAMES = ["鋼鉄の狼", "Стальные волки", "ذئاب الفولاذ", "Café", "Cafe", "Unit 42", "=1+1", "<b>x</b>"]


def test_an_empty_league_says_what_to_do(db, client):
    assert "twl demo" in client.get("/").text


def test_the_page_shows_the_champion_and_every_result(world, client):
    full_history(world)
    page = client.get("/").text

    assert f"Champions: <strong><bdi>{SeasonState.objects.get().champion_name}<" in page
    assert "The teams are fictional." in page
    for match in FixtureState.objects.all():
        assert f'/api/v1/matches/{match.pk}/export/">{match.score_a}–{match.score_b}<' in page
    assert client.get("/static/site.css").status_code == 200


def test_names_stay_text(world, client):
    world.season(AWKWARD_NAMES)
    page = client.get("/seasons/1/").text

    assert all(f"<bdi>{escape(name)}</bdi>" in page for name in AWKWARD_NAMES)
    assert "<b>" not in page
    assert [row["team"] for row in client.get("/api/v1/seasons/1/standings/").json()["rows"]] == AWKWARD_NAMES


def test_an_unknown_season_is_not_found(db, client):
    assert [client.get(f"/seasons/{pk}/").status_code for pk in (1, 10**30)] == [404, 404]
