"""A league with something behind every route, and requests that each operation accepts."""

import json
from base64 import b64encode
from dataclasses import dataclass, field
from datetime import timedelta
from fnmatch import fnmatchcase

from django.contrib.auth.hashers import make_password
from django.test import Client

from engine.balance.study import Scope
from engine.registry import sport_named, sports
from league.accounts.links import password_link, set_up_link
from league.accounts.models import Account
from league.lab.models import Run, RunStatus
from league.lab.packing import packed
from league.lab.runs import cancel_run, start_run
from league.news.queries import report_of
from league.teams.services import register_team
from tests.league.designs.support import frozen, picture
from tests.league.garage.support import Owner
from tests.league.histories import publish_news, report_on, short_rounds
from tests.league.live.support import TWO_PEOPLE, duel, start
from tests.league.people import Caller, person
from tests.league.world import SPORT

PASSWORD = "a long enough phrase"


@dataclass
class Example:
    path: dict = field(default_factory=dict)
    body: object = None
    query: dict = field(default_factory=dict)
    headers: dict = field(default_factory=dict)


class League:
    """Each sport has a finished season and one to come. The first team's owner has been at work in each."""

    def __init__(self, world):
        self.world, self._examples = world, []
        self.teams = [register_team(name, fictional=True) for name in ("Iron Owls", "Steel Foxes")]
        rulesets = [short_rounds() if sport is SPORT else frozen(sport.key) for sport in sports()]
        finished = [self._season(ruleset, "Past") for ruleset in rulesets]
        for season in finished:
            world.play_out(season)
        publish_news()
        self.owner, self.staff = Owner("owner", self.teams[0]), Caller(person("staff", is_staff=True))
        self.administrator = Caller(person("administrator", is_administrator=True))
        self.roles = {
            "stranger": Client(),
            "newcomer": Caller(person("newcomer")),
            "owner": self.owner,
            "staff": self.staff,
            "administrator": self.administrator,
        }
        for ruleset, past in zip(rulesets, finished, strict=True):
            coming = self._season(ruleset, "Next")
            played, ahead = (season.fixtures.earliest("id") for season in (past, coming))
            self._reading(ruleset, played)
            self._garage(ruleset.sport, ahead.id)
            self._office(ruleset, played, ahead)
            self._desk(sport_named(ruleset.sport))
        self._accounts()
        self._lab()
        self._games()

    def examples_of(self, method, route, parameters):
        """`route` is as the schema has it, and `parameters` are those of its path."""
        label = f"{method.upper()} {route.removeprefix('/api/v1/')}"
        return [
            example
            for pattern, example in self._examples
            if fnmatchcase(label, pattern) and set(example.path) == set(parameters)
        ] or [Example(dict.fromkeys(parameters, 1))]

    def _add(self, pattern, body=None, *, query=(), headers=(), **path):
        self._examples.append((pattern, Example(path, body, dict(query), dict(headers))))

    def _season(self, ruleset, name):
        settings = self._settings(ruleset) | {"legs": 1, "coaches": True}
        return self.world.season(self.teams, name=f"{name} {ruleset.sport}", ruleset=ruleset, **settings)

    def _settings(self, ruleset):
        first_date = self.world.clock.now.date() + timedelta(days=14)
        return {"first_date": first_date.isoformat(), "division": "middle" if ruleset.sport == "cfl" else ""}

    def _reading(self, ruleset, played):
        add, sport, article = self._add, {"sport": ruleset.sport}, report_of(played.id)
        for route in ("all-time", "champions", "designs", "games", "leaders", "records", "robots", "teams"):
            add(f"GET {route}/", query=sport)
        add("GET search/", query={"q": "owl"})
        add("GET matches/*", id=played.id)
        address = self.owner.get(f"/api/v1/matches/{played.id}/replay/").json()["rounds"][0]["url"]
        add("GET matches/*", id=played.id, version=address.split("/")[-4], number=1)
        add("GET seasons/*", id=played.season_id)
        add("GET teams/*", id=self.teams[0].id, query=sport)
        add("GET robots/*", id=self.teams[0].robots.filter(**sport).earliest("id").id)
        add("GET news/*", id=article.pk)
        shipped = frozen(ruleset.sport).id
        for path in ({}, {"number": 1}, {"number": 1, "round": 1}):
            add("GET rulesets/*", id=shipped, **path)

        sentence = "Iron Owls played Steel Foxes."
        text = {"headline": sentence, "body": sentence}
        add("POST matches/*/factcheck/", {"text": sentence}, id=played.id)
        add("POST office/news/*", text | {"match": played.id})
        add("PUT office/news/*", text | {"version": 1}, id=article.pk)

    def _garage(self, sport, match):
        owner, team, query = self.owner, self.teams[0].id, {"sport": sport}

        def add(pattern, body=None, query=query, **path):
            method, _, route = pattern.partition(" ")
            self._add(f"{method} garage/{{team}}/{route}", body, query=query, team=team, **path)

        lineup = owner.api("GET", f"?sport={sport}")["lineup"]
        robots = lineup["robots"]
        own = f"robots/{(robot := robots[0])}/"
        owner.refit(own, label="First")
        draft = owner.refit(own, label="Second")
        design = {"build": draft["build"], "tactics": draft["tactics"]}
        spar = owner.api("POST", f"sparring/?sport={sport}", {"opponent": "starters"})
        owner.api("POST", f"matches/{match}/suggestion/")
        team_file = json.dumps(owner.api("GET", f"export/?sport={sport}"))

        for path in ({}, {"robot": robot}, {"match": match}, {"rival": self.teams[1].id}):
            add("GET *", **path)
        add("GET export/", query=query | {"spelling": "toml"})
        add("GET compare/", query=query | {"a": "starter-1", "b": draft["reference"]})
        add("GET sparring/*", number=spar["number"])
        add("GET sparring/*", number=spar["number"], round=1)
        add("POST sparring/", {"opponent": "drafts", "robots": robots, "side": "B"})
        add("POST import/", {"content": team_file, "spelling": "json", "dry_run": False})
        add("PUT lineup/", {"robots": robots, "revision": lineup["revision"]})
        add(
            "POST matches/*/lineup/",
            {"robots": robots, "tactics": [draft["tactics"]] * len(robots)},
            match=match,
        )
        add("POST matches/*/suggestion/*", {}, match=match)
        add("POST robots/", {"name": "Newt"})
        add("POST starters/", {"names": ["Newt"]})
        add("PUT robots/*", design | {"revision": draft["revision"], "label": "Third"}, robot=robot)
        add("POST robots/*/check/", design | {"mates": robots[1:]}, robot=robot)
        add("POST robots/*/copy/", {"reference": "starter-1"}, robot=robot)
        add("PUT robots/*", {"label": "Best"}, robot=robot, number=1)
        add("DELETE robots/*", robot=robot, number=1)
        if sport == "cfl":
            entry = {"description": "A drum on wheels", "picture": b64encode(picture()).decode()}
            routes = [
                f"robots/{each['id']}/"
                for each in owner.api("POST", "starters/?sport=cfl", {"names": ["Awl", "Adze"]})["robots"][
                    -2:
                ]
            ]
            for route in routes:
                owner.api("POST", f"{route}design/", entry)
            first, second = (each["id"] for each in self.staff.get("/api/v1/office/designs/").json()["rows"])
            approved = self.staff.send("POST", f"office/designs/{first}/approve/").json()
            for pattern, body in (("POST", entry), ("[GD]*", None)):
                add(f"{pattern} robots/*/design/*", body, robot=int(routes[1].split("/")[1]))
            self._add("GET designs/*", id=approved["id"])
            self._add("POST office/designs/*/approve/", id=second)
            self._add("POST office/designs/*/return/", {"reason": "Too sharp"}, id=second)
            self._add("GET office/designs/*", id=second)

    def _office(self, ruleset, played, ahead):
        add, teams = self._add, [team.id for team in self.teams]
        proposal = self.administrator.get(f"/api/v1/office/seasons/{played.season_id}/next/").json()
        settings = self._settings(ruleset)
        add("POST office/seasons/*", proposal | settings | {"blackout_dates": [settings["first_date"]]})
        add("GET office/seasons/*", id=played.season_id)
        add("PUT office/seasons/*", {"ruleset": ruleset.name}, id=ahead.season_id)
        add("GET account/matches/*", id=ahead.id)
        for method, body in (("GET", None), ("POST", {"accept_forfeits": True})):
            add(f"{method} office/seasons/*", body, id=ahead.season_id, week=1)
            add(f"{method} office/matches/*", body, id=ahead.id)
        for ruling in (
            {"kind": "award", "match": played.id, "score_a": 3, "score_b": 1},
            {"kind": "reschedule", "match": ahead.id, "starts_at": f"{settings['first_date']}T22:00:00"},
            {"kind": "deduct", "season": ahead.season_id, "team": teams[0], "points": 2},
            {"kind": "forfeit", "match": ahead.id, "team": teams[0]},
            {"kind": "withdraw", "season": ahead.season_id, "team": teams[1]},
        ):
            add("POST office/rulings/*", ruling | {"reason": "For the test"})

    def _desk(self, sport):
        def add(pattern, body=None, **path):
            method, _, route = pattern.partition(" ")
            self._add(f"{method} office/rulesets/drafts/{route}", body, **path)

        made = self.staff.send("POST", "office/rulesets/drafts/", {"sport": sport.key}).json()
        draft, document = made["id"], made["document"]
        rules = sport.rules(document)
        self._add("POST office/rulesets/", {"sport": sport.key, "shipped": sport.default_ruleset})
        add("POST ", {"sport": sport.key, "name": "winter", "parent": sport.default_ruleset})
        add("[GD]* *", id=draft)
        add("PUT *", {"document": document, "revision": made["revision"]}, id=draft)
        add("POST */check/", {"document": document}, id=draft)
        add("POST */runs/", {"held_out": True, "hunt_budget": 0, "seed": 1}, id=draft)
        for drill in sport.rulebook_drills()[:2]:
            add("POST */drills/", {"drills": drill}, id=draft)
        if sport is SPORT:
            add("POST */freeze/", {"run": _completed(rules, report_on(rules)), "why": "A trial"}, id=draft)

    def _accounts(self):
        add, administrator = self._add, self.administrator
        Account.objects.update(password=make_password(PASSWORD))
        administrator.send("POST", "office/accounts/", {"email": "invited@example.test"})
        email, password = {"email": "newcomer@example.test"}, {"password": PASSWORD}
        for route, address in (("invitation", "invited@example.test"), ("reset/confirm", email["email"])):
            link = password_link(Account.objects.get(email=address))
            add(f"POST account/{route}/", password | {"token": link.split("/")[-2]})
        add("POST account/set-up/", email | password | {"token": set_up_link().split("/")[-2]})
        add("POST account/sign-in/", email | password | {"label": "Laptop"})
        add("POST account/reset/", email)
        add("POST account/erase/", password)
        add("POST account/password/", {"current_password": PASSWORD, "new_password": PASSWORD[::-1]})
        add("PATCH account/", {"name": "Renamed"})
        add("DELETE account/tokens/*", id=self.owner.account.tokens.get().pk)
        add("POST office/accounts/", {"email": "new@example.test", "is_staff": True})
        account = Account.objects.get(email="invited@example.test")
        add("[GD]* office/accounts/*", id=str(account.pk))
        add("POST office/accounts/*", id=str(account.pk))
        roles = {"is_administrator": False, "is_staff": True, "revision": account.revision}
        add("PUT office/accounts/*", roles, id=str(account.pk))

        team = administrator.get(f"/api/v1/office/teams/{self.teams[1].id}/").json()
        details = {
            "name": "Tin Herons",
            "code": "TIN",
            "colour": "#123456",
            "owner_email": "tin@example.test",
        }
        add("POST office/teams/", details)
        add("PATCH office/teams/*", details | {"revision": team["revision"]}, id=team["id"])
        add("POST office/teams/import/", {"file": b"name,city\nTin Herons,Marsh\n"})

    def _lab(self):
        add, founding = self._add, SPORT.shipped_rules("founding")
        complete = _completed(founding, SPORT.shipped_revision("founding").report)
        cancelled = cancel_run(start_run(SPORT, founding, Scope(held_out=True)))
        for path in ({}, {"number": 1}, {"number": 1, "round": 1}):
            add("GET office/lab/runs/*", id=complete, **path)
        add("GET office/lab/compare/", query={"a": f"run-{complete}", "b": "ruleset-1"})
        add("POST office/lab/runs/", {"sport": "cfl", "hunt_budget": 0, "seed": 1})
        add("POST office/lab/runs/*", id=cancelled.pk)

    def _games(self):
        add, (mover, _, seat), (host, *_) = self._add, duel(), start()
        host.resign()
        add("POST games/", {"seats": TWO_PEOPLE, "single_round": True}, query={"sport": "torque"})
        add("GET games/*", game=host.game)
        add("GET games/*", game=host.game, number=1)
        add("GET games/{game}/", game=mover.game, headers={"Seat-Key": mover.key})
        command = {"seat": seat, "phase": mover.state["phase"]["number"], "id": "example"}
        for order in ({"type": "resign"}, {"type": "pass"}):
            add("POST games/*", command | {"order": order}, game=mover.game, headers={"Seat-Key": mover.key})


def _completed(rules, report):
    run = start_run(SPORT, rules, Scope())
    Run.objects.filter(pk=run.pk).update(status=RunStatus.COMPLETE, report=packed(report), flag_count=0)
    return run.pk
