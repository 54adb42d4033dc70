"""A league of another sport, and owners and moderators at work in it."""

from base64 import b64encode
from io import BytesIO

from PIL import Image

from engine.registry import sport_named
from league.rulesets.services import freeze_ruleset
from league.teams.services import register_team
from tests.league.garage.support import Owner
from tests.league.people import Caller, person

SUNDAY = "2027-03-14"


def frozen(key):
    sport = sport_named(key)
    return freeze_ruleset(sport, sport.shipped_rules(sport.default_ruleset))


def picture(kind="PNG", size=(40, 30), colour="teal", mode="RGB", **options):
    Image.new(mode, size, colour).save(file := BytesIO(), kind, **options)
    return file.getvalue()


def cfl_season(world, teams, division="middle", **settings):
    usual = {"name": division, "first_date": SUNDAY, "division": division, "playoff_size": 1}
    return world.season(teams, ruleset=frozen("cfl"), **usual | settings)


class Builder(Owner):
    """An owner in CFL."""

    def __init__(self, name):
        super().__init__(name.lower(), register_team(name))

    def robot(self, name, **build):
        """Returns its route."""
        route = f"robots/{self.api('POST', 'robots/?sport=cfl', {'name': name})['id']}/"
        self.refit(route, build={"weight_class": "middle"} | build)
        return route

    def enter(self, robot, description="A drum on wheels", **more):
        body = {"description": description, "picture": b64encode(picture()).decode()} | more
        return self.api("POST", f"{robot}design/", body)

    def status(self, robot):
        return self.api("GET", f"{robot}design/")["status"]


class Moderator(Caller):
    def __init__(self, name="moderator"):
        super().__init__(person(name, is_staff=True))

    def queue(self):
        return self.get("/api/v1/office/designs/").json()["rows"]

    def decide(self, entry, decision, key="", **body):
        return self.send(
            "POST", f"office/designs/{entry['id']}/{decision}/", body, **{"Idempotency-Key": key}
        )

    def approve_all(self):
        replies = [self.decide(entry, "approve") for entry in self.queue()]
        assert {reply.status_code for reply in replies} == {201}
        return [reply.json() for reply in replies]

    def passes(self, owner, name, **build):
        """A new robot of that owner's, entered and approved. Returns its route."""
        owner.enter(robot := owner.robot(name, **build))
        self.approve_all()
        return robot
