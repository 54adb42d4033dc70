"""What an opponent has fielded."""

from typing import Any

from django.urls import path
from rest_framework import serializers as api
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from league.api.garage import shapes
from league.api.private import Private, operation
from league.garage import scouting
from league.garage.designs import designs_in
from league.http.access import Rule, open_to
from league.http.garage import DivisionQuery, find_bay
from league.http.lookups import find_team
from league.http.parameters import number

_PAGE = scouting.MATCHES_FOR_HABITS


class ScoutingQuery(DivisionQuery):
    after = number("Where the page starts. Follow `next` instead of setting it.", lowest=0)


class OutingSerializer(api.Serializer[Any]):
    reference = api.CharField(help_text="How to name it as a sparring opponent.")
    match = api.IntegerField()
    rival = api.CharField()
    scored = api.IntegerField(allow_null=True)
    conceded = api.IntegerField(allow_null=True)
    robots = shapes.DesignSerializer(many=True)


class ScoutingSerializer(api.Serializer[Any]):
    next = api.URLField(allow_null=True)
    results = OutingSerializer(many=True)
    habits = api.ListField(child=api.DictField(), help_text="How often each choice is made on this page.")


@open_to(Rule.OWNER)
class Scouting(Private):
    @operation("scout_team", ScoutingSerializer, query=ScoutingQuery)
    def get(self, request: Request, team: int, rival: int) -> Response:
        """The lineups of a team's played matches, the latest first."""
        wanted, sport = ScoutingQuery.read(request), find_bay(request, team).sport
        played = scouting.played_by(find_team(rival).pk, sport.key, wanted.get("division", ""))
        end = wanted.get("after", 0) + _PAGE
        outings = scouting.outings(played[end - _PAGE : end], rival)
        following = replace_query_param(request.build_absolute_uri(), "after", end)
        report = {
            "next": following if played[end:].exists() else None,
            "results": [
                each.own._asdict()
                | {"reference": each.reference, "match": each.own.match.pk, "robots": designs_in(each)}
                for each in outings
            ],
            "habits": scouting.habits(outings),
        }
        return Response(ScoutingSerializer(report).data)


urlpatterns = [path("scouting/<id:rival>/", Scouting.as_view(), name="garage_scouting")]
