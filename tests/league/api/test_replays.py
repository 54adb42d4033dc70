import gzip
import json
import zlib
from base64 import b64decode

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.seasons.models import Round
from tests.league.histories import altered_rules, freeze_altered, short_rounds
from tests.league.world import SPORT

BUDGET_BYTES = 150_000


@pytest.fixture
def replay(world, client):
    world.played_season("AB", legs=1, ruleset=short_rounds())
    return client.get("/api/v1/matches/1/replay/").json()


def test_the_rounds_are_the_exports_own(replay, client):
    document = client.get("/api/v1/matches/1/export/?frames=true").json()
    logged = client.get("/api/v1/matches/1/events/?limit=1000").json()["results"]
    rules = SPORT.shipped_rules("founding")

    assert (replay["score"], replay["winner"]) == (document["score"], document["winner"])
    assert [robot["name"] for robot in replay["scene"]["robots"].values()] == [
        name for side in "AB" for name in document["teams"][side]["robots"]
    ]
    for listed, exported in zip(replay["rounds"], document["rounds"], strict=True):
        sent = client.get(listed.pop("url")).json()
        assert listed.items() <= exported.items()
        assert list(rules.read_frames(zlib.decompress(b64decode(sent["frames"])))) == exported["frames"]
        assert [event | {"match": 1, "round": sent["number"]} for event in sent["events"]] == [
            event for event in logged if event["round"] == listed["number"]
        ]


def test_a_round_is_immutable_at_an_address_that_follows_its_content(replay, client, monkeypatch):
    url = replay["rounds"][0]["url"]
    index = client.get("/api/v1/matches/1/replay/")

    assert client.get(url)["Cache-Control"] == "public, max-age=31536000, immutable"
    assert index["Cache-Control"] == "no-cache"
    assert (
        client.get("/api/v1/matches/1/replay/", headers={"If-None-Match": index["ETag"]}).status_code == 304
    )
    assert client.get(url.replace("/matches/1/", "/matches/2/")).status_code == 404

    monkeypatch.setattr("league.api.replays.ROUND_FORMAT", 0)
    stale = client.get(url)
    assert (stale.status_code, stale.get("Cache-Control")) == (404, None)
    assert "/api/v1/matches/1/replay/" in stale.json()["detail"]


def test_a_full_round_of_unbroken_fighting_is_within_the_budget(world, client):
    def toughen(document):
        document["match"]["rounds"] = 1
        for panel in document["catalogue"]["armour"].values():
            panel["armour_ap"] = 1000
        for chassis in document["catalogue"]["chassis"].values():
            chassis["core_ip"] = 1000

    season = world.season("AB", legs=1, ruleset=freeze_altered(altered_rules("tough", toughen)))
    world.submit_all(season)
    world.play_next_week(season)
    url = client.get("/api/v1/matches/1/replay/").json()["rounds"][0]["url"]
    sent = client.get(url, headers={"Accept-Encoding": "gzip"}).content

    assert Round.objects.get(match_id=1).ticks == 3600
    assert sum(event["type"] == "hit" for event in json.loads(gzip.decompress(sent))["events"]) > 200
    assert len(sent) <= BUDGET_BYTES


def test_replies_match_the_schema_in_a_fixed_number_of_queries(replay, client):
    schema = client.get("/api/schema/?format=json").json()
    for name, url, most in (
        ("Replay", "/api/v1/matches/2/replay/", 11),
        ("ReplayRound", replay["rounds"][1]["url"], 5),
    ):
        with CaptureQueriesContext(connection) as queries:
            reply = client.get(url).json()
        assert len(queries) <= most
        assert set(reply) == set(schema["components"]["schemas"][name]["required"])
        for event in reply.get("events", []):
            assert set(event) == set(schema["components"]["schemas"]["ReplayEvent"]["required"])


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("99/replay/", "no match 99"),
        ("1/replay/x/rounds/4/", "no round 4"),
        ("1/replay/x/rounds/0/", "no round 0"),
    ],
)
def test_what_is_unknown_is_a_404_that_says_so(replay, client, path, words):
    reply = client.get(f"/api/v1/matches/{path}")

    assert reply.status_code == 404
    assert words in reply.json()["detail"]


def test_sealed_lineups_stay_sealed(world, client):
    season = world.season("AB")
    forfeited, locked = season.fixtures.order_by("id")
    world.submit(forfeited, forfeited.team_a)
    world.submit(locked)
    world.play_next_week(season)
    world.lock(locked)

    for fixture, words in ((forfeited, "was forfeited"), (locked, "has not been played")):
        for path in ("", "x/rounds/1/"):
            reply = client.get(f"/api/v1/matches/{fixture.id}/replay/{path}")
            assert (reply.status_code, list(reply.json())) == (404, ["detail"])
            assert words in reply.json()["detail"]
