import json
import re
from uuid import uuid4

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.urls import resolve

from league.config.handler import Utf8Handler
from league.http.access import Rule, rule_of
from league.seasons.models import Event, SeasonSecret
from league.seasons.services.lineups import submit_lineup
from tests.league.histories import full_history


def follow(client, url):
    pages = []
    while url:
        page = client.get(url).json()
        assert set(page) == {"next", "results"}
        pages.append(page["results"])
        url = page["next"]
    return pages


def test_a_finished_season_and_its_matches(world, client):
    world.played_season()
    (season,) = client.get("/api/v1/seasons/").json()["results"]
    pages = follow(client, "/api/v1/matches/?season=1&limit=4")
    matches = [match for page in pages for match in page]

    assert [len(page) for page in pages] == [4, 4, 4, 3]
    assert [match["stage"] for match in matches] == ["league"] * 12 + ["semifinal"] * 2 + ["final"]
    assert (season["sport"], season["name"], season["status"]) == ("torqestra", "Spring", "finished")
    assert season["champion"] == matches[-1][matches[-1]["winner"].lower()]
    for row in client.get("/api/v1/seasons/1/standings/").json()["rows"]:
        own = [
            match["score"][side]
            for match in matches[:12]
            for side in "AB"
            if match[side.lower()] == row["team"]
        ]
        assert (row["played"], row["scored"]) == (len(own), sum(own))
    assert {row["played"] for row in client.get("/api/v1/seasons/1/standings/?week=2").json()["rows"]} == {2}
    assert client.get("/api/v1/matches/?season=2").json() == {"next": None, "results": []}
    assert [match["id"] for match in client.get("/api/v1/matches/?week=2").json()["results"]] == [3, 4]


def test_the_featured_match_is_the_home_pages_and_the_one_whose_loser_scored_most(world, client):
    def listed(query):
        return client.get(f"/api/v1/matches/?{query}").json()["results"]

    season = world.season("ABCD")
    assert listed("featured=true") == []
    world.submit_all(season)
    world.play_out(season)
    for week in range(1, 7):
        best = max(listed(f"week={week}"), key=lambda match: min(match["score"].values()))
        assert listed(f"week={week}&featured=true") == [best]
    (final,) = listed("stage=final")
    assert listed("featured=true") == [final]
    assert f'href="/matches/{final["id"]}/replay/">Watch in full' in client.get("/").text


def test_events_the_export_and_the_statistics_tell_one_story(world, client):
    full_history(world)
    document = client.get("/api/v1/matches/1/export/").json()
    match = client.get("/api/v1/matches/1/").json()
    events = [event for page in follow(client, "/api/v1/matches/1/events/?limit=50") for event in page]

    exported = [event | {"round": each["number"]} for each in document["rounds"] for event in each["events"]]
    assert events == [event | {"match": 1, "position": n} for n, event in enumerate(exported, start=1)]
    assert len(events) == Event.objects.filter(match_id=1).count() > 50
    assert (document["score"], document["teams"]["A"]["name"]) == (match["score"], match["a"])
    assert "frames" not in document["rounds"][0]

    for query in ("type=fire,disable", "type=fire&type=disable"):
        chosen = [event for page in follow(client, f"/api/v1/matches/1/events/?{query}") for event in page]
        assert chosen == [event for event in events if event["type"] in ("fire", "disable")]
    shots = [event["actor"] for event in events if event["type"] == "fire"]
    assert match["statistics"]["robots"]["A1"]["shots"] == shots.count("A1") > 0
    assert sum(side["shots"] for side in match["statistics"]["teams"].values()) == len(shots)


def test_frames_are_exported_on_request_and_rate_limited(world, client):
    full_history(world)
    first_round = client.get("/api/v1/matches/1/export/?frames=true").json()["rounds"][0]
    assert len(first_round["frames"]) == first_round["ticks"] + 1

    replies = [client.get("/api/v1/matches/99/export/?frames=true") for _ in range(10)]
    assert [reply.status_code for reply in replies] == [404] * 9 + [429]
    assert 0 < int(replies[-1]["Retry-After"]) <= 60
    assert client.get("/api/v1/matches/1/export/").status_code == 200


def test_nothing_sealed_shows_before_the_match_is_played(world, client):
    season = world.season("AB")
    fixture = season.fixtures.earliest("id")
    picks = [
        pick._replace(tactics=pick.tactics | {"distance_m": 7.313}) for pick in world.picks(fixture.team_a)
    ]
    submit_lineup(fixture, fixture.team_a, picks)
    world.submit(fixture, fixture.team_b)
    world.lock(fixture)

    def everything():
        routes = [
            "seasons/",
            "seasons/1/standings/",
            "matches/",
            "matches/1/",
            "matches/1/events/",
            "matches/1/export/",
        ]
        return "".join(client.get(url).text for url in ["/", *(f"/api/v1/{route}" for route in routes)])

    giveaways = ["7.313", picks[0].robot.name]
    assert not any(giveaway in everything() for giveaway in giveaways)
    world.play_next_week(season)
    assert all(giveaway in everything() for giveaway in giveaways)
    assert SeasonSecret.objects.get().value not in everything()


BAD_REQUESTS = [
    ("seasons/9/", 404, "no season 9"),
    (f"seasons/{10**30}/standings/", 404, "no such route"),
    ("seasons/1/standings/?week=1", 404, "0 of this season's 2 matchweeks"),
    ("seasons/1/standings/?week=0", 400, "week:"),
    ("seasons/1/standings/?week=last", 400, "week:"),
    ("matches/?season=1.5", 400, "season:"),
    (f"matches/?season={10**30}", 400, "season:"),
    ("matches/?stage=friendly", 400, "stage:"),
    ("matches/?limit=1001", 400, "limit:"),
    ("matches/?after=-1", 400, "after:"),
    (f"matches/{10**30}/", 404, "no such route"),
    ("matches/9/events/", 404, "no match 9"),
    ("matches/1/events/?type=a%00b", 400, "type:"),
    ("matches/1/export/", 404, "is scheduled"),
    ("matches/1/export/?frames=maybe", 400, "frames:"),
    ("matches/?" + "a=1&" * 2000, 400, "too large"),
    ("news/9/", 404, "no article 9"),
    ("news/?kind=gossip", 400, "kind:"),
    ("matches/9/commentary/", 404, "no match 9"),
    ("nothing/", 404, "no such route"),
]


def test_a_bad_request_is_told_why(world, client):
    world.season("AB")
    for route, status, reason in BAD_REQUESTS:
        reply = client.get(f"/api/v1/{route}")
        assert (reply.status_code, reason in reply.json()["detail"]) == (status, True), route
    assert client.post("/api/v1/seasons/").status_code == 405


def test_lists_take_one_query_besides_the_caches(world, client, django_assert_num_queries):
    full_history(world)
    for route in ("seasons/", "matches/", "news/"):
        with django_assert_num_queries(2):
            client.get(f"/api/v1/{route}")


def as_json_schema(node):
    """OpenAPI 3.0 has its own way of allowing null."""
    if isinstance(node, list):
        return [as_json_schema(item) for item in node]
    if not isinstance(node, dict):
        return node
    converted = {key: as_json_schema(value) for key, value in node.items()}
    return {"anyOf": [converted, {"type": "null"}]} if node.get("nullable") else converted


@pytest.mark.slow
def test_the_schema_is_valid_and_marks_who_may_call(client, tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yml")
    # A header would not take this version.
    schema = json.loads(client.get("/api/schema/?format=json&version=%0A").content)

    assert len(schema["paths"]) > 30
    for path, operations in schema["paths"].items():
        address = re.sub(r"{\w+}", str(uuid4()) if "office/accounts/" in path else "1", path)
        is_public = rule_of(resolve(address).func) is Rule.PUBLIC
        assert all(each["security"] == [{} if is_public else {"token": []}] for each in operations.values())


def test_a_refusal_is_json_even_if_csv_was_asked_for(db, client):
    reply = client.get("/api/v1/seasons/9/standings/?format=csv")
    assert (reply.status_code, reply.json()) == (404, {"detail": "There is no season 9."})


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"CONTENT_TYPE": "application/json; charset=UTF-8"}, "200 OK"),
        ({"CONTENT_TYPE": "application/json; charset=hex"}, "400 Bad Request"),
        ({"CONTENT_TYPE": "text/plain; a*=unknown''%41"}, "400 Bad Request"),
        ({"HTTP_ACCEPT": "text/csv, */*; a*=unknown''%41"}, "400 Bad Request"),
    ],
)
def test_a_request_may_name_no_character_set_but_utf_8(rf, monkeypatch, headers, status):
    monkeypatch.setattr(WSGIHandler, "__call__", lambda _, environ, start: start("200 OK", []))
    started = []
    Utf8Handler()(rf.get("/api/v1/seasons/?a").environ | headers, lambda status, _: started.append(status))
    assert started == [status]
