"""Plants builds and tactics that occur nowhere else, then looks for them everywhere."""

import json
import logging
import re
from itertools import product

import pytest
from django.core import mail
from django.test import Client

from league.api.sheets import CsvRenderer
from league.bench.addresses import routes
from league.garage.reminders import NOTICE, send_reminders
from league.http.access import Rule, rule_of
from league.matchday.tasks import sweep
from league.seasons.models import Fixture
from tests.league.desk.support import Staff
from tests.league.garage.support import Owner, owners_in_a_season
from tests.league.histories import altered_rules, freeze_altered, publish_news
from tests.league.people import Caller, person
from tests.league.world import SPORT

# A legal build is made of public parts. So the ruleset has one that nobody else fits, and its odd price
# gives the robot and its lineup costs that betray them even where no part is named.
PART, PART_CREDITS = "zircon", 7300
MARKS = {
    "part": PART,
    "cost": r"(?<![\w.+/-])7,?(363|521)(?![\w+/-])",
    "tactic": r"6\.2831",
    "later tactic": r"7\.3891",
    "replaced tactic": r"5\.7721",
    "sparred tactic": r"4\.6692",
    "draft part": "quuxium",
    "draft tactic": "xyzzyward",
    "version name": "plughwise",
}
FIELDED = {"part", "cost", "tactic", "later tactic"}
# These list every part, fitted or not.
CATALOGUES = re.compile(r"/rules/|/rulesets/|/garage/\d+/(editor/|robots/\d+/$)")
PLAYED, SEALED = 1, 2
QUERIES = {
    "search/": ["q=dash", "q=zirc"],
    "export/": ["spelling=toml&robots=roster"],
    "compare/": [
        f"a=starter-1&b={reference}"
        for reference in ("robot-1-v3", "robot-1-fielded", "match-2-A1", "match-2-B1")
    ],
    "sparring/": ["opponent=submitted-2", "opponent=match-2-B"],
    "rulings/new/": ["kind=forfeit&match=2"],
}


def marks_in(text):
    text = text.lower()
    return {name for name, pattern in MARKS.items() if re.search(pattern, text)}


def _with_an_odd_part(document):
    document["match"]["round_s"] = 5
    document["limits"] |= {"robot_credits": 8000, "team_credits": 9000}
    cooling = document["catalogue"]["cooling"]
    cooling[PART] = cooling["passive"] | {"credits": PART_CREDITS}


def plant(owner, robot):
    """A sparring match, a suggestion, a lineup that is replaced, the one that stands, an illegal draft."""
    owner.refit(robot, build={"cooling": PART}, tactics={"distance_m": 4.6692}, label="plughwise")
    owner.api("POST", "sparring/", {"opponent": "starters"})
    owner.api("POST", f"matches/{SEALED}/suggestion/")
    owner.refit(robot, tactics={"distance_m": 5.7721})
    owner.submit(SEALED)
    owner.refit(robot, tactics={"distance_m": 6.2831, "trailing": {"distance_m": 7.3891}})
    owner.submit(SEALED)
    owner.refit(robot, build={"weapon": "quuxium"}, tactics={"zone": "xyzzyward"})


def addresses(route, account, teams):
    """The planted team, robot and season are each number 1. The rival and the sealed week are 2."""

    def values(before, kind, name):
        if name in ("rival_pk", "week") or before == "matches/":
            return [PLAYED, SEALED] if re.match("(api/v1/)?(matches|garage)/", route) else [SEALED]
        return [account.pk] if kind == "uuid" else teams if name == "team" else [1]

    arguments = re.findall(r"([\w-]+/)?<(\w+):(\w+)>", route)
    queries = next((queries for end, queries in QUERIES.items() if route.endswith(end)), [])
    for chosen in product(*(values(*each) for each in arguments)):
        address = "/" + re.sub(r"<[^>]+>", "{}", route).format(*chosen)
        yield [address, *(f"{address}?{query}" for query in queries)]


class Search:
    """The marks that a reader is given, by address. `opened` has the routes that have answered in full."""

    def __init__(self, owner):
        self.owner, self.opened = owner, set()

    def __call__(self, client, among=lambda route, rule: True):
        found, teams = {}, {1, client.team.id} if isinstance(client, Owner) else {1}
        for route, view in routes():
            if among(route, rule_of(view)):
                for spellings in addresses(route, self.owner.account, teams):
                    for reply in self._until_turned_away(client, spellings):
                        self.opened |= {route} if reply.status_code == 200 else set()
                        found |= self.traces(reply)
        return found

    def _until_turned_away(self, client, spellings):
        for address in spellings:
            for reply in self._replies(client, address):
                yield reply
                if reply.status_code in (302, 401, 403):
                    return

    def _replies(self, client, address):
        yield (reply := client.get(address))
        if address.startswith("/api/v1/") and reply.status_code == 200:
            if address.endswith("/replay/") and "/matches/" in address:
                yield from (client.get(each["url"]) for each in reply.json()["rounds"])
            elif CsvRenderer in reply.resolver_match.func.view_class.renderer_classes:
                yield client.get(address, query_params={"format": "csv"})

    @staticmethod
    def traces(reply):
        assert reply.status_code < 500
        path = reply.request["PATH_INFO"]
        text = reply.content.decode(errors="replace")
        if reply.status_code == 200 and re.fullmatch(r"/api/v1/matches/\d+/export/", path):
            # A match document carries the public catalogue. All the rest of it is searched.
            document = reply.json()
            del document["ruleset"]["catalogue"]
            text = json.dumps(document)
        marks = marks_in(f"{reply.headers} {text}")
        marks -= {"part"} if CATALOGUES.search(path) else set()
        return {f"{path}?{reply.request['QUERY_STRING']}": marks} if marks else {}


def all_of(found):
    return set().union(*found.values())


def private(route, rule):
    """A public reply is the same for every reader, so the visitor's search covers those."""
    return rule is not Rule.PUBLIC


def own_garage(route, rule):
    return rule is Rule.OWNER


def attempts(client, team):
    """Asking for what is sealed by name, and the requests that answer with a draft without being told it."""
    for route, body in [
        *(("sparring/", {"opponent": each}) for each in ("match-2-A", "match-2-B", "submitted-2")),
        *(
            (f"robots/{1 + 3 * (team - 1)}/copy/", {"reference": each})
            for each in ("robot-1-v3", "match-2-A1", "match-2-B1")
        ),
        ("robots/1/check/", {}),
        ("matches/2/lineup/", {"robots": [1]}),
    ]:
        yield client.send("POST", f"garage/{team}/{route}", body)


@pytest.mark.slow
def test_nobody_but_the_owner_finds_a_trace_until_the_match_is_played(world, caplog, monkeypatch, twl):
    caplog.set_level(logging.DEBUG)
    # An earlier test may have left a handler on a closed stream, and logging then prints the error in hand.
    monkeypatch.setattr(logging.root, "handlers", [caplog.handler])
    ruleset = freeze_altered(altered_rules("odd", _with_an_odd_part))
    season, (owner, rival) = owners_in_a_season(world, ["Owls", "Foxes"], ruleset=ruleset, playoff_size=1)
    (robot, *_), _ = owner.start(), rival.start()
    owner.submit(PLAYED), rival.submit(PLAYED)
    # Before the first match, so that what it makes public is shown to leave out what was sealed by then.
    plant(owner, robot)
    world.play_next_week(season)
    fixture, search = Fixture.objects.get(pk=SEALED), Search(owner)
    world.clock.now = fixture.locks_at - NOTICE
    send_reminders()
    publish_news()
    # A draft that outlaws the sealed build, and so would name its cost.
    staff = Staff("staff")
    staff.start("strict", parent="odd")
    staff.change({"limits.robot_credits": 110})
    administrator = Caller(person("administrator", is_administrator=True))

    assert all_of(
        search(owner, lambda route, rule: re.search("versions/$|sparring/<|garage.*matches/<", route))
    ) == set(MARKS)
    assert search(Client()) == {}
    for reader in (rival, staff, administrator):
        assert search(reader, private) == {}

    heir = Owner("heir", owner.team)
    assert search(heir, own_garage) == {}
    readable = {route for route, view in routes() if hasattr(getattr(view, "view_class", None), "get")}
    # This league has no run, and a stand-in for evidence. The lab plays only its own teams.
    readable = {
        route for route in readable if not re.search("/lab/(runs/<|compare/)|/evidence/matches/<", route)
    }
    # Its sport has neither designs nor live play. Their own tests look for what those must keep back.
    readable = {route for route in readable if not re.search("/games/<|/seats/|/designs/<|/design/", route)}
    # Its season is unfinished. The archive's own tests look inside one.
    readable -= {"api/v1/seasons/<id:pk>/archive/"}
    # A round's address holds a version, so it was reached through its replay.
    assert readable - search.opened == {"api/v1/matches/<id:pk>/replay/<slug:version>/rounds/<id:number>/"}
    assert heir.api("GET", f"matches/{SEALED}/")["submission"] == "earlier_owner"
    for reader, team in ((heir, 1), (rival, 2), (administrator, 1)):
        for reply in attempts(reader, team):
            assert search.traces(reply) == {}
            assert reply.status_code >= 400 or reply.request["PATH_INFO"].endswith("/check/")

    # The engine fails, and says all that it knows. The match is then locked, and not played.
    def fail(_, setup, **__):
        raise RuntimeError(repr(setup))

    def of_the_match(route, rule):
        return re.search(r"weeks/|console/|^office/$|^robots/|matches/<id:pk>/($|lineups|export|play)", route)

    with monkeypatch.context() as broken:
        broken.setattr(type(SPORT.shipped_rules("founding")), "play", fail)
        world.play_next_week(season)
    assert "RuntimeError" in administrator.get("/api/v1/office/console/").text
    assert search(administrator, of_the_match) == {}
    assert search(heir, lambda route, rule: re.search("garage.*matches/<", route)) == {}

    assert [each.to for each in mail.outbox] == [[rival.account.email]]
    assert "match 2 failed" in caplog.text
    audit = twl("verify")
    assert audit.status == 0
    assert marks_in(f"{mail.outbox[0].message()} {caplog.text} {audit}") == set()

    world.clock.now += NOTICE
    sweep()
    assert (
        all_of(search(Client(), lambda route, rule: re.search("lineups/|^robots/|^matches/<id:pk>/$", route)))
        == FIELDED
    )
    assert all_of(search(rival, lambda route, rule: "scouting/" in route)) == FIELDED


def test_a_sparring_match_that_fails_logs_nothing_of_the_draft(owner, caplog, monkeypatch):
    def fail(_, setup, **__):
        raise RuntimeError(repr(setup))

    owner.refit(owner.start()[0], tactics={"distance_m": 4.6692})
    monkeypatch.setattr(type(SPORT.shipped_rules("founding")), "play", fail)

    assert "engine failed" in owner.refused("POST", "sparring/", {"opponent": "drafts"})["detail"]
    assert "RuntimeError" in caplog.text
    assert marks_in(caplog.text) == set()


@pytest.mark.parametrize("prefix", ["", "/api/v1"])
def test_a_crash_in_the_garage_is_logged_without_its_message(owner, monkeypatch, caplog, prefix):
    def crash(*_):
        raise KeyError(PART)

    monkeypatch.setattr("league.garage.bay.Bay.open", crash)
    owner.raise_request_exception = False
    reply = owner.get(prefix + owner.home)

    assert reply.status_code == 500
    assert "KeyError" in caplog.text
    assert "in crash" in caplog.text
    assert PART not in caplog.text + reply.text
