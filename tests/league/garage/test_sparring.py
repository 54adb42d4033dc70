"""Scouting an opponent, and sparring against what it finds."""

import zlib
from base64 import b64decode

from django.apps import apps
from rest_framework.throttling import SimpleRateThrottle

from league.garage import sparring
from league.garage.models import Spar
from tests.league.garage.support import Owner
from tests.league.world import SPORT


def rows_outside_the_garage():
    tables = (each for each in apps.get_models() if each._meta.app_label != "garage")
    return {table: list(table.objects.order_by("pk").values_list()) for table in tables}


def test_only_a_played_lineup_is_scouted_and_sparring_repeats_its_match(world, pair, owner, rival, client):
    _, robot = owner.start(), rival.start()[0]
    fielded = rival.refit(robot, tactics={"zone": "right"})
    owner.submit(1), rival.submit(1)
    rival.refit(robot, build={"drive": "tracks"}, tactics={"zone": "centre"})
    first = pair[0].fixtures.earliest("id")
    own_side, their_side = "AB" if first.team_a == owner.team else "BA"
    world.lock(first)

    assert owner.api("GET", "scouting/2/") == {"next": None, "results": [], "habits": []}
    assert "has not played yet" in owner.page("scouting/2/").text
    sealed, unknown = (
        owner.refused("POST", "sparring/", {"opponent": f"match-{match}-{their_side}"}) for match in (1, 99)
    )
    assert sealed == unknown

    world.play_next_week(pair[0])
    report = owner.api("GET", "scouting/2/")
    (outing,) = report["results"]
    assert [outing["robots"][0][kind] for kind in ("build", "tactics")] == [
        fielded["build"],
        fielded["tactics"],
    ]
    assert {"label": "Drive", "choices": [{"label": "Wheels", "count": 3}]} in report["habits"]
    assert f"opponent={outing['reference']}" in owner.page("scouting/2/").text

    spar = owner.api("POST", "sparring/", {"opponent": outing["reference"], "side": own_side})
    assert spar["score"] == client.get("/api/v1/matches/1/").json()["score"] != {"A": 0, "B": 0}
    copy = owner.api("POST", "robots/1/copy/", {"reference": outing["robots"][0]["reference"]})
    assert copy["tactics"] == fielded["tactics"]

    rival.submit(2, robots=[6, 4, 5])
    heir = Owner("heir", rival.team)
    assert heir.api("GET")["lineup"]["robots"] == [4, 5, 6]
    assert heir.api("GET", robot)["tactics"]["zone"] == "right"
    world.play_next_week(pair[0])
    assert heir.api("GET", robot)["tactics"]["zone"] == "centre"
    assert heir.api("GET")["lineup"]["robots"] == [6, 4, 5]


def test_sparring_touches_no_record_and_its_replay_is_its_owners_alone(owner, rival, client):
    owner.start()
    form, before = owner.form("sparring/", "spar"), rows_outside_the_garage()
    assert owner.press("sparring/", form).url == owner.press("sparring/", form).url == "/garage/1/sparring/1/"
    assert rows_outside_the_garage() == before

    assert "/garage/1/sparring/1/replay/" in owner.page("sparring/1/").text
    assert "Dash" in owner.page("sparring/1/log/").text
    first = owner.page("sparring/1/replay/").json()["rounds"][0]
    played = owner.get(first["url"]).json()
    assert played == owner.get(owner.api("GET", "sparring/1/")["rounds"][0]["url"]).json()
    frames = SPORT.shipped_rules("founding").read_frames(zlib.decompress(b64decode(played["frames"])))
    assert len(next(frames)["robots"]) == 6
    assert played["events"][-1]["tick"] == first["ticks"]

    heir = Owner("heir", owner.team)
    assert [each.get(first["url"]).status_code for each in (client, rival, owner, heir)] == [
        302,
        403,
        403,
        404,
    ]
    assert heir.api("GET", "sparring/") == {"rows": []}


def test_sparring_is_limited_for_each_account_and_only_the_latest_are_kept(owner, rival, monkeypatch):
    monkeypatch.setitem(SimpleRateThrottle.THROTTLE_RATES, "sparring", "2/min")
    monkeypatch.setattr(sparring, "MOST_KEPT", 1)
    owner.start(), rival.start()
    form, body = owner.form("sparring/", "spar"), {"opponent": "drafts"}
    owner.press("sparring/", form)
    second = owner.api("POST", "sparring/", body, key="once")

    owner.refused("POST", "sparring/", body, 429)
    assert int(owner.press("sparring/", form | {"key": "another"}, expect=429)["Retry-After"]) > 0
    assert owner.api("POST", "sparring/", body, key="once") == second
    assert [spar.number for spar in Spar.objects.all()] == [2]
    assert rival.api("POST", "sparring/", body)["number"] == 1
