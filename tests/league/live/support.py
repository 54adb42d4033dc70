"""People at a board, playing through the API as its script does."""

from datetime import timedelta
from itertools import count

from django.test import Client

from engine.registry import sport_named
from league.live import tasks as live
from league.matchday import tasks as matchday
from league.rulesets.services import freeze_ruleset
from league.seasons.services.lineups import Pick, submit_lineup
from league.teams.services import register_robot, register_team
from tests.league.people import Caller, person

TORQUE = sport_named("torque")
RULES = TORQUE.shipped_rules(TORQUE.default_ruleset)
LIMITS = RULES.document["people"]
TWO_PEOPLE = {"A1": "me", "A2": "me", "B1": "friend", "B2": "friend"}

_ids = count()


class Player:
    def __init__(self, game, key=""):
        self.game, self.key, self.client = game, key, Client(headers={"seat-key": key})
        self.address, self.page = f"/api/v1/games/{game}/", f"/play/{game}/seat/{key}/"

    @property
    def state(self):
        return self.client.get(self.address).json()

    def post(self, body):
        return self.client.post(f"{self.address}commands/", body, content_type="application/json")

    def send(self, seat, type, *, phase=None, id=None, **order):
        phase = self.state["phase"]["number"] if phase is None else phase
        command = {"seat": seat, "phase": phase, "id": id or f"c{next(_ids)}"}
        return self.post(command | {"order": {"type": type, **order}})

    def do(self, seat, type, **order):
        reply = self.send(seat, type, **order)
        assert reply.status_code == 200, reply.json()["detail"]
        return reply.json()

    def all_do(self, type):
        """Each of its seats whose turn it is."""
        state = self.state
        for seat in [each for each in state["seats"] if each[0] == state["phase"]["side"]]:
            state = self.do(seat, type, phase=state["phase"]["number"])
        return state

    def resign(self):
        while (state := self.state)["status"] == "playing":
            self.do(state["seats"][0], "resign")
        return state


def ask_for_game(seats, **terms):
    return Client().post("/api/v1/games/?sport=torque", {"seats": seats, **terms}, "application/json")


def start(seats=TWO_PEOPLE, **terms):
    """The creator, then a player for each invitation."""
    made = ask_for_game(seats, **terms).json()
    return [Player(made["state"]["id"], each["key"]) for each in (made, *made["invitations"])]


def in_turn(*players):
    """The one whose turn it is comes first."""
    side = players[0].state["phase"]["side"]
    return sorted(players, key=lambda player: player.state["seats"][0][0] != side)


def duel(**terms):
    """Two people with a team each. The first is in their turn, and its knight's seat comes third."""
    host, guest, *_ = start(**terms)
    mover, waiter = in_turn(host, guest)
    return mover, waiter, mover.all_do("ready")["seats"][0]


def wait(clock, **period):
    clock.now += timedelta(**period)


def sweep():
    live.sweep()
    matchday.sweep()


def season_for_people(world, names, *, owned, **terms):
    """With every league lineup submitted. Returns it, and the owners by team ID."""
    ruleset = freeze_ruleset(TORQUE, RULES)
    teams = [register_team(name, fictional=True) for name in names]
    starters = RULES.starters[: RULES.lineup_size]
    picks = {
        team.id: [
            Pick(register_robot(team, each.name, ruleset), each.build, each.tactics) for each in starters
        ]
        for team in teams
    }
    owners = {team.id: Caller(person(team.name.lower(), owns=[team])) for team in teams if team.name in owned}
    season = world.season(teams, ruleset=ruleset, players="people", **terms)
    for fixture in season.fixtures.all():
        for team in (fixture.team_a, fixture.team_b):
            submit_lineup(fixture, team, picks[team.id])
    return season, owners


def seated(owner, match_id):
    seats = owner.get(f"/api/v1/account/matches/{match_id}/seats/").json()
    return Player(seats["game"], seats["rows"][0]["key"])
