"""An owner's teams, and each one's roster and chosen lineup."""

from dataclasses import asdict
from typing import Any

from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from league.accounts.queries import teams_of
from league.api.garage import shapes
from league.api.private import Private, operation, read
from league.garage.assessment import assess_lineup, assess_robot
from league.garage.bay import Bay
from league.garage.designs import Draft, chosen, drafts_in, selection_in, starters
from league.garage.drafts import choose_lineup
from league.garage.roster import register_robots, suggested_names
from league.http.access import Rule, account_of, open_to
from league.http.choices import SportQuery
from league.http.garage import find_bay
from league.http.writing import origin_of


class OwnTeamSerializer(api.Serializer[Any]):
    id = api.IntegerField()
    name = api.CharField()
    sport = api.CharField()
    ruleset = api.CharField(help_text="The name of the one that drafts are checked under.")
    next_match = api.IntegerField(allow_null=True, help_text="The next that takes a lineup.")


class OwnTeamsSerializer(api.Serializer[Any]):
    rows = OwnTeamSerializer(many=True)


class GarageSerializer(OwnTeamSerializer):
    roster_size = api.IntegerField()
    lineup_size = api.IntegerField()
    robots = shapes.DraftSerializer(many=True)
    lineup = shapes.ChosenLineupSerializer()


class EditorSerializer(api.Serializer[Any]):
    build = api.ListField(child=api.DictField(), help_text="Sections of controls, each with its options.")
    tactics = api.ListField(child=api.DictField())
    allowances = api.ListField(child=api.DictField())
    starters = shapes.DesignSerializer(many=True)


class NewRobotSerializer(api.Serializer[Any]):
    name = shapes.name(help_text="Public and permanent.")


class StarterNamesSerializer(api.Serializer[Any]):
    names = api.ListField(
        child=shapes.name(), required=False, max_length=50, help_text="By default, the starter set's own."
    )


class LineupChoiceSerializer(api.Serializer[Any]):
    robots = shapes.robot_ids("In slot order.", required=True)
    revision = api.IntegerField(help_text="That of the lineup that you last saw.")


def described_draft(bay: Bay, draft: Draft) -> dict[str, Any]:
    state = {"id": draft.robot.id, "revision": draft.revision, "assessment": assess_robot(bay, draft.design)}
    return vars(draft.design) | state


def _team(bay: Bay) -> dict[str, Any]:
    return {
        "id": bay.team.pk,
        "name": bay.team.name,
        "sport": bay.sport.key,
        "ruleset": bay.rules.name,
        "next_match": bay.next_match and bay.next_match.pk,
    }


def _garage(bay: Bay) -> Any:
    drafts = drafts_in(bay)
    lineup = chosen(bay, drafts)
    garage = {
        "roster_size": bay.rules.roster_size,
        "lineup_size": bay.rules.lineup_size,
        "robots": [described_draft(bay, draft) for draft in drafts.values()],
        "lineup": {
            "robots": [draft.robot.id for draft in lineup],
            "revision": selection_in(bay).revision,
            "assessment": assess_lineup(bay, [draft.design for draft in lineup]),
        },
    }
    return GarageSerializer(_team(bay) | garage).data


@open_to(Rule.SIGNED_IN)
class OwnTeams(Private):
    @operation("list_own_teams", OwnTeamsSerializer)
    def get(self, request: Request) -> Response:
        """The teams that you own."""
        account = account_of(request)
        return Response({"rows": [_team(Bay.open(account, team)) for team in teams_of(account)]})


@open_to(Rule.OWNER)
class Garage(Private):
    @operation("get_garage", GarageSerializer, query=SportQuery)
    def get(self, request: Request, team: int) -> Response:
        """The roster with each robot's draft, and the chosen lineup."""
        return Response(_garage(find_bay(request, team)))


@open_to(Rule.OWNER)
class Editor(Private):
    @operation("get_editor", EditorSerializer, query=SportQuery)
    def get(self, request: Request, team: int) -> Response:
        """Every part and tactic on offer, the limits, and the starter set."""
        bay = find_bay(request, team)
        return Response(asdict(bay.rules.display.editor) | {"starters": list(map(vars, starters(bay)))})


@open_to(Rule.OWNER)
class Robots(Private):
    @operation("register_robot", shapes.DraftSerializer, NewRobotSerializer, status=201, query=SportQuery)
    def post(self, request: Request, team: int) -> Response:
        """Add a robot to the roster. Its draft is a starter design."""
        bay = find_bay(request, team)
        (robot,) = register_robots(bay, read(request, NewRobotSerializer), origin_of(request))
        return Response(
            shapes.DraftSerializer(described_draft(bay, drafts_in(bay)[robot.id])).data, status=201
        )


@open_to(Rule.OWNER)
class Starters(Private):
    @operation("use_starter_set", GarageSerializer, StarterNamesSerializer, query=SportQuery)
    def post(self, request: Request, team: int) -> Response:
        """Register the robots that the team lacks for a lineup, or one for each of `names`."""
        bay, given = find_bay(request, team), read(request, StarterNamesSerializer)
        with bay.alone():
            names = given.get("names") or suggested_names(bay)
            register_robots(bay, {f"names.{at}": name for at, name in enumerate(names)}, origin_of(request))
        return Response(_garage(bay))


@open_to(Rule.OWNER)
class ChosenLineup(Private):
    @operation("choose_lineup", GarageSerializer, LineupChoiceSerializer, query=SportQuery)
    def put(self, request: Request, team: int) -> Response:
        """Choose who plays. It submits nothing."""
        bay, given = find_bay(request, team), read(request, LineupChoiceSerializer)
        choose_lineup(bay, given["robots"], revision=given["revision"])
        return Response(_garage(bay))


urlpatterns = [
    path("", Garage.as_view(), name="garage_team"),
    path("editor/", Editor.as_view(), name="garage_editor"),
    path("robots/", Robots.as_view(), name="garage_robots"),
    path("starters/", Starters.as_view(), name="garage_starters"),
    path("lineup/", ChosenLineup.as_view(), name="garage_lineup"),
]
