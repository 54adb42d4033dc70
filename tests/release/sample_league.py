"""Makes the league that a release leaves behind: small, but with every kind of thing that users store."""

import re
from base64 import b64encode
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

from django.contrib.auth.hashers import make_password
from django.test import Client

from engine.errors import Refused
from engine.registry import sports
from league.accounts.models import Account
from league.bench.addresses import routes
from league.lab.conductor import conduct_waiting_runs
from league.lab.cores import LocalCores
from league.ledger.models import LedgerEntry
from league.news.queries import report_of
from league.seasons.models import Match
from league.seasons.services.results import record_result, simulate
from league.seasons.services.scheduling import pin_playoff_ruleset
from league.teams.services import change_team, register_team
from tests.league.designs.support import frozen, picture
from tests.league.garage.support import Owner
from tests.league.histories import publish_news, rule
from tests.league.live.support import duel, season_for_people, seated, start, sweep
from tests.league.people import Caller, person
from tests.league.world import SPORT, Clock, World
from tests.release.visits import PASSWORD


def make():
    """Returns what a visit needs to know, and the finished season of each sport."""
    clock = Clock(datetime(2026, 3, 2, 12, tzinfo=UTC))
    with patch("django.utils.timezone.now", lambda: clock.now):
        league = _League(World(clock))
        subjects = [league.play(sport) for sport in sports()]
        league.correct(subjects[0])
        subjects.append(league.let_people_play())
        for sport, subject in zip(sports(), subjects, strict=False):
            subject |= league.prepare_next_season(sport)
        subjects[-1] |= league.study()
        publish_news()
    Account.objects.update(password=make_password(PASSWORD))
    addresses = {address for subject in subjects for address in _addresses_about(subject)}
    for subject in subjects:
        addresses.add(
            Client().get(f"/api/v1/matches/{subject['matches']}/replay/").json()["rounds"][0]["url"]
        )
    callers = (league.owner, league.administrator)
    return {
        "now": clock.now.isoformat(),
        "tokens": {each.account.email: each.defaults["HTTP_AUTHORIZATION"] for each in callers},
        "addresses": sorted(addresses),
        "seasons": {subject["sport"]: subject["seasons"] for subject in subjects[: len(sports())]},
        "entry_types": sorted(set(LedgerEntry.objects.values_list("type", flat=True))),
    }


class _League:
    """Its methods return the IDs of what they made, by the word that comes before each in an address."""

    def __init__(self, world):
        self.world = world
        self.teams = [register_team(name, fictional=True) for name in ("Iron Owls", "Stählerne Füchse")]
        self.administrator = Caller(person("administrator", is_administrator=True, is_staff=True))
        self.owner = None

    def play(self, sport):
        season = self._season(sport, "Past")
        self.world.play_out(season)
        publish_news()
        match, team = season.fixtures.earliest("id"), self.teams[0]
        return {
            "sport": sport.key,
            "seasons": season.id,
            "matches": match.id,
            "news": report_of(match.id).pk,
            "rulesets": match.ruleset_id,
            "teams": team.id,
            "versus": self.teams[1].id,
            "robots": team.robots.filter(sport=sport.key).earliest("id").id,
        }

    def correct(self, subject):
        match = Match.objects.get(pk=subject["matches"])
        with suppress(Refused):
            record_result(match, replace(simulate(match), checksum="0" * 64))
        season = match.fixture.season
        leader = season.fixtures.get(stage="final").team_a_id
        rule("deduct", season=season.id, team=leader, points=4, playoffs="redo")
        sweep()
        self.world.play_out(season)
        change_team(self.teams[1].id, {"name": "Tin Herons", "colour": "#123456"})
        forfeited = self.world.season("AB", name="Empty", legs=1, first_date=self._soon(), playoff_size=1)
        self.world.play_out(forfeited)
        rule("void", match=forfeited.fixtures.earliest("id").id, playoffs="keep")
        publish_news()

    def let_people_play(self):
        names = ["Ash", "Birch"]
        season, owners = season_for_people(
            self.world, names, owned=names, name="People", legs=1, first_date=self._soon()
        )
        self.world.play_next_week(season)
        match = season.fixtures.earliest("id")
        seated(owners[match.team_a_id], match.id).resign()
        sweep()
        finished, *_ = start()
        finished.resign()
        duel()
        return {"matches": match.id, "games": finished.game, "play": finished.game}

    def prepare_next_season(self, sport):
        """It is left to be played, with a sealed lineup."""
        self.owner = owner = self.owner or Owner("owner", self.teams[0])
        season, query = self._season(sport, "Next"), f"?sport={sport.key}"
        match = season.fixtures.earliest("id").id
        robots = owner.api("GET", query)["lineup"]["robots"]
        owner.refit(f"robots/{robots[0]}/", label="First")
        spar = owner.api("POST", f"sparring/{query}", {"opponent": "starters"})
        owner.api("POST", f"matches/{match}/suggestion/")
        owner.submit(match, robots=robots)
        draft = self._office("rulesets/drafts/", {"sport": sport.key})
        made = {"garage": owner.team.id, "sparring": spar["number"], "drafts": draft["id"]}
        if sport is SPORT:
            pin_playoff_ruleset(season, frozen(sport.key))
        if sport.key == "cfl":
            made["designs"] = self._approved_design()
        return made

    def study(self):
        run = self._office("lab/runs/", {"sport": "torque"})
        conduct_waiting_runs(LocalCores)
        return {"runs": run["id"]}

    def _approved_design(self):
        """Another is left waiting."""
        entry = {"description": "A drum on wheels", "picture": b64encode(picture()).decode()}
        for robot in self.owner.api("POST", "starters/?sport=cfl", {"names": ["Awl", "Adze"]})["robots"][-2:]:
            self.owner.api("POST", f"robots/{robot['id']}/design/", entry)
        first, _ = self.administrator.get("/api/v1/office/designs/").json()["rows"]
        return self._office(f"designs/{first['id']}/approve/")["id"]

    def _office(self, route, body=None):
        reply = self.administrator.send("POST", f"office/{route}", body)
        assert reply.status_code < 300, reply.text
        return reply.json()

    def _season(self, sport, name):
        ruleset = self.world.ruleset if sport is SPORT else frozen(sport.key)
        settings = {"legs": 1, "coaches": True, "division": "middle" if sport.key == "cfl" else ""}
        return self.world.season(
            self.teams, name=f"{name} {sport.name}", ruleset=ruleset, first_date=self._soon(), **settings
        )

    def _soon(self):
        return self.world.clock.now.date() + timedelta(days=7)


def _addresses_about(subject):
    ids = subject | dict.fromkeys(("rounds", "versions", "weeks"), 1)
    query = f"?sport={subject['sport']}" if "sport" in subject else ""
    for route, _ in routes():
        with suppress(KeyError):
            yield "/" + re.sub(r"([\w-]+)/<\w+:\w+>", lambda part: f"{part[1]}/{ids[part[1]]}", route) + query
