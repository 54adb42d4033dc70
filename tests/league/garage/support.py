"""An owner at work in the garage, through its pages and its API."""

import re
from html import unescape
from html.parser import HTMLParser

from league.teams.services import register_team
from tests.league.histories import short_rounds
from tests.league.people import Caller, person


class Owner(Caller):
    """Routes are given from the team's garage down."""

    def __init__(self, name, team):
        super().__init__(person(name, owns=[team]))
        self.team, self.home = team, f"/garage/{team.id}/"

    def api(self, method, route="", body=None, *, expect=(200, 201, 204), key=""):
        reply = self.send(method, self.home[1:] + route, body, **{"Idempotency-Key": key})
        assert reply.status_code in expect, reply.text
        return reply.json() if reply.content else None

    def refused(self, method, route, body=None, status=400):
        return self.api(method, route, body, expect=[status])

    def page(self, route=""):
        reply = self.get(self.home + route)
        assert reply.status_code == 200, route
        return reply

    def form(self, route, action, **typed):
        return form_on(self.page(route), action) | typed

    def press(self, route, form, *, expect=302):
        reply = self.post(self.home + route, form)
        assert reply.status_code == expect, errors_on(reply)
        return reply

    def start(self):
        """Takes the starter set, and returns its robots' routes."""
        return [f"robots/{robot['id']}/" for robot in self.api("POST", "starters/")["robots"]]

    def refit(self, robot, *, build=(), tactics=(), **more):
        draft = self.api("GET", robot)
        changed = {"build": draft["build"] | dict(build), "tactics": draft["tactics"] | dict(tactics)}
        return self.api("PUT", robot, changed | {"revision": draft["revision"]} | more)

    def submit(self, match, **body):
        return self.api("POST", f"matches/{match}/lineup/", body)


def owners_in_a_season(world, names, *, ruleset=None, **settings):
    """Of teams that have no robots yet."""
    teams = [register_team(name) for name in names]
    season = world.season(teams, ruleset=ruleset or short_rounds(), **settings)
    return season, [Owner(team.name.lower(), team) for team in teams]


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.by_action, self.values, self.select, self.textarea = {}, {}, None, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.values = {}
        elif tag == "button":
            self.by_action[given.get("value")] = self.values
        elif tag == "select":
            self.select = given["name"]
        elif tag == "textarea":
            self.textarea, self.values[given["name"]] = given["name"], ""
        elif tag == "option" and ("selected" in given or self.select not in self.values):
            self.values[self.select] = given["value"]
        elif tag == "input" and (given.get("type") not in ("radio", "file") or "checked" in given):
            self.values[given["name"]] = given.get("value", "")

    def handle_data(self, text):
        if self.textarea:
            self.values[self.textarea] = text.removeprefix("\n")

    def handle_endtag(self, tag):
        self.textarea = None


def form_on(page, action):
    """What a browser would send for the button with that action, or for the last one without any."""
    parser = _Forms()
    parser.feed(page.text.partition("<main")[2].partition("</main")[0])
    return parser.by_action[action] | ({"action": action} if action else {})


def said_on(reply):
    return unescape(reply.text.partition("<main")[2] or reply.text)


def errors_on(page, field=None):
    """Those beside that field, or else all of them."""
    which = f'id="id_{field}_error"' if field else ""
    return " ".join(re.findall(f'<ul class="errorlist[^>]*{which}>(.*?)</ul>', said_on(page), re.S))
