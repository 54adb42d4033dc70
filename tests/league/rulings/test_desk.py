"""Making a ruling through the pages and the API."""

import re

import pytest

from league.seasons.models import FixtureState, Ruling
from tests.league.histories import awarded_season, rule
from tests.league.people import Caller, person
from tests.league.reading import csv_of, rows_of, words_on

DEDUCT = {"kind": "deduct", "season": 1, "team": 1, "points": 3, "reason": "=Late <b>fees</b>"}


@pytest.fixture
def admin(world):
    return Caller(person("chair", is_administrator=True))


def hidden(reply):
    return dict(re.findall(r'name="(key|seen)" value="([^"]+)"', reply.text))


def test_a_ruling_is_previewed_then_confirmed_and_a_double_click_acts_once(world, admin, client):
    world.season("AB")
    address, typed = (
        "/office/rulings/new/?season=1&kind=deduct",
        {"team": 1, "points": 3, "reason": DEDUCT["reason"]},
    )
    preview = admin.post(address, typed)
    assert "0 →</span> <strong>−3" in preview.text
    assert not Ruling.objects.exists()

    clicks = [admin.post(address, typed | hidden(preview) | {"confirm": "yes"}) for _ in range(2)]
    assert [click.status_code for click in clicks] == [302, 302]
    assert Ruling.objects.count() == 1
    assert "chair A lose 3 points. =Late <b>fees</b>" in words_on(client, "/rulings/")
    assert csv_of(client, "rulings/")[0]["reason"] == "'=Late <b>fees</b>"

    admin.account.delete()
    assert rows_of(client, "rulings/")[0]["by"] == "A former administrator"


def test_a_confirmation_after_someone_elses_ruling_is_a_conflict(world, admin):
    world.season("AB")
    address, typed = (
        "/office/rulings/new/?match=1&kind=postpone",
        {"starts_at": "2027-03-14T02:30", "reason": "Fog"},
    )
    preview = admin.post(address, typed)
    seen = admin.send("POST", "office/rulings/preview/", DEDUCT).json()["digest"]
    rule("postpone", match=1)
    rule("deduct", season=1, team=2, points=1)

    again = admin.post(address, typed | hidden(preview) | {"confirm": "yes"})
    assert "has changed since the preview" in again.text
    assert ">\nFog</textarea>" in again.text
    assert admin.send("POST", "office/rulings/", DEDUCT | {"seen": seen}).status_code == 409
    assert Ruling.objects.count() == 2
    assert admin.post(address, typed | hidden(again) | {"confirm": "yes"}).status_code == 302


def test_a_time_without_an_offset_is_local_and_a_skipped_one_is_explained(world, admin):
    world.season("AB", time_zone="America/New_York")
    move = {"kind": "reschedule", "match": 1, "reason": "Venue"}
    for given, utc in (("2027-03-20T12:00:00+01:00", "03-20 11:00"), ("2027-03-14T02:30", "03-14 07:30")):
        assert admin.send("POST", "office/rulings/", move | {"starts_at": given}).status_code == 201
        assert f"{FixtureState.objects.get(pk=1).starts_at:%m-%d %H:%M}" == utc
    assert "is skipped in America/New_York" in words_on(admin, "/matches/1/")


def test_the_page_asks_how_to_proceed_with_playoffs_that_have_begun(world):
    awarded_season(world, "A 3-1 B, A 3-1 C, B 2-1 C")
    admin = Caller(person("chair", is_administrator=True))
    address, typed = "/office/rulings/new/?season=1&kind=withdraw", {"team": 1, "reason": "Gone"}
    preview = admin.post(address, typed)
    assert "This would make the seeds B, C, in place of A, B." in preview.text

    undecided = admin.post(address, typed | hidden(preview) | {"confirm": "yes"})
    assert "Choose one of these first" in undecided.text
    assert (
        admin.post(address, typed | hidden(undecided) | {"confirm": "yes", "playoffs": "redo"}).status_code
        == 302
    )
    assert FixtureState.objects.get(stage="final", dropped=False).headline == "B v C"


BAD = [
    ({"kind": "deduct", "season": 1, "team": 9, "reason": "x"}, {"team", "points"}),
    ({"kind": "deduct", "team": 1, "points": 1, "reason": "x"}, {"season"}),
    ({"kind": "void", "match": 1, "reason": " "}, {"reason"}),
    ({"kind": "void", "match": 1, "reason": "\u200b"}, {"reason"}),
    ({"kind": "void", "match": 1, "reason": "x" * 501}, {"reason"}),
    ({"kind": "void", "match": 99, "reason": "x"}, {"match"}),
    ({"kind": "void", "match": 1, "points": 3, "reason": "x"}, {"points"}),
    ({"kind": "void", "match": 1, "raeson": "x", "reason": "x"}, {"raeson"}),
    ({"kind": "forfeit", "match": 1, "reason": "x"}, {"team"}),
    ({"kind": "award", "match": 1, "score_a": 2, "score_b": 1, "winner": "B", "reason": "x"}, {"winner"}),
    ({"kind": "award", "match": 1, "score_a": 2, "reason": "x"}, {"score_b"}),
    ({"kind": "reschedule", "match": 1, "starts_at": "2027-03-01T12:30", "reason": "x"}, {"starts_at"}),
    ({"kind": "reschedule", "match": 1, "starts_at": "9999-12-31T23:59-12:00", "reason": "x"}, {"starts_at"}),
    ({"kind": "postpone", "match": 1, "starts_at": "2027-03-05T12:00", "reason": "x"}, {"starts_at"}),
    ({"kind": "replay", "match": 1, "reason": "x"}, {"match", "starts_at"}),
    ({"kind": "revoke", "ruling": 1, "reason": "x"}, {"ruling"}),
    ({"kind": "bring_forward", "match": 1, "reason": "x"}, {"kind"}),
]


def test_every_problem_is_told_by_its_field_and_nothing_is_written(world, admin):
    world.season("AB")
    for body, fields in BAD:
        reply = admin.send("POST", "office/rulings/", body)
        assert (reply.status_code, set(reply.json()["fields"])) == (400, fields), body
    for body in (
        "[1]",
        "{",
        r'{"kind": "\ud800"}',
        r'{"kind": "void", "reason": "x", "\udfff": 1}',
        "[" * 100_000,
    ):
        assert admin.post("/api/v1/office/rulings/", body, content_type="application/json").status_code == 400
    assert (
        admin.post("/api/v1/office/rulings/", "x" * 2**22, content_type="application/json").status_code == 413
    )
    assert not Ruling.objects.exists()


def test_a_retried_request_acts_once_and_the_log_can_be_filtered(world, admin, client):
    season = world.season("ABC")
    replies = [admin.send("POST", "office/rulings/", DEDUCT, **{"idempotency-key": "1"}) for _ in range(2)]
    assert [reply.json()["id"] for reply in replies] == [1, 1]
    match = world.fixture(season, "B", "C")
    rule("void", match=match.id)

    for query, found in (
        ("team=1", [1]),
        ("team=3", [2]),
        ("kind=void", [2]),
        (f"match={match.id}", [2]),
        ("season=2", []),
    ):
        assert [row["id"] for row in rows_of(client, f"rulings/?{query}")] == found
        assert re.findall(r'id="ruling-(\d)"', client.get(f"/rulings/?{query}").text) == list(map(str, found))


def test_a_postponement_of_a_match_played_meanwhile_is_refused_and_stays_a_postponement(world, admin):
    season = world.season("AB")
    address = "/office/rulings/new/?match=1&kind=postpone"
    typed = {"starts_at": "2027-03-14T12:00", "reason": "Fog"}
    confirmation = typed | hidden(admin.post(address, typed)) | {"confirm": "yes"}
    world.play_next_week(season)

    refusal = admin.post(address, confirmation).text
    assert "This match is forfeited" in refusal
    assert "Confirm the ruling" not in refusal
    assert not Ruling.objects.exists()


def test_a_preview_gives_local_times_and_cautions_and_refuses_what_changes_nothing(world, admin, client):
    world.season("AB", time_zone="America/New_York", blackout_dates=["2027-07-01"])
    move = {"kind": "reschedule", "match": 1, "reason": "Venue", "starts_at": "2027-07-01T20:30"}

    def preview(body):
        return admin.send("POST", "office/rulings/preview/", body).json()

    assert preview(move)["matches"][0]["after"] == "To be played on 1 Jul 2027, 20:30 EDT"
    assert preview(move)["cautions"] == ["That is one of the season's blackout dates."]
    assert preview(move | {"starts_at": "2027-07-02T20:30"})["cautions"] == []
    assert "A have another match" in " ".join(preview(move | {"starts_at": "2027-03-17T19:30"})["cautions"])
    admin.send("POST", "office/rulings/", move)
    assert "moved to 1 Jul 2027, 20:30 EDT" in words_on(client, "/rulings/")
    assert "stands already" in preview(move)["detail"]

    rule("withdraw", season=1, team=2)
    assert preview({"kind": "forfeit", "match": 1, "team": 1, "reason": "x"})["cautions"] == [
        "B have withdrawn, and will forfeit any further match."
    ]
