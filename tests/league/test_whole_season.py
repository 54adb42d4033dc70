"""From an empty league to a champion through the API alone, on a real server."""

import json
from datetime import UTC, datetime, timedelta
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.league.processes import wait_until

PASSWORD = "three zones and a hammer"
SHEET = "name,owner_email\nIron Owls,owner@example.test\nSteel Foxes,owner@example.test\nAbsent Friends,\n"


class Api:
    def __init__(self, url, token=None):
        self.url, self.headers = url, {"Authorization": f"Bearer {token}"} if token else {}

    def __call__(self, method, route, body=None, *, expect=(200, 201), content_type="application/json"):
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        headers = self.headers | {"Content-Type": content_type}
        try:
            reply = build_opener(ProxyHandler({})).open(
                Request(f"{self.url}/api/v1/{route}", data, headers, method=method), timeout=60
            )
        except HTTPError as refusal:
            reply = refusal
        with reply:
            answer = json.load(reply)
        assert reply.status in expect, (route, answer)
        return answer

    def upload(self, route, name, text):
        header = f'Content-Disposition: form-data; name="file"; filename="{name}"'
        part = f"--cut\r\n{header}\r\n\r\n{text}\r\n--cut--"
        return self("POST", route, part.encode(), content_type="multipart/form-data; boundary=cut")

    def join(self, kind, link, address, **more):
        self("POST", f"account/{kind}/", {"token": link.split("/")[-2], "password": PASSWORD} | more)
        return Api(
            self.url, self("POST", "account/sign-in/", {"email": address, "password": PASSWORD})["token"]
        )


@pytest.mark.slow
def test_a_league_goes_from_nothing_to_a_champion(installation):
    fan = Api(installation.serve(TWL_SWEEP_SECONDS="0.5"))
    email, today = "chair@example.test", datetime.now(UTC).date()
    chair = fan.join("set-up", installation.printed_link("set-up"), email, email=email)
    chair.upload("office/teams/import/", "teams.csv", SHEET)
    owner = fan.join("invitation", installation.printed_link("invitation"), "owner@example.test")

    season = {"name": "Spring", "teams": [1, 2, 3], "legs": 1, "playoff_size": 2}
    season["first_date"] = str(today + timedelta(days=7))
    preview = chair("POST", "office/seasons/preview/", season)
    chair("POST", "office/seasons/", season | {"preview": preview["digest"]})

    for team in (1, 2):
        robot = owner("POST", f"garage/{team}/starters/", {})["robots"][0]
        route, build = f"garage/{team}/robots/{robot['id']}/", robot["build"]
        overweight = build | {
            "chassis": "bastion",
            "drive": "tracks",
            "battery": "endurance",
            "weapon": "hammer",
        }
        assert not owner("POST", f"{route}check/", {"build": overweight})["robot"]["legal"]
        build["armour"]["front"] = ["light", "medium"][team - 1]
        owner("PUT", route, {"build": build, "revision": robot["revision"]})
        for match in owner("GET", f"garage/{team}/matches/")["rows"]:
            receipt = owner("POST", f"garage/{team}/matches/{match['id']}/lineup/", {})
            assert receipt["robots"][0]["build"] == build
    chair("GET", "garage/1/", expect=[403])

    def rule(**proposal):
        effect = chair("POST", "office/rulings/preview/", proposal | {"reason": "As agreed"})
        chair("POST", "office/rulings/", proposal | {"reason": "As agreed", "seen": effect["digest"]})
        return effect

    def table(query=""):
        return {row["team"]: row for row in fan("GET", f"seasons/1/standings/{query}")["rows"]}

    def play(match):
        chair("POST", f"office/matches/{match}/play/", {"accept_forfeits": True})
        wait_until(lambda: fan("GET", f"matches/{match}/")["score"], f"match {match}")

    rule(kind="postpone", match=1, starts_at=f"{today + timedelta(days=25)}T20:00")
    play(2)
    play(3)
    before = table()["Iron Owls"]["points"]
    rule(kind="deduct", season=1, team=1, points=1)
    assert table()["Iron Owls"]["points"] == before - 1
    play(1)
    (final,) = wait_until(lambda: fan("GET", "matches/?stage=final")["results"], "the final")
    play(final["id"])

    champion = wait_until(lambda: fan("GET", "seasons/1/")["champion"], "a champion")
    final = fan("GET", f"matches/{final['id']}/")
    assert (final["status"], final[final["winner"].lower()]) == ("played", champion)
    assert [row["played"] for row in table().values()] == [2, 2, 2]
    assert [row["played"] for row in table("?week=1").values()] == [0, 0, 0]
    assert fan("GET", f"matches/{final['id']}/verify/")["verified"]
