"""Telling an owner what newer rules would outlaw."""

from typing import Any

from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.private import Private, operation
from league.desk.forewarning import forewarnings
from league.http.access import Rule, open_to
from league.http.choices import SportQuery
from league.http.garage import find_bay


class OutlawedRobotSerializer(api.Serializer[Any]):
    id = api.IntegerField()
    name = api.CharField()
    problems = api.ListField(child=api.CharField())


class ForewarningSerializer(api.Serializer[Any]):
    ruleset_id = api.IntegerField(source="ruleset.pk")
    ruleset = api.CharField(source="ruleset.name")
    pinned = api.BooleanField(source="is_pinned", help_text="Whether one of the team's seasons is to use it.")
    robots = OutlawedRobotSerializer(many=True)
    lineup_problems = api.ListField(child=api.CharField(), help_text="Of the chosen lineup as a whole.")


class ForewarningsSerializer(api.Serializer[Any]):
    rows = ForewarningSerializer(many=True)


@open_to(Rule.OWNER)
class RulesAhead(Private):
    @operation("list_rules_ahead", ForewarningsSerializer, query=SportQuery)
    def get(self, request: Request, team: int) -> Response:
        """Each frozen ruleset, other than the garage's own, that would make any of your drafts illegal."""
        return Response(ForewarningsSerializer({"rows": forewarnings(find_bay(request, team))}).data)


urlpatterns = [path("garage/<id:team>/rules-ahead/", RulesAhead.as_view(), name="garage_rules_ahead")]
